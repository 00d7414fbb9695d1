"""Tilt boards, and the forms in which they may be given."""

from collections.abc import Callable, Iterator
from typing import Any, Self, TypeAlias

from .. import _native
from .._inputs import Grid, Limits, Text, text_of
from .._native import Board as NativeBoard
from .._stream import stream

SYMBOLS_BY_NUMBER = ".#+@"
"""What the numbers 0 to 3 stand for: empty, box, wall and hole."""


class Board:
    """An unchanging board. Numbers stand for empty, box, wall and hole, from 0.

    >>> board = Board([[1, 0, 2], [0, 1, 0]])
    >>> board, board.shape, board[0, 2]
    (Board('#.+/.#.'), (2, 3), '+')
    >>> board == Board(["#.X", ".#."], legend="wall=X")
    True
    """

    __slots__ = ("_native",)
    _native: NativeBoard

    def __init__(self, cells: "BoardLike", legend: str = "") -> None:
        if isinstance(cells, Board) and legend:
            raise TypeError("a Board has its legend already")
        self._native = native_of(cells, legend)

    @classmethod
    def _of(cls, native: NativeBoard) -> Self:
        board = object.__new__(cls)
        board._native = native
        return board

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(self._native.text().split("/"))

    @property
    def shape(self) -> tuple[int, int]:
        return self._native.size()

    @property
    def legend(self) -> str:
        roles = zip(("box", "wall", "hole", "empty"), self._native.legend(), strict=True)
        return ",".join(f"{role}={symbols}" for role, symbols in roles if symbols)

    @property
    def load(self) -> int:
        """The sum over boxes of their row, counted from 1 at the bottom."""
        return self._native.load()

    def __getitem__(self, place: tuple[int, int]) -> str:
        row, column = place
        return self.rows[row][column]

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return self._native.hash()

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        text = self._native.text()
        # A string such as "AB/CD" would be refused as a path when it is read back.
        cells = list(self.rows) if _native.could_be_path(text) else text
        if self.legend:
            return f"Board({cells!r}, legend={self.legend!r})"
        return f"Board({cells!r})"

    def __getstate__(self) -> tuple[str, str]:
        return self._native.text(), self.legend

    def __setstate__(self, state: tuple[str, str]) -> None:
        self._native = _native.read_printed_board(*state)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """The cells as the numbers 0 to 3. Colours are lost."""
        import numpy

        roles = numpy.frombuffer(self._native.roles(), numpy.uint8)
        return roles.reshape(self.shape).astype(dtype or numpy.uint8)

    def _repr_svg_(self) -> str:
        return self._native.draw(None)


BoardLike: TypeAlias = Board | Grid


def native_of(board: BoardLike, legend: str = "") -> _native.Board:
    if isinstance(board, Board):
        return board._native
    return _native.read_board(text_of(board, SYMBOLS_BY_NUMBER), legend)


def read_boards(text: Text, legend: str = "") -> Iterator[Board]:
    r"""Many boards: one a line with / between its rows, or with blank lines between them.

    >>> list(read_boards("#./..\n##/.."))
    [Board('#./..'), Board('##/..')]
    """

    def search(give: Callable[[_native.Board], None], _: Limits) -> None:
        _native.read_boards(text, legend, give)

    return map(Board._of, stream(search, {}))
