import subprocess
import sys
from collections import deque

import numpy as np
import pytest

import tilebase

HARDEST = ((8, 6, 7), (2, 5, 4), (3, 0, 1))


def search_from(goal, cols):
    """The distance of every flat tuple that can reach goal."""
    distances = {goal: 0}
    queue = deque([goal])
    while queue:
        board = queue.popleft()
        blank = board.index(0)
        for cell in range(len(board)):
            if abs(cell // cols - blank // cols) + abs(cell % cols - blank % cols) == 1:
                tiles = list(board)
                tiles[blank], tiles[cell] = tiles[cell], 0
                if tuple(tiles) not in distances:
                    distances[tuple(tiles)] = distances[board] + 1
                    queue.append(tuple(tiles))
    return distances


@pytest.mark.parametrize(
    "board",
    [
        "867254301",
        "8 6 7/2 5 4/3 x 1",
        HARDEST,
        [8, 6, 7, 2, 5, 4, 3, 0, 1],
        [[8, 6, 7], [2, 5, 4], [3, None, 1]],
        [8, 6, 7, 2, 5, 4, 3, 9, 1],
        [8, 6, 7, 2, 5, 4, 3, -1, 1],
        list("8672543_1"),
        np.array(HARDEST),
        np.array(HARDEST, dtype=np.float32).ravel(),
        list(np.array(HARDEST)),
        tuple(np.array(HARDEST, dtype=np.uint8).ravel()),
    ],
)
def test_every_kind_of_board(board):
    assert tilebase.distance(board) == 31
    assert tilebase.distance(board, goal="first") == 27
    assert tilebase.distance("123456780", board) == 31


def test_distances_agree_with_a_search():
    goal = (3, 0, 1, 7, 2, 6, 5, 4)
    known = search_from(goal, cols=2)
    assert [tilebase.distance(start, goal, size=(4, 2)) for start in known] == list(known.values())
    assert tilebase.distances(np.array(list(known)), goal, size="4x2").tolist() == list(
        known.values()
    )


def test_either_board_shows_the_size():
    assert tilebase.distance([[4, 1, 2], [5, 0, 3]], [1, 2, 3, 4, 5, 0]) == 5
    assert tilebase.distance([4, 1, 2, 5, 0, 3], "123/450") == 5


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("123455780", "5 appears twice"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 256], "no tile 256"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 2**70], "is not a tile"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 0.5], "is not a tile"),
        ([1, 2, 3, 4, 5, 6, 7, 8, "/"], "is not a tile"),
        ([4, 1, 2, 5, 0, 3], "keyword size: 2x3"),
        ([[1, 2, 3], [4, 5], [6, 7, 8, 0]], "rows"),
        (list(range(99)), "99 tiles"),
        ([], "0 tiles"),
        ("867254301\0", "not UTF-8"),
    ],
)
def test_a_bad_board_is_a_value_error(board, cause):
    with pytest.raises(ValueError, match=cause):
        tilebase.distance(board)


def test_a_number_is_no_board():
    with pytest.raises(TypeError, match="not int"):
        tilebase.distance(867254301)


def test_an_unreachable_goal():
    board = "134802765"
    assert not tilebase.solvable(board)
    assert tilebase.distance(board) is None
    assert tilebase.path(board) is tilebase.hint(board) is tilebase.show(board) is None
    assert (tilebase.all_paths(board), tilebase.count_paths(board)) == ([], 0)
    assert tilebase.search(board).length is None
    assert "goal=snail" in tilebase.explain(board)
    assert tilebase.check(board, tilebase.path(board)).verdict == "optimal"


def test_solutions():
    assert tilebase.path("564178X23", "7568X4123") == "URRULLDR"
    assert tilebase.path("413726058", notation="number") == "7 4 1 2 5 8"
    assert tilebase.paths(["413726058", "213456780", "123456780"]) == ["UURDDR", None, ""]
    assert len(set(tilebase.all_paths(HARDEST))) == tilebase.count_paths(HARDEST) == 40
    assert tilebase.hint(HARDEST, order="UDRL") == ["U", "R", "L"]
    assert "[8]" in tilebase.show("123456708")


def test_check():
    assert tilebase.check("413726058", ["Up", "up", "R", "D", "D", "R"]).verdict == "optimal"
    assert tilebase.check("413726058", np.array([7, 4, 1, 2, 5, 8])).verdict == "optimal"
    grade = tilebase.check("413726058", "UUDURDDR")
    assert (grade.verdict, grade.length, grade.excess, grade.first_wasted) == ("longer", 8, 2, 3)
    assert tilebase.check("413726058", "DDLUUL").other_convention
    for moves in (b"UURDDR", set("UR")):
        with pytest.raises(TypeError):
            tilebase.check("413726058", moves)


def test_searches():
    for algorithm in ("bfs", "bidirectional", "astar"):
        result = tilebase.search(HARDEST, algorithm=algorithm)
        assert tilebase.check(HARDEST, result.moves).verdict == "optimal"
        assert result.generated > result.expanded > result.length
    assert tilebase.search(HARDEST, weight=9).length > 31
    with pytest.raises(tilebase.InputError, match="node_limit"):
        tilebase.search(HARDEST, node_limit=10)
    with pytest.raises(tilebase.InputError, match="astar or idastar"):
        tilebase.search(HARDEST, algorithm="bfs", heuristic="manhattan")
    rows = tilebase.compare(tilebase.scramble(5, distance=12, seed=1))
    assert [(row.distance, row.queries, row.wrong) for row in rows] == [(12, 5, 0)] * 9


def test_numpy_is_not_imported():
    code = "import sys, tilebase; tilebase.distance('867254301'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
