"""Running, counting and solving."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Unpack

from .. import _native
from .._inputs import Limits, text_of
from .._stream import stream
from ._board import SYMBOLS_BY_NUMBER, Board, BoardLike, native_of


@dataclass(frozen=True)
class Solution:
    """A shortest way to win. Past 1,000 presses, `moves` has groups such as (ULDR)^1000."""

    moves: str
    presses: int
    start: Board = field(repr=False)

    def __str__(self) -> str:
        return self.moves

    def _repr_svg_(self) -> str:
        return self.start._native.draw(self.moves)


def run(board: BoardLike, moves: str, **limits: Unpack[Limits]) -> Board:
    """The board after the moves.

    >>> run(".#./..#", "L(DRUL)^1000000000000")
    Board('#../#..')
    """
    return Board._of(_native.run(native_of(board), moves, limits))


def count(target: BoardLike, mod: int | None = None, **limits: Unpack[Limits]) -> int:
    """How many starts can be tilted into the target: exactly, or modulo `mod`.

    >>> count([".##", "..#", "..."])
    72
    """
    return _native.count_starts(native_of(target), mod, limits)


def count_by_presses(target: BoardLike, **limits: Unpack[Limits]) -> dict[int, int]:
    """The same count, by the fewest presses that the starts need.

    >>> count_by_presses("#./##")
    {0: 1, 1: 2, 2: 1}
    """
    return _native.count_by_presses(native_of(target), limits)


def starts(target: BoardLike, **limits: Unpack[Limits]) -> Iterator[Board]:
    """Each of those starts, as it is found.

    >>> sum(1 for start in starts(".##/..#/..."))
    72
    """
    return map(Board._of, stream(partial(_native.list_starts, native_of(target)), limits))


def sample(
    target: BoardLike, samples: int, seed: int = 1, **limits: Unpack[Limits]
) -> Iterator[Board]:
    """Starts drawn exactly uniformly, with replacement.

    >>> set(sample("#./##", 100)) == set(starts("#./##"))
    True
    """
    return map(
        Board._of, stream(partial(_native.sample_starts, native_of(target), samples, seed), limits)
    )


def _aim(
    board: BoardLike, target: BoardLike | None, sink: str
) -> tuple[_native.Board, _native.Board | None, str]:
    """The start, the target and the colours to sink, as the native searches take them."""
    if (target is None) == (not sink):
        raise TypeError("give either a target or the colours to sink")
    start = native_of(board)
    if target is None:
        return start, None, sink
    if isinstance(target, Board):
        return start, target._native, ""
    return start, _native.read_target(text_of(target, SYMBOLS_BY_NUMBER), start), ""


def solve(
    board: BoardLike, target: BoardLike | None = None, *, sink: str = "", **limits: Unpack[Limits]
) -> Solution | None:
    """A shortest way to the target, or to sink those colours and no other.

    In a target, ? matches any box or none.

    >>> solve("G.+/..@", sink="G")
    Solution(moves='DR', presses=2)
    >>> solve("G+@", sink="G") is None
    True
    """
    start, goal, colours = _aim(board, target, sink)
    found = _native.solve_board(start, goal, colours, count=False, limits=limits)
    if found is None:
        return None
    moves, presses, _ = found
    return Solution(moves, presses, Board._of(start))


def count_shortest(
    board: BoardLike, target: BoardLike | None = None, *, sink: str = "", **limits: Unpack[Limits]
) -> int:
    """How many shortest ways there are.

    >>> count_shortest("G./..", "??/?G")
    2
    """
    found = _native.solve_board(*_aim(board, target, sink), count=True, limits=limits)
    if found is None:
        return 0
    _, _, ways = found
    return ways


def solve_all(
    board: BoardLike, target: BoardLike | None = None, *, sink: str = "", **limits: Unpack[Limits]
) -> Iterator[Solution]:
    """Every shortest way, in alphabetical order.

    >>> [way.moves for way in solve_all("G./..", "??/?G")]
    ['DR', 'RD']
    """
    start, goal, colours = _aim(board, target, sink)
    search = partial(_native.list_shortest, start, goal, colours)
    ways: Iterator[tuple[str, int]] = stream(search, limits)
    return (Solution(moves, presses, Board._of(start)) for moves, presses in ways)


def edges(board: BoardLike, **limits: Unpack[Limits]) -> Iterator[tuple[str, str, str]]:
    """Every press that changes a board within reach, nearest first.

    >>> list(edges("#.+"))
    [('#.+', 'R', '.#+'), ('.#+', 'L', '#.+')]
    """
    return stream(partial(_native.list_edges, native_of(board)), limits)
