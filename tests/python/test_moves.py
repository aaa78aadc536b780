import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import tilebase


@pytest.mark.parametrize("size", ["3x3", "2x5", "4x4", "5x6"])
def test_an_agent_that_follows_the_hints_arrives(size):
    boards = np.array([tilebase.apply("first", "", size=size)] * 40)
    random = np.random.default_rng(1)
    for _ in range(30):
        actions = random.integers(4, size=40)
        after, legal = tilebase.step(boards, actions)
        for board, action, result, made in zip(boards, actions, after, legal, strict=True):
            letter = "DLRU"[action]
            assert made == (letter in tilebase.legal_moves(board))
            assert np.array_equal(result, tilebase.apply(board, letter) if made else board)
        boards = after
    distances = tilebase.distances(boards, "first")
    assert distances.max() > 5
    while distances.any():
        hints = tilebase.hints(boards, "first")
        assert (hints.dtype, hints.shape) == (np.bool_, (40, 4))
        assert np.array_equal(hints.any(axis=1), distances > 0)
        boards = tilebase.step(boards[distances > 0], hints.argmax(axis=1)[distances > 0])[0]
        boards = np.resize(boards, (40, *boards.shape[1:]))
        distances, before = tilebase.distances(boards, "first"), distances
        assert distances.max() == before.max() - 1


def test_step_keeps_the_form_and_names_a_bad_action():
    flat = np.array([[1, 2, 3, 4, 5, 6, 7, 8, 0]] * 2)
    after, legal = tilebase.step(flat, [0, 1])
    assert after.tolist() == [[1, 2, 3, 4, 5, 6, 7, 8, 0], [1, 2, 3, 4, 5, 6, 7, 0, 8]]
    assert legal.tolist() == [False, True]
    with pytest.raises(tilebase.InputError, match=r"actions\[1\] is 4"):
        tilebase.step(flat, np.array([0, 4]))
    with pytest.raises(tilebase.InputError, match=r"len\(actions\) is 1"):
        tilebase.step(flat, [0])
    with pytest.raises(TypeError):
        tilebase.step(flat, [0.5, 1.5])


def test_a_solution_as_boards():
    boards = tilebase.path("413726058", notation="boards")
    assert boards[0] == ((4, 1, 3), (7, 2, 6), (0, 5, 8))
    for written in (boards, np.array(boards), str(boards)):
        assert tilebase.check(boards[0], written, notation="boards").verdict == "optimal"
    grade = tilebase.check(boards[0], boards[:3] + boards[4:], notation="boards")
    assert (grade.first_illegal, grade.reached, grade.remaining) == (3, boards[2], 4)


def test_a_picture_is_text_that_a_notebook_shows():
    picture = pickle.loads(pickle.dumps(tilebase.draw("413726058", "UUR", svg=True)))
    assert picture._repr_svg_() == picture
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert tilebase.draw("12/30") == " 1  2\n 3  .\n"
