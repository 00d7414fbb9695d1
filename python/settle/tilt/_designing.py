import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from .. import _native
from .._inputs import Limits
from ..errors import SearchStopped
from ._board import Board, BoardLike, native_of

Pair = tuple[int, int]


@dataclass(frozen=True)
class Puzzle:
    board: Board
    presses: int

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()


@dataclass(frozen=True)
class CensusRow:
    """The positions that take so many presses, or with None that cannot be won, and one of them."""

    presses: int | None
    count: int
    board: Board | None


def _puzzles(found: list[tuple[_native.Board, int]] | None) -> list[Puzzle]:
    return [Puzzle(Board._of(board), presses) for board, presses in found or []]


def _layout(layout: BoardLike | None) -> _native.Board | None:
    return None if layout is None else native_of(layout)


def generate(
    boxes: str,
    sink: str,
    min_presses: int = 1,
    *,
    size: Pair = (5, 5),
    walls: int = 4,
    hole: Pair | None = None,
    layout: BoardLike | None = None,
    seed: int = 1,
    **limits: Unpack[Limits],
) -> Puzzle:
    """A puzzle with random walls, or with those of `layout`. The timeout is 10 s unless given.

    >>> generate("G=2,B=3", "G", 25).presses
    25
    """
    try:
        return _puzzles(
            _native.generate(
                (_layout(layout), size, hole, boxes, sink), walls, min_presses, seed, None, limits
            )
        )[0]
    except SearchStopped as stopped:
        stopped.best = next(iter(_puzzles(stopped.best)), None)
        raise


def pack(
    count: int,
    boxes: str,
    sink: str,
    min_presses: int = 1,
    max_presses: int | None = None,
    *,
    unique: bool = False,
    no_idle: bool = False,
    size: Pair = (5, 5),
    walls: int = 4,
    hole: Pair | None = None,
    layout: BoardLike | None = None,
    seed: int = 1,
    **limits: Unpack[Limits],
) -> list[Puzzle]:
    """Different puzzles, from the easiest up.

    >>> [puzzle.presses for puzzle in pack(3, "G=2,B=2", "G", 5, 15, unique=True)]
    [5, 10, 15]
    """
    family = (_layout(layout), size, hole, boxes, sink)
    try:
        return _puzzles(
            _native.generate(
                family, walls, min_presses, seed, (count, max_presses, unique, no_idle), limits
            )
        )
    except SearchStopped as stopped:
        stopped.best = _puzzles(stopped.best)
        raise


def sheet(puzzles: Iterable[Puzzle], sink: str, page_url: str = "index.html") -> str:
    """A printable HTML page of cards, with the answers apart.

    >>> sheet(pack(3, "G=1", "G"), "G").count("<figure>")
    3
    """
    return _native.draw_sheet([puzzle.board._native for puzzle in puzzles], sink, page_url)


def census(
    boxes: str,
    sink: str,
    *,
    size: Pair = (5, 5),
    walls: int | Pair = 0,
    hole: Pair | None = None,
    layout: BoardLike | None = None,
    work: str | os.PathLike[str] = "",
    shard: Pair | None = None,
    **limits: Unpack[Limits],
) -> list[CensusRow]:
    """Solves every position of a family. `walls` is a number, or the least and the most.

    >>> [(row.presses, row.count) for row in census("G=1-2,B=0-1", "G", size=(3, 3), walls=(0, 1))[:3]]
    [(None, 3078), (1, 2316), (2, 4466)]
    """
    family = (_layout(layout), size, hole, boxes, sink)
    rows = _native.census(
        family, (walls, walls) if isinstance(walls, int) else walls, os.fspath(work), shard, limits
    )
    return [
        CensusRow(presses, count, None if board is None else Board._of(board))
        for presses, count, board in rows
    ]
