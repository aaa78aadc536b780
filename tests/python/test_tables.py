import signal
import subprocess
from functools import partial
from itertools import starmap

import numpy as np
import pytest

import tilebase


def test_scrambles_match_the_command():
    printed = subprocess.check_output(
        ["lookup", "scramble", "-d", "10-15", "-n", "50", "--seed", "7"], text=True
    )
    boards = tilebase.scramble(50, distance=(10, 15), seed=7)
    assert [
        "/".join(" ".join(map(str, row)) for row in board) for board in boards
    ] == printed.splitlines()
    array = tilebase.scramble(50, distance="10-15", seed=7, as_array=True)
    assert array.dtype == np.uint8
    assert np.array_equal(array, boards)
    assert tilebase.scramble(20) != tilebase.scramble(20)
    with pytest.raises(ValueError, match="only 2 boards"):
        tilebase.scramble(3, distance=31)


def test_export_and_stats():
    boards, distances = tilebase.export(as_array=True, goal="snail")
    assert boards.shape == (181_440, 3, 3)
    assert np.array_equal(tilebase.distances(boards, "snail"), distances)
    assert np.bincount(distances).tolist() == tilebase.stats("snail").counts
    assert sorted(tilebase.export(distance=31)) == [
        (board, 31) for board in tilebase.stats().hardest
    ]
    assert tilebase.export(distance=99, as_array=True)[0].shape == (0, 3, 3)


def test_audits():
    assert tilebase.audit("manhattan", weight=1.2).overestimates == 6190
    assert tilebase.audit(tilebase.distance, size="2x4").exact == 20_160
    report = tilebase.audit({"123456708": 1.5})
    assert (report.states, report.left_out) == (1, 181_439)
    assert report.worst == (((1, 2, 3), (4, 5, 6), (7, 0, 8)), 1.5, 1)
    assert tilebase.audit(tilebase.export(distance=(0, 3))).exact == 15
    with pytest.raises(ValueError, match="no values"):
        tilebase.audit({})
    with pytest.raises(ZeroDivisionError):
        tilebase.audit(lambda board: 1 / 0)
    with pytest.raises(TypeError):
        tilebase.audit(lambda board: None)


def test_a_database_from_start_to_finish(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("TILEBASE_PATH", raising=False)
    board = [[1, 2, 3, 4, 5], [6, 7, 8, 0, 9]]
    with pytest.raises(tilebase.MissingDatabase, match="gendb 2x5"):
        tilebase.stats(size="2x5")
    assert tilebase.distance(board) == 1
    made = tilebase.generate((5, 2))
    assert made.path == tmp_path / "tilebase" / "2x5.tdb"
    assert tilebase.verify(made.path) == made
    assert tilebase.distance(board) == tilebase.distance(board, db=made.path.parent) == 1
    with pytest.raises(tilebase.DamagedDatabase, match="not for 3x3"):
        tilebase.distance("123456780", db=made.path)
    with pytest.raises(OSError, match="cannot write"):
        tilebase.generate("2x2", made.path / "below")


def test_a_damaged_database_can_be_rebuilt(tmp_path):
    file = tilebase.generate("2x3", tmp_path).path
    file.write_bytes(file.read_bytes()[:-1] + b"!")
    with pytest.raises(tilebase.DamagedDatabase):
        tilebase.stats("123/405", db=file)
    tilebase.generate("2x3", file)
    assert sum(tilebase.stats("123/405", db=file).counts) == 360


@pytest.mark.parametrize(
    "long_call",
    [
        partial(tilebase.generate, "2x6", ".", threads=1),
        partial(tilebase.search, "0 5 4 3 2 1/6 11 10 9 8 7", "first", algorithm="bfs"),
        partial(tilebase.distances, np.broadcast_to(np.arange(9), (200_000_000, 9))),
    ],
)
def test_ctrl_c_stops_a_long_call(long_call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    results = []
    try:
        # No Python code runs in here, so a call that ran to its end would leave its result.
        with pytest.raises(KeyboardInterrupt):
            results.extend(starmap(long_call, [()]))
    finally:
        signal.signal(signal.SIGALRM, before)
    assert not results
    assert not list(tmp_path.iterdir())
