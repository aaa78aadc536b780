import ctypes
import sys
import threading

import numpy as np
import pandas as pd
import pytest

import tilebase

COUNT = 2500
TILES = np.tile(np.arange(9), (COUNT, 1))
STARTS = np.random.default_rng(1).permuted(TILES, axis=1)
GOALS = np.random.default_rng(2).permuted(TILES, axis=1)
SINGLY = [tilebase.distance(*pair) for pair in zip(STARTS, GOALS, strict=True)]
EXPECTED = [-1 if distance is None else distance for distance in SINGLY]


def unaligned(array):
    moved = np.frombuffer(b"\0" + array.tobytes(), dtype=array.dtype, offset=1)
    return moved.reshape(array.shape)


def in_records(array):
    records = np.zeros(len(array), dtype=[("flag", "u1"), ("board", array.dtype, 9)])
    records["board"] = array
    return records["board"]


LAYOUTS = {
    "flat": lambda a: a,
    "grids": lambda a: a.reshape(-1, 3, 3),
    "by columns": np.asfortranarray,
    "transposed grids": lambda a: a.reshape(-1, 3, 3).swapaxes(1, 2).copy().swapaxes(1, 2),
    "backwards": lambda a: a[::-1, ::-1].copy()[::-1, ::-1],
    "every other": lambda a: a.repeat(2, axis=0).repeat(2, axis=1)[::2, ::2],
    "unaligned": unaligned,
    "in records": in_records,
    "nine as the blank": lambda a: np.where(a == 0, 9, a).astype(a.dtype),
    "lists": lambda a: a.tolist(),
}


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4", "f4"])
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS.keys())
def test_any_type_and_strides(dtype, layout):
    answers = tilebase.distances(layout(STARTS.astype(dtype)), layout(GOALS.astype(dtype)))
    assert answers.dtype == np.int32
    assert answers.tolist() == EXPECTED


@pytest.mark.parametrize("count", [0, 1, 3, 9, COUNT])
def test_one_goal_for_all(count):
    first = np.arange(9)
    expected = tilebase.distances(STARTS[:count], np.broadcast_to(first, (count, 9))).tolist()
    assert len(expected) == count
    for goal in ("first", "012345678", first, first.reshape(3, 3), first.reshape(3, 3).tolist()):
        assert tilebase.distances(STARTS[:count], goal).tolist() == expected
        assert tilebase.distances(STARTS[:count], goal=goal).tolist() == expected


def test_flat_starts_take_the_size_of_their_goals():
    starts = np.array([[4, 1, 2, 5, 0, 3]])
    assert tilebase.distances(starts, "123/450").tolist() == [5]
    assert tilebase.distances(starts, np.array([[[1, 2, 3], [4, 5, 0]]])).tolist() == [5]


@pytest.mark.parametrize(
    ("dtype", "value"),
    [("i2", 256), ("u1", 16), ("u1", 255), ("i1", -16), ("i8", 2**32), ("u8", 2**64 - 1)],
)
def test_a_value_is_never_wrapped_into_a_tile(dtype, value):
    goals = GOALS.astype(dtype)
    goals[2100][goals[2100] == 0] = value
    with pytest.raises(ValueError, match=rf"goals\[2100\]: .*{value}"):
        tilebase.distances(STARTS, goals)


@pytest.mark.parametrize(
    ("starts", "goals", "cause"),
    [
        (["413726058", "113726058"], None, r"starts\[1\]: tile 1 appears twice"),
        (STARTS, GOALS[:5], r"len\(goals\) is 5"),
        (STARTS[0], None, r"\(N, rows, cols\)"),
        (STARTS[:, :6], None, "keyword size: 2x3"),
        (STARTS, np.zeros((COUNT, 2, 3), int), "2x3 where 3x3"),
    ],
)
def test_bad_batches(starts, goals, cause):
    with pytest.raises(ValueError, match=cause):
        tilebase.distances(starts, goals)


def test_other_threads_run_meanwhile():
    starts = np.broadcast_to(np.arange(9, dtype=np.uint8), (30_000_000, 9))
    entering = threading.Event()
    results = []

    def work():
        entering.set()
        results.append(tilebase.distances(starts))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)  # So that only a release of the GIL lets this thread back in.
    thread = threading.Thread(target=work)
    try:
        thread.start()
        entering.wait()
        assert not results
    finally:
        sys.setswitchinterval(interval)
        thread.join()
    assert results[0][-1] == 22


B = [4, 1, 3, 7, 2, 6, 0, 5, 8]
G = [1, 2, 3, 4, 5, 6, 7, 8, 0]


def as_ctypes(rows):
    return ((ctypes.c_int * len(rows[0])) * len(rows))(*map(tuple, rows))


TABLES = {
    "DataFrame": pd.DataFrame,
    "labelled DataFrame": lambda rows: pd.DataFrame(rows, index=range(len(rows), 0, -1)),
    "nullable DataFrame": lambda rows: pd.DataFrame(rows, dtype="Int64"),
    "filtered Series": lambda rows: pd.Series([[], *rows])[1:],
    "ctypes": as_ctypes,
    "memoryview": lambda rows: memoryview(np.array(rows)),
    "memoryview of floats": lambda rows: memoryview(np.array(rows, float)),
    "memoryview of ctypes": lambda rows: memoryview(as_ctypes(rows)),
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES.keys())
def test_every_array_like_is_read_by_position(table):
    assert tilebase.distances([B, B], table([G, G])).tolist() == [6, 6]
    assert tilebase.distances(table([B, G])).tolist() == [6, 0]
    assert tilebase.paths(table([B, B]), table([G, B])) == ["UURDDR", ""]
    assert tilebase.distance(table([B])) == 6
    grid = table([B[:3], B[3:6], B[6:]])
    assert tilebase.distance(grid) == tilebase.distance(G, grid) == 6
    assert tilebase.distances([G, B], grid).tolist() == [6, 0]


def test_labels_are_never_read():
    backwards = range(8, -1, -1)
    assert tilebase.distances([B], pd.Series(G, index=backwards)).tolist() == [6]
    assert tilebase.distance([4, 1, 2, 5, 0, 3], size=pd.Series([2, 3], index=[1, 0])) == 5
    assert tilebase.check(B, pd.Series(list("UURDDR"), index=list("DDDDDD"))).verdict == "optimal"
    assert tilebase.audit(pd.DataFrame({"board": ["123456708"], "h": [1.5]})).overestimates == 1
    assert tilebase.audit(pd.Series({"123456708": 1.5})).overestimates == 1


def test_distances_do_not_wrap_in_arithmetic():
    assert (tilebase.export(as_array=True)[1] ** 2).mean() == pytest.approx(494.12, abs=0.01)
