import multiprocessing
import pickle
import subprocess
import sys

import pytest

import tilebase


def test_every_function_can_be_pickled():
    for name in tilebase.__all__:
        assert pickle.loads(pickle.dumps(getattr(tilebase, name))) == getattr(tilebase, name)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_of_processes(method):
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(tilebase.distance, ["413726058", "867254301"]) == [6, 31]
        with pytest.raises(tilebase.InputError, match="twice"):
            pool.map(tilebase.distance, ["113726058"])


@pytest.mark.parametrize(
    "call",
    [
        "distances(numpy.broadcast_to(numpy.arange(9), (3_000_000, 9)))",
        "distances(str(board) for board in itertools.repeat(867254301, 100_000))",
        "search('867254301', algorithm='bfs')",
        "scramble(100_000, as_array=True)",
        "audit(lambda board: sum(board[0]))",
    ],
)
def test_the_interpreter_exits_while_a_daemon_thread_is_in_a_call(call):
    code = f"""
import itertools, numpy, threading, tilebase, time
busy = threading.Event()
def work():
    while True:
        tilebase.{call}
        busy.set()
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)  # So that the thread is sure to ask for the GIL.
slow = SlowExit()
threading.Thread(target=work, daemon=True).start()
busy.wait()
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, "")
