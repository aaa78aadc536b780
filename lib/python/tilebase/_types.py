"""The results and the errors."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

Board = tuple[tuple[int, ...], ...]
# Text, except that notation="boards" gives a list of boards.
Moves = str | Any


class Error(Exception):
    """The root of tilebase's errors."""


class InputError(Error, ValueError):
    """A bad board, size, move or option, or a request past a stated limit."""


class LimitError(InputError):
    """A search reached its node limit. The distance lies within the bounds.

    estimated_nodes is the approximate node limit that the query needs.
    """

    def __init__(
        self,
        message: str,
        lower_bound: int,
        upper_bound: int | None,
        estimated_nodes: int | None = None,
    ) -> None:
        super().__init__(message, lower_bound, upper_bound, estimated_nodes)
        self.lower_bound = lower_bound
        self.upper_bound = upper_bound
        self.estimated_nodes = estimated_nodes

    def __str__(self) -> str:
        return str(self.args[0])


class MissingDatabase(Error, FileNotFoundError):
    """No database for the size was found. generate() builds one."""


class DamagedDatabase(Error):
    """The file is damaged, is no database, has a later format, or is for another size."""


class IoError(Error, OSError):
    """The system failed a read or a write."""


class Grade(NamedTuple):
    """What check() finds. Moves count from 1, and detail carries on from the verdict.

    reason says why the first illegal move cannot be made. reached is the board after the last
    legal move, and remaining its distance. Where proved is false, a distance of None is unknown.
    """

    verdict: Literal["optimal", "longer", "solved", "unsolved", "illegal"]
    distance: int | None
    length: int | None
    excess: int | None
    first_wasted: int | None
    first_illegal: int | None
    other_convention: bool
    detail: str
    reason: str | None
    reached: Board
    remaining: int | None
    proved: bool


class Svg(str):
    """Text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


class Solution(NamedTuple):
    """No solution is shorter than lower_bound. optimal is true only where that is proved."""

    moves: Moves
    length: int
    lower_bound: int
    optimal: bool


class Stats(NamedTuple):
    """counts[d] boards lie at distance d."""

    counts: list[int]
    mean: float
    hardest: list[Board]


class SearchResult(NamedTuple):
    """length and moves are None where the goal is unreachable."""

    length: int | None
    moves: Moves | None
    expanded: int
    generated: int


class ComparisonRow(NamedTuple):
    """One algorithm at one distance. Nodes and seconds are means for each query.

    stopped counts the queries that reached the node limit, which the other fields leave out.
    """

    distance: int | None
    algorithm: str
    heuristic: str | None
    queries: int
    expanded: float
    generated: float
    seconds: float
    wrong: int
    stopped: int


class Estimate(NamedTuple):
    """A heuristic's value beside the truth."""

    board: Board
    value: float
    distance: int


class Inconsistency(NamedTuple):
    """A move that lowers a heuristic's value by more than 1."""

    before: Board
    after: Board
    value_before: float
    value_after: float


class AuditReport(NamedTuple):
    """worst is the overestimate with the greatest excess, and nearest the closest to the goal."""

    states: int
    left_out: int
    overestimates: int
    inconsistent: int
    exact: int
    mean: float
    worst: Estimate | None
    nearest: Estimate | None
    steepest: Inconsistency | None


class DatabaseSummary(NamedTuple):
    """What a database file holds."""

    path: Path
    size: str
    states: int
    bytes: int
    max_distance: int
