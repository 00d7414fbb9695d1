"""The tilt game: a press slides every box until the edge, a wall or a resting box stops it."""

from ._board import Board, read_boards
from ._designing import CensusRow, Puzzle, census, generate, pack, sheet
from ._searches import (
    Solution,
    count,
    count_by_presses,
    count_shortest,
    edges,
    run,
    sample,
    solve,
    solve_all,
    starts,
)

__all__ = [
    "Board",
    "CensusRow",
    "Puzzle",
    "Solution",
    "census",
    "count",
    "count_by_presses",
    "count_shortest",
    "edges",
    "generate",
    "pack",
    "read_boards",
    "run",
    "sample",
    "sheet",
    "solve",
    "solve_all",
    "starts",
]
