"""Exact distances for sliding-tile puzzles.

A board is text, a flat or nested list or tuple, or an array, with 0 as the blank. It comes back
as a tuple of rows. A goal is a board, or "last" (the default), "first" or "snail". size, such as
"3x4" or (3, 4), is that of flat boards. db names a database file or a directory of them.

>>> distance("867254301")
31
"""

import copyreg as _copyreg
import operator as _operator

from ._core import (
    __version__,
    all_paths,
    apply,
    audit,
    check,
    code_path,
    compare,
    count_paths,
    distance,
    distances,
    draw,
    explain,
    export,
    generate,
    get_node_count,
    hint,
    hints,
    legal_moves,
    path,
    paths,
    scramble,
    search,
    show,
    solvable,
    solve,
    stats,
    step,
    verify,
)
from ._types import (
    AuditReport,
    Board,
    ComparisonRow,
    DamagedDatabase,
    DatabaseSummary,
    Error,
    Estimate,
    Grade,
    Inconsistency,
    InputError,
    IoError,
    LimitError,
    MissingDatabase,
    SearchResult,
    Solution,
    Stats,
    Svg,
)

for _public in (Error, DamagedDatabase, InputError, IoError, LimitError, MissingDatabase):
    _public.__module__ = __name__  # For tracebacks.

# So that the functions can go to other processes, by name. Their type is this module's own.
_copyreg.pickle(type(distance), _operator.attrgetter("__name__"))

__all__ = [
    "AuditReport",
    "Board",
    "ComparisonRow",
    "DamagedDatabase",
    "DatabaseSummary",
    "Error",
    "Estimate",
    "Grade",
    "Inconsistency",
    "InputError",
    "IoError",
    "LimitError",
    "MissingDatabase",
    "SearchResult",
    "Solution",
    "Stats",
    "Svg",
    "__version__",
    "all_paths",
    "apply",
    "audit",
    "check",
    "code_path",
    "compare",
    "count_paths",
    "distance",
    "distances",
    "draw",
    "explain",
    "export",
    "generate",
    "get_node_count",
    "hint",
    "hints",
    "legal_moves",
    "path",
    "paths",
    "scramble",
    "search",
    "show",
    "solvable",
    "solve",
    "stats",
    "step",
    "verify",
]
