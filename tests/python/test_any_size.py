import numpy as np
import pytest

import tilebase


def test_a_solution_reaches_the_goal():
    for size in ("2x2", "3x3", "2x9", "6x6", "11x13"):
        [board] = tilebase.scramble(size=size, goal="snail", seed=1)
        found = tilebase.solve(board, "snail", effort=1, notation="number")
        goal = tilebase.apply("snail", "", size=size)
        assert tilebase.apply(board, found.moves) == goal
        assert found.lower_bound <= found.length == len(found.moves.split())
        assert found.optimal == (found.lower_bound == found.length)
    assert tilebase.solve("413726058") == ("UURDDR", 6, 6, True)
    assert tilebase.solve("213456780") is None
    with pytest.raises(tilebase.InputError, match="move 3 cannot be made"):
        tilebase.apply("413726058", "UUU")


@pytest.mark.parametrize(
    ("size", "dtype"), [((16, 16), np.uint8), ((16, 17), np.uint16), ((256, 257), np.uint32)]
)
def test_arrays_have_the_smallest_type(size, dtype):
    boards = tilebase.scramble(2, size=size, seed=3, as_array=True)
    assert (boards.dtype, boards.shape) == (dtype, (2, *size))
    assert np.array_equal(boards, tilebase.scramble(2, size=size, seed=3))
    assert tilebase.solvable(boards[1])


def test_batches_of_large_boards():
    boards = tilebase.scramble(20, size="7x7", distance=12, seed=1, as_array=True)
    assert list(tilebase.distances(boards)) == [12] * 20
    assert tilebase.paths(boards.reshape(20, 49)) == [tilebase.path(board) for board in boards]
    boards[5, 0, 0] = 77
    with pytest.raises(tilebase.InputError, match=r"starts\[5\]: there is no tile 77"):
        tilebase.distances(boards)


def test_a_refusal_has_bounds():
    [board] = tilebase.scramble(size="8x8", seed=1)
    with pytest.raises(tilebase.LimitError, match=r"solve\(\)") as caught:
        tilebase.distance(board)
    assert caught.value.lower_bound < caught.value.upper_bound
    assert tilebase.explain(board) == ""
    assert "is even" in tilebase.explain(board, always=True)


def test_a_goal_in_rows_shows_the_size_of_flat_starts():
    goal = tilebase.apply("last", "", size="2x9")
    assert tilebase.distances([sum(goal, ())], goal).tolist() == [0]


def test_a_list_that_holds_itself_is_no_board():
    board = []
    board.append(board)
    with pytest.raises(tilebase.InputError):
        tilebase.distance(board)
