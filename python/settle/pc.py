"""Perfect clears: pieces turn, tuck and are held, and the queues are a pattern.

A field is text, a fumen, rows or an array. In a pattern, *p4 is every order of four different
pieces. A fumen's comment may give the pattern. The examples use this field:

>>> OPENER
'####....##/####...###/####..####/####...###'
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Unpack, overload

from . import _native
from ._inputs import Grid, Limits, text_of
from ._pc_rules import Rules
from ._stream import stream
from .errors import SearchStopped

__all__ = [
    "OPENER",
    "Chance",
    "Game",
    "Move",
    "Rules",
    "Solution",
    "Solutions",
    "cover",
    "fails",
    "minimals",
    "path",
    "percent",
    "solve",
]

OPENER = "####....##/####...###/####..####/####...###"
Cells = tuple[tuple[int, int], ...]

_MOST_DRAWN = 60
_USUAL = Rules()


@dataclass(frozen=True)
class Chance:
    """So many queues of the total. If asked for, `saves` has those that leave each piece over."""

    solved: int
    total: int
    saves: dict[str, int] = field(default_factory=dict, hash=False)

    @classmethod
    def _of(cls, chance: tuple[int, int, list[tuple[str, int]]]) -> "Chance":
        solved, total, saves = chance
        return cls(solved, total, dict(saves))

    def __float__(self) -> float:
        return self.solved / self.total


@dataclass(frozen=True)
class Solution:
    """One perfect clear, and how many queues it covers.

    The cells of a placement are (x, y) from the left and the floor. Only the usual well and pieces
    have a fumen.
    """

    board: tuple[str, ...]
    covers: int
    fumen: str | None
    placements: tuple[tuple[str, Cells], ...]

    def _repr_svg_(self) -> str:
        return _native.draw_fields([(self.board, str(self.covers))])


class Solutions(Sequence[Solution]):
    """Perfect clears, with those that cover most first.

    From `path` they have `minimal`, and from `minimals` a `lower_bound`.
    """

    def __init__(
        self, native: _native.Solutions, minimal: int | None = None, lower_bound: int | None = None
    ) -> None:
        self._native = native
        self.minimal = minimal
        self.lower_bound = lower_bound

    def __len__(self) -> int:
        return self._native.size()

    @overload
    def __getitem__(self, index: int) -> Solution: ...
    @overload
    def __getitem__(self, index: slice) -> list[Solution]: ...
    def __getitem__(self, index: int | slice) -> Solution | list[Solution]:
        # A range gives slices, negative indexes and IndexError as a list does.
        positions = range(len(self))
        if isinstance(index, slice):
            return [self[position] for position in positions[index]]
        board, covers, fumen, placements = self._native.at(positions[index])
        return Solution(
            tuple(board),
            covers,
            fumen or None,
            tuple((piece, tuple(cells)) for piece, cells in placements),
        )

    def _repr_svg_(self) -> str:
        shown = enumerate(self[:_MOST_DRAWN], 1)
        return _native.draw_fields(
            [(one.board, f"{number} of {len(self)}: {one.covers}") for number, one in shown]
        )


@dataclass(frozen=True)
class Move:
    """A piece, and whether hold is pressed first, in the well as it is then."""

    piece: str
    hold: bool
    cells: Cells
    board: tuple[str, ...]


@dataclass(frozen=True)
class Game:
    """The moves of one perfect clear. Its fumen has a page for each."""

    moves: tuple[Move, ...]
    fumen: str | None

    def _repr_svg_(self) -> str:
        return _native.draw_fields(
            [(move.board, ("hold, " if move.hold else "") + move.piece) for move in self.moves]
        )


def _question(field: Grid, patterns: str, rules: Rules, page: int | None) -> _native.Question:
    keywords = {**vars(rules), "page": page}
    del keywords["pieces"]
    pieces = None if rules.pieces is None else rules.pieces._native
    return _native.make_question(text_of(field), patterns, pieces, keywords)


def percent(
    field: Grid,
    patterns: str = "",
    rules: Rules = _USUAL,
    *,
    saves: bool = False,
    page: int | None = None,
    **limits: Unpack[Limits],
) -> Chance:
    """How many queues have a perfect clear.

    >>> percent(OPENER, "*p4")
    Chance(solved=514, total=840, saves={})
    >>> percent(OPENER, "*p4", Rules(drop="hard")).solved
    222
    """
    question = _question(field, patterns, rules, page)
    try:
        return Chance._of(question.percent(saves, limits))
    except SearchStopped as stopped:
        if stopped.best is not None:
            stopped.best = Chance._of(stopped.best)
        raise


def fails(
    field: Grid,
    patterns: str = "",
    rules: Rules = _USUAL,
    *,
    page: int | None = None,
    **limits: Unpack[Limits],
) -> Iterator[str]:
    """The queues that have none.

    >>> list(fails(OPENER, "TIOL;SZOS"))
    ['SZOS']
    """
    return stream(_question(field, patterns, rules, page).fails, limits)


def path(
    field: Grid,
    patterns: str = "",
    rules: Rules = _USUAL,
    *,
    page: int | None = None,
    **limits: Unpack[Limits],
) -> Solutions:
    """Every solution that covers a queue.

    >>> solutions = path(OPENER, "*p3", Rules(hold=False))
    >>> len(solutions), solutions.minimal
    (18, 16)
    """
    solutions, minimal = _question(field, patterns, rules, page).path(limits)
    return Solutions(solutions, minimal=minimal)


def minimals(
    field: Grid,
    patterns: str = "",
    rules: Rules = _USUAL,
    *,
    page: int | None = None,
    **limits: Unpack[Limits],
) -> Solutions:
    """A smallest set of solutions that covers every solvable queue.

    >>> len(minimals(OPENER, "*p4"))
    16
    """
    native, lower_bound, stop = _question(field, patterns, rules, page).minimals(limits)
    solutions = Solutions(native, lower_bound=lower_bound)
    if stop:
        raise SearchStopped(*stop, best=solutions)
    return solutions


def solve(
    field: Grid,
    queue: str = "",
    rules: Rules = _USUAL,
    *,
    page: int | None = None,
    **limits: Unpack[Limits],
) -> Game | None:
    """How one queue makes a perfect clear, or None.

    >>> game = solve("########../########..", "TO", Rules(lines=2))
    >>> [(move.piece, move.hold) for move in game.moves]
    [('O', True)]
    """
    found = _question(field, queue, rules, page).solve(limits)
    if found is None:
        return None
    plain_moves, fumen = found
    moves = [
        Move(piece, hold, tuple(cells), tuple(board)) for piece, hold, cells, board in plain_moves
    ]
    return Game(tuple(moves), fumen or None)


def cover(
    setups: Iterable[Grid], patterns: str, rules: Rules = _USUAL, **limits: Unpack[Limits]
) -> tuple[list[Chance], Chance]:
    """How many queues can build each setup, and any of them.

    >>> each, any_of_them = cover(["OO......../OO......../IIII......"], "*p3", Rules(drop="hard"))
    >>> each[0].solved, each[0].total
    (20, 210)
    """
    if isinstance(setups, str):
        setups = [setups]
    texts = [text_of(setup) for setup in setups]
    each, any_of_them = _question("", patterns, rules, None).cover(texts, limits)
    return [Chance._of(chance) for chance in each], Chance._of(any_of_them)
