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
"""Or rows from the top, as a list or a NumPy array. A row is a string, or cells that are symbols or numbers."""


class Limits(TypedDict, total=False):
    """The keywords that every search takes. `max_memory` is in bytes; `progress` is called ten times a second."""

    timeout: float | None
    max_memory: int | None
    threads: int | None
    progress: Callable[[Progress], object] | None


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


def _plain(values: Any) -> Any:
    return values.tolist() if hasattr(values, "tolist") else values


def text_of(grid: Grid, symbols: str = ".#") -> Text:
    """Numbers stand for the `symbols`, in order."""
    if isinstance(grid, str | bytes | os.PathLike):
        return grid
    rows = []
    for row in map(_plain, _plain(grid)):
        if not isinstance(row, Iterable):
            raise TypeError(f"a board is a list of rows, but {row!r} is no row")
        rows.append(
            row if isinstance(row, str) else "".join(_symbol(cell, symbols) for cell in _cells(row))
        )
    # In a literal no row can pass for a title or a size, and errors give the row as their line.
    return json.dumps(rows, separators=(",\n", ":"), ensure_ascii=False)


def _cells(row: Iterable[object]) -> Iterable[object]:
    return row.decode() if isinstance(row, bytes) else map(_plain, row)
