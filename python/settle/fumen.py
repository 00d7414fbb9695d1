"""Fumen, the text in which Tetris players share boards."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from . import _native
from ._inputs import Grid, Text, text_of

__all__ = ["Page", "decode", "encode"]


@dataclass(frozen=True)
class Page:
    """One page, whose board is rows from the top, with # for grey.

    A piece is its letter, its quarter turns, and the x and y of its centre.
    """

    board: tuple[str, ...] = ()
    comment: str = ""
    piece: tuple[str, int, int, int] | None = None
    garbage: str = ".........."
    lock: bool = True
    rise: bool = False
    mirror: bool = False

    def _repr_svg_(self) -> str:
        return _native.draw_fields([(self.board or ["." * 10], self.comment)])


def decode(text: Text) -> list[Page]:
    """The pages of a fumen, or of a link to one.

    >>> decode("v115@HhB8GeD8EeF8DeB8JeAgH")[0].board
    ('##.......#', '###.....##', '####....##')
    """
    return [Page(tuple(page[0]), *page[1:]) for page in _native.decode_fumen(text)]


def encode(pages: Iterable[Page | Grid]) -> str:
    """A fumen with a page for each page or field.

    >>> encode(["##.......#/###.....##/####....##"])
    'v115@HhB8GeD8EeF8DeB8JeAgH'
    """
    if isinstance(pages, str | Page):
        pages = [pages]
    return _native.encode_fumen([astuple(_page_of(page)) for page in pages])


def _page_of(page: Page | Grid) -> Page:
    if isinstance(page, Page):
        return page
    return Page(tuple(_native.read_field(text_of(page))))
