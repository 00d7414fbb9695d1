"""The class pc.Rules, made from the library's table of rules so that the two cannot differ."""

import dataclasses
from typing import TYPE_CHECKING

from . import _native, drop
from ._inputs import Text

_INTRODUCTION = """How a perfect clear is played. Every keyword is optional.

What is left at None is as a fumen's comment asks, or else has its default. A rule that is on or
off takes a bool, and a file is a pathlib.Path.

pieces: A drop.Rules, whose pieces are played in place of the usual seven.
"""


def _make_rules() -> type:
    keywords = ["pieces"]
    manual = _INTRODUCTION
    for keyword, choices, help_text in _native.describe_rules():
        keywords.append(keyword)
        manual += f"{keyword}: {help_text}."
        if choices:
            manual += f" Choices: {', '.join(choices)}."
        manual += "\n"

    fields = [(keyword, object, dataclasses.field(default=None)) for keyword in keywords]
    rules = dataclasses.make_dataclass("Rules", fields, frozen=True, kw_only=True)
    rules.__doc__ = manual
    # Pickle finds a class by its module.
    rules.__module__ = "settle.pc"
    return rules


if TYPE_CHECKING:
    # A type checker cannot run the function above, so it is shown the outline of its result.
    class Rules:
        lines: int | None
        pieces: drop.Rules | None

        def __init__(
            self,
            *,
            lines: int | None = None,
            pieces: drop.Rules | None = None,
            **rules: bool | int | Text | None,
        ) -> None: ...

        def __getattr__(self, keyword: str) -> bool | int | Text | None: ...

else:
    Rules = _make_rules()
