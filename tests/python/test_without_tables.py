import pickle
import subprocess
import sys

import numpy as np
import pytest

import tilebase

EASY = "5 1 2 3/9 8 4 0/10 6 7 11/13 14 15 12"
HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"


def test_every_question_on_4x4():
    moves = tilebase.path(EASY)
    assert len(moves) == tilebase.distance(EASY) == 14
    assert tilebase.check(EASY, moves).verdict == "optimal"
    assert tilebase.all_paths(EASY)[0] == moves
    assert len(tilebase.all_paths(EASY)) == tilebase.count_paths(EASY)
    assert tilebase.hint(EASY)[0] == moves[0]


def test_batches_are_the_same_on_any_threads():
    rng = np.random.default_rng(1)
    boards = np.array([rng.permutation(12).reshape(3, 4) for _ in range(40)])
    distances = tilebase.distances(boards, threads=3).tolist()
    assert distances == tilebase.distances(boards, threads=1).tolist()
    assert [-1 if path is None else len(path) for path in tilebase.paths(boards)] == distances


def test_a_limit_carries_its_bounds():
    with pytest.raises(tilebase.LimitError, match="increase node_limit") as raised:
        tilebase.distance(HARDEST, node_limit=1000)
    error = pickle.loads(pickle.dumps(raised.value))
    assert 58 <= error.lower_bound <= 80
    assert error.upper_bound >= 80
    assert error.estimated_nodes > 1000
    assert str(error).startswith("the search exceeded")


def test_the_limit_can_be_lifted_and_nodes_are_counted():
    board = tilebase.scramble(size="5x5", distance=40, seed=1)[0]
    before = tilebase.get_node_count()
    assert tilebase.distance(board, node_limit="unlimited", threads=2) == 40
    assert tilebase.get_node_count() - before >= 40
    with pytest.raises(tilebase.InputError, match='expected an integer or "unlimited"'):
        tilebase.distance(board, node_limit="none")


@pytest.mark.parametrize("call", ["path(board", "distances([board] * 3"])
def test_ctrl_c_stops_a_search(call):
    # The search cannot finish, so a call that ignores the signal ends in TimeoutExpired.
    script = f"""
import signal, threading, tilebase
board = [0, *range(24, 0, -1)]
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
try:
    tilebase.{call}, node_limit="unlimited")
except KeyboardInterrupt:
    print("interrupted")
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert output == "interrupted\n"
