from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from ._types import (
    AuditReport,
    Board,
    ComparisonRow,
    DatabaseSummary,
    Grade,
    Moves,
    SearchResult,
    Solution,
    Stats,
)

_BoardLike: TypeAlias = str | Sequence[Any] | NDArray[Any]
_Size: TypeAlias = str | tuple[int, int]
_Path: TypeAlias = str | PathLike[str]
_Distances: TypeAlias = int | tuple[int, int] | str
_NodeLimit: TypeAlias = int | Literal["unlimited"]
_Metric: TypeAlias = Literal["stm", "mtm"]
_Notation: TypeAlias = Literal["blank", "tile", "number", "boards"]
_Moves: TypeAlias = str | int | Sequence[_BoardLike | int]
_Boards: TypeAlias = NDArray[np.uint8] | NDArray[np.uint16] | NDArray[np.uint32]
_Heuristic: TypeAlias = Literal["manhattan", "misplaced", "hamming", "linear-conflict", "patterns"]
_Values: TypeAlias = Mapping[Any, float] | Iterable[tuple[_BoardLike, float]]

__version__: str

def code_path() -> str: ...
def get_node_count() -> int: ...
def distance(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> int | None: ...
def distances(
    starts: Iterable[_BoardLike],
    goals: _BoardLike | None = None,
    *,
    goal: _BoardLike | None = None,
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> NDArray[np.int32]: ...
def solvable(
    start: _BoardLike, goal: _BoardLike | None = None, *, size: _Size | None = None
) -> bool: ...
def explain(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    always: bool = False,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> str: ...
def solve(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    effort: int = 5,
    notation: _Notation = "blank",
    order: str = "DLRU",
    threads: int = 0,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> Solution | None: ...
def apply(
    board: _BoardLike,
    moves: _Moves,
    *,
    notation: _Notation = "blank",
    size: _Size | None = None,
    metric: _Metric = "stm",
) -> Board: ...
def path(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    notation: _Notation = "blank",
    order: str = "DLRU",
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> Moves | None: ...
def paths(
    starts: Iterable[_BoardLike],
    goals: _BoardLike | None = None,
    *,
    goal: _BoardLike | None = None,
    notation: _Notation = "blank",
    order: str = "DLRU",
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> list[Moves | None]: ...
def all_paths(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    notation: _Notation = "blank",
    order: str = "DLRU",
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> list[Moves]: ...
def count_paths(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> int: ...
def hint(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    notation: _Notation = "blank",
    order: str = "DLRU",
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> list[Moves] | None: ...
def hints(
    starts: Iterable[_BoardLike],
    goals: _BoardLike | None = None,
    *,
    goal: _BoardLike | None = None,
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> NDArray[np.bool_]: ...
def legal_moves(
    board: _BoardLike,
    *,
    notation: _Notation = "blank",
    size: _Size | None = None,
    metric: _Metric = "stm",
) -> list[Moves]: ...
def step(
    boards: Iterable[_BoardLike], actions: Iterable[int], *, size: _Size | None = None
) -> tuple[_Boards, NDArray[np.bool_]]: ...
def draw(
    board: _BoardLike,
    moves: _Moves | None = None,
    *,
    svg: bool = False,
    notation: _Notation = "blank",
    width: int = 80,
    size: _Size | None = None,
    metric: _Metric = "stm",
) -> str: ...
def show(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    notation: _Notation = "blank",
    width: int = 80,
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> str | None: ...
def check(
    start: _BoardLike,
    moves: _Moves | None,
    goal: _BoardLike | None = None,
    *,
    notation: _Notation = "blank",
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> Grade: ...
@overload
def scramble(
    count: int = 1,
    *,
    distance: _Distances | None = None,
    seed: int | None = None,
    each: bool = False,
    skip: int = 0,
    unsolvable: bool = False,
    as_array: Literal[False] = False,
    goal: _BoardLike | None = None,
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> list[Board]: ...
@overload
def scramble(
    count: int = 1,
    *,
    distance: _Distances | None = None,
    seed: int | None = None,
    each: bool = False,
    skip: int = 0,
    unsolvable: bool = False,
    as_array: Literal[True],
    goal: _BoardLike | None = None,
    threads: int = 0,
    node_limit: _NodeLimit | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> _Boards: ...
def stats(
    goal: _BoardLike | None = None,
    *,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> Stats: ...
@overload
def export(
    *,
    distance: _Distances | None = None,
    as_array: Literal[False] = False,
    goal: _BoardLike | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> list[tuple[Board, int]]: ...
@overload
def export(
    *,
    distance: _Distances | None = None,
    as_array: Literal[True],
    goal: _BoardLike | None = None,
    size: _Size | None = None,
    db: _Path | None = None,
    metric: _Metric = "stm",
) -> tuple[NDArray[np.uint8], NDArray[np.int32]]: ...
def search(
    start: _BoardLike,
    goal: _BoardLike | None = None,
    *,
    algorithm: Literal["bfs", "bidirectional", "astar", "idastar"] = "astar",
    heuristic: _Heuristic | None = None,
    weight: float | str = 1,
    count_blank: bool = False,
    node_limit: int = 50000000,
    notation: _Notation = "blank",
    size: _Size | None = None,
) -> SearchResult: ...
def compare(
    starts: Iterable[_BoardLike],
    goals: _BoardLike | None = None,
    *,
    goal: _BoardLike | None = None,
    weight: float | str = 1,
    count_blank: bool = False,
    node_limit: int = 50000000,
    size: _Size | None = None,
    db: _Path | None = None,
) -> list[ComparisonRow]: ...
def audit(
    heuristic: _Heuristic | Callable[[Board], float] | _Values = "manhattan",
    goal: _BoardLike | None = None,
    *,
    weight: float | str = 1,
    count_blank: bool = False,
    size: _Size | None = None,
    db: _Path | None = None,
) -> AuditReport: ...
def generate(
    size: _Size, path: _Path | None = None, *, threads: int = 0, metric: _Metric = "stm"
) -> DatabaseSummary: ...
def verify(path: _Path, *, threads: int = 0) -> DatabaseSummary: ...
