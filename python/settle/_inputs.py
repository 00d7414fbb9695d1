"""The forms that arguments may take."""

import json
import numbers
import os
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypedDict

from .errors import Progress

Text: TypeAlias = str | bytes | os.PathLike[str]
"""A string or bytes are the text itself. Only a path object names a file."""

Grid: TypeAlias = Text | Iterable[Any]
"""Text, or rows from the top as a list or a NumPy array.

A row is a string, or cells that are symbols or numbers.
"""

Pair: TypeAlias = tuple[int, int]


class Limits(TypedDict, total=False):
    """The keywords that every search takes.

    `timeout` is in seconds, and `max_memory` in bytes or as in "512M". `progress` is called ten
    times a second.
    """

    timeout: float | None
    max_memory: int | str | None
    threads: int | None
    progress: Callable[[Progress], object] | None


def written(pair: Pair | None, separator: str) -> str | None:
    """A pair as the library's options read it, such as "5x5" for a size."""
    if pair is None:
        return None
    first, second = pair
    return f"{first}{separator}{second}"


def text_of(grid: Grid, symbols: str = ".#") -> Text:
    """The grid as text for the library to read. Numbers stand for the `symbols`, in order."""
    if isinstance(grid, str | bytes | os.PathLike):
        return grid
    rows = [_row_text(row, symbols) for row in _without_numpy(grid)]
    # In a literal no row can pass for a title or a size, and errors give the row as their line.
    return json.dumps(rows, separators=(",\n", ":"), ensure_ascii=False)


def _without_numpy(value: Any) -> Any:
    """NumPy's arrays and scalars become Python's own lists and numbers."""
    return value.tolist() if hasattr(value, "tolist") else value


def _row_text(row: Any, symbols: str) -> str:
    row = _without_numpy(row)
    if isinstance(row, str):
        return row
    if isinstance(row, bytes):
        return row.decode()
    if not isinstance(row, Iterable):
        raise TypeError(f"a board is a list of rows, but {row!r} is no row")
    return "".join(_symbol(_without_numpy(cell), symbols) for cell in row)


def _symbol(cell: object, symbols: str) -> str:
    if isinstance(cell, bytes):
        cell = cell.decode()
    if isinstance(cell, str) and len(cell) == 1:
        return cell
    if isinstance(cell, numbers.Real) and cell in range(len(symbols)):
        return symbols[int(float(cell))]
    raise ValueError(
        f"a cell is one character or a number from 0 to {len(symbols) - 1}, not {cell!r}"
    )
