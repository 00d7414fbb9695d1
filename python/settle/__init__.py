"""Exact answers for gravity puzzles on a grid, forwards and backwards.

>>> import settle
>>> settle.tilt.count(".##/..#/...")
72
"""

from . import _native, drop, fumen, pc, tilt
from ._inputs import Limits
from .errors import InputError, Note, Progress, SearchStopped

__all__ = [
    "InputError",
    "Limits",
    "Note",
    "Progress",
    "SearchStopped",
    "drop",
    "fumen",
    "pc",
    "tilt",
]
__version__ = _native.version()
