"""python_bench.py BENCH DATA times the Python module, in the tables that BENCH prints."""

import functools
import os
import subprocess
import sys
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tilebase

SIZES = [(2, 2), (3, 2), (2, 4), (3, 3), (2, 5), (4, 3), (2, 6)]
SAMPLES = [("3x3", 20, 2000), ("4x4", 30, 200), ("10x10", 20, 200), ("100x100", 20, 10)]
FEATURES = ["solvable", "distance", "path", "hint", "solve", "check", "apply", "draw", "scramble"]
MILLION = 1_000_000
THOUSAND = 1000


def seconds(work: Callable[[], object]) -> float:
    work()
    timer = timeit.Timer(work)
    repeats = max(1, min(10_000, int(0.05 / timer.timeit(1))))
    return sorted(timer.repeat(3, repeats))[1] / repeats


def as_time(time: float) -> str:
    unit = next((u for u in (("s", 1), ("ms", 1e-3), ("us", 1e-6)) if time >= u[1]), ("ns", 1e-9))
    return f"{time / unit[1]:#.3g}".rstrip(".") + " " + unit[0]


def random_boards(size: tuple[int, int], seed: int) -> NDArray[np.uint8]:
    tiles = np.tile(np.arange(size[0] * size[1], dtype=np.uint8), (MILLION, 1))
    return np.random.default_rng(seed).permuted(tiles, axis=1).reshape(MILLION, *size)


class Subject:
    """One size, with random pairs as arrays, tuples and text."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.starts = random_boards(size, 1)
        self.goals = random_boards(size, 2)
        self.wide = np.asfortranarray(self.starts.astype(np.int64))
        self.tuples = [tuple(map(tuple, board)) for board in self.starts[:THOUSAND].tolist()]
        self.texts = [str(board) for board in self.tuples]
        self.solutions = tilebase.paths(self.tuples)

    def batch(self, function: Callable[..., object], count: int) -> object:
        return function(self.starts[:count], self.goals[:count])

    def each(self, function: Callable[..., object], *columns: list[Any]) -> object:
        return [function(*row) for row in zip(*columns, strict=True)]


WORK: list[tuple[str, int, Callable[[Subject], object]]] = [
    ("`distances`", 1, lambda s: s.batch(tilebase.distances, 1)),
    ("`distances`", THOUSAND, lambda s: s.batch(tilebase.distances, THOUSAND)),
    ("`distances`", MILLION, lambda s: s.batch(tilebase.distances, MILLION)),
    ("int64, by columns", MILLION, lambda s: tilebase.distances(s.wide, "snail")),
    ("`paths`", MILLION, lambda s: s.batch(tilebase.paths, MILLION)),
    ("`distance`, tuples", THOUSAND, lambda s: s.each(tilebase.distance, s.tuples)),
    ("`distance`, text", THOUSAND, lambda s: s.each(tilebase.distance, s.texts)),
    ("`path`", THOUSAND, lambda s: s.each(tilebase.path, s.tuples)),
    ("`hint`", THOUSAND, lambda s: s.each(tilebase.hint, s.tuples)),
    ("`check`", THOUSAND, lambda s: s.each(tilebase.check, s.tuples, s.solutions)),
    ("`stats`", 1, lambda s: tilebase.stats(size=s.size)),
    ("`export`, arrays", 1, lambda s: tilebase.export(as_array=True, size=s.size)),
]


def print_goals(subject: Subject, lookup: float) -> None:
    batch = seconds(lambda: subject.batch(tilebase.distances, MILLION)) / MILLION
    flat = [(sum(start, ()), sum(subject.tuples[0], ())) for start in subject.tuples]
    single = seconds(lambda: [tilebase.distance(start, goal) for start, goal in flat]) / THOUSAND
    actions = np.random.default_rng(3).integers(4, size=MILLION)
    step = seconds(lambda: tilebase.step(subject.starts, actions)) / MILLION
    hints = seconds(lambda: subject.batch(tilebase.hints, MILLION)) / MILLION
    for work, ours, ratio, goal in (
        ("`distances`, a million uint8 pairs", batch, f"{lookup / batch:.2f}x", "3.00x"),
        ("`distance`, two tuples", single, f"{single / lookup:.2f} of it", "10.0 of it"),
        ("`step`, a million boards", step, f"{step / lookup:.2f} of it", "1.00 of it"),
        ("`hints`, a million pairs", hints, f"{hints / lookup:.2f} of it", "2.00 of it"),
    ):
        print(f"| Python {work} | {as_time(ours)} | {as_time(lookup)} | {ratio} | {goal} |")


def print_interfaces() -> None:
    """The rows for the table of `bench interfaces`, on the same boards."""
    samples = [
        [(board, tilebase.path(board) or "") for board in boards]
        for boards in (
            tilebase.scramble(count, distance=distance, seed=1, size=size)
            for size, distance, count in SAMPLES
        )
    ]

    def each(work: str, sample: list[Any]) -> object:
        function = getattr(tilebase, work)
        if work == "scramble":
            return function(len(sample), size=np.shape(sample[0][0]))
        if work in ("check", "apply"):
            return [function(board, moves) for board, moves in sample]
        return [function(board) for board, _ in sample]

    for work in FEATURES:
        times = [as_time(seconds(functools.partial(each, work, s)) / len(s)) for s in samples]
        print(f"| `{work}` | Python | {' | '.join(times)} |", flush=True)


def main(bench: str, data: str) -> None:
    print_interfaces()
    print()
    os.environ["TILEBASE_PATH"] = data
    subjects = [Subject(size) for size in SIZES]
    for name, count, work in WORK:
        times = [as_time(seconds(functools.partial(work, s)) / count) for s in subjects]
        print(f"| {name} | Python | {count:,} | {' | '.join(times)} |", flush=True)
    print()
    print_goals(subjects[SIZES.index((3, 3))], float(subprocess.check_output([bench, "baseline"])))


if __name__ == "__main__":
    main(*sys.argv[1:])
