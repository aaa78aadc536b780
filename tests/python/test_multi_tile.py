import pytest

import tilebase

BOARD = "413726058"
GOAL = ((1, 2, 3), (4, 5, 6), (7, 8, 0))


def test_queries_count_slides():
    assert tilebase.distance(BOARD, metric="mtm") == 4
    assert tilebase.distance(BOARD) == 6
    assert tilebase.distances([BOARD, "213456780"], metric="mtm").tolist() == [4, -1]
    assert tilebase.path(BOARD, metric="mtm") == "U2RD2R"
    assert tilebase.paths([BOARD], notation="number", metric="mtm") == ["4 1 5 8"]
    assert tilebase.all_paths(BOARD, metric="mtm") == ["U2RD2R"]
    assert tilebase.count_paths(BOARD, metric="mtm") == 1
    assert tilebase.hint(BOARD, metric="mtm") == ["U2"]
    assert tilebase.hints([BOARD], metric="mtm").tolist() == [[False, False, False, True]]
    assert tilebase.solve(BOARD, metric="mtm") == ("U2RD2R", 4, 4, True)
    assert tilebase.check(BOARD, [4, 1, 5, 8], metric="mtm").verdict == "optimal"


def test_move_functions_take_slides():
    assert tilebase.legal_moves(BOARD, metric="mtm") == ["R", "R2", "U", "U2"]
    assert tilebase.apply(BOARD, "4 1 5 8", metric="mtm") == GOAL
    assert len(tilebase.path(BOARD, notation="boards", metric="mtm")) == 5
    assert tilebase.show(BOARD, metric="mtm") == tilebase.draw(BOARD, "UURDDR", metric="mtm")


def test_tables(tmp_path):
    assert tilebase.stats(metric="mtm").counts[-3:] == [589, 41, 1]
    assert tilebase.export(distance=24, metric="mtm") == [(((1, 4, 7), (2, 0, 8), (3, 6, 5)), 24)]
    boards = tilebase.scramble(5, distance=11, seed=1, size="4x4", metric="mtm")
    assert tilebase.distances(boards, metric="mtm").tolist() == [11] * 5
    with pytest.raises(tilebase.MissingDatabase, match='metric="mtm"'):
        tilebase.stats(size="2x5", db=tmp_path, metric="mtm")
    summary = tilebase.generate("2x5", tmp_path, metric="mtm")
    assert (summary.path.name, summary.max_distance) == ("2x5-mtm.tdb", 36)
    assert len(tilebase.stats(size="2x5", db=tmp_path, metric="mtm").counts) == 37


def test_unknown_metric():
    with pytest.raises(tilebase.InputError, match="stm or mtm"):
        tilebase.distance(BOARD, metric="qtm")
