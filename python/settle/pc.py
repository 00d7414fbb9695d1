"""Perfect clears: pieces turn, tuck and are held, and the queues are a pattern.

A field is text, a fumen, rows or an array. A fumen's comment may give the pattern. The examples use this field:

>>> OPENER
'####....##/####...###/####..####/####...###'
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, Unpack, overload

from . import _native, drop
from ._inputs import Grid, Limits, Text, text_of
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


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`kicks` is a table's name or a kick file's Path. With `keep`, a solution must leave one of those pieces over.

    What is left at None is as a fumen's comment asks, or else 4 lines, with hold, soft drop and SRS.
    """

    lines: int | None = None
    hold: bool | None = None
    drop: Literal["soft", "hard"] | None = None
    kicks: Text | None = None
    pieces: "_Pieces | None" = None
    turns: bool = True
    keep: str = ""


_Pieces = drop.Rules
_USUAL = Rules()


@dataclass(frozen=True)
class Chance:
    solved: int
    total: int
    saves: dict[str, int] = field(default_factory=dict, hash=False)

    @classmethod
    def _of(cls, chance: tuple[int, int, list[tuple[str, int]]]) -> "Chance":
        return cls(chance[0], chance[1], dict(chance[2]))

    def __float__(self) -> float:
        return self.solved / self.total


@dataclass(frozen=True)
class Solution:
    """The cells of a placement are (x, y) from the left and the floor. Only the usual well and pieces have a fumen."""

    board: tuple[str, ...]
    covers: int
    fumen: str | None
    placements: tuple[tuple[str, Cells], ...]

    def _repr_svg_(self) -> str:
        return _native.draw_fields([(self.board, str(self.covers))])


class Solutions(Sequence[Solution]):
    """Those that cover most come first. From `path` they have `minimal`, and from `minimals` a `lower_bound`."""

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
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        board, covers, fumen, placements = self._native.at(range(len(self))[index])
        return Solution(
            tuple(board),
            covers,
            fumen or None,
            tuple((piece, tuple(cells)) for piece, cells in placements),
        )

    def _repr_svg_(self) -> str:
        shown = enumerate(self[:60], 1)
        return _native.draw_fields(
            [(one.board, f"{number} of {len(self)}: {one.covers}") for number, one in shown]
        )


@dataclass(frozen=True)
class Move:
    """`hold` says whether hold is pressed first. The cells and the board are those of the well as it is then."""

    piece: str
    hold: bool
    cells: Cells
    board: tuple[str, ...]


@dataclass(frozen=True)
class Game:
    moves: tuple[Move, ...]
    fumen: str | None

    def _repr_svg_(self) -> str:
        return _native.draw_fields(
            [(move.board, ("hold, " if move.hold else "") + move.piece) for move in self.moves]
        )


def _question(field: Grid, patterns: str, rules: Rules, page: int | None) -> _native.Question:
    if rules.drop not in ("soft", "hard", None):
        raise ValueError(f"drop is 'soft' or 'hard', not {rules.drop!r}")
    switches = (rules.hold is None or rules.hold, rules.drop != "hard", rules.turns)
    pieces = rules.pieces._native if rules.pieces else None
    kicks = "srs" if rules.kicks is None else rules.kicks
    question = _native.make_question(patterns, pieces, kicks, switches, rules.keep)
    is_chosen = (rules.hold is not None, rules.drop is not None, rules.kicks is not None)
    question.set_field(text_of(field), page, rules.lines, is_chosen)
    return question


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
    try:
        return Chance._of(_question(field, patterns, rules, page).percent(saves, limits))
    except SearchStopped as stopped:
        stopped.best = stopped.best and Chance._of(stopped.best)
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
    if stop and lower_bound < len(solutions):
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

    >>> [(move.piece, move.hold) for move in solve("########../########..", "TO", Rules(lines=2)).moves]
    [('O', True)]
    """
    found = _question(field, queue, rules, page).solve(limits)
    if found is None:
        return None
    return Game(
        tuple(
            Move(piece, hold, tuple(cells), tuple(board)) for piece, hold, cells, board in found[0]
        ),
        found[1] or None,
    )


def cover(
    setups: Iterable[Grid], patterns: str, rules: Rules = _USUAL, **limits: Unpack[Limits]
) -> tuple[list[Chance], Chance]:
    """How many queues can build each setup, and any of them.

    >>> each, any_of_them = cover(["OO......../OO......../IIII......"], "*p3", Rules(drop="hard"))
    >>> each[0].solved, each[0].total
    (20, 210)
    """
    texts = [text_of(setup) for setup in ([setups] if isinstance(setups, str) else setups)]
    each, any_of_them = _question("", patterns, rules, None).cover(texts, limits)
    return [Chance._of(chance) for chance in each], Chance._of(any_of_them)
