"""Where output goes: a terminal, in colour, or anything else, as plain text."""

from __future__ import annotations

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from mazesolver.view.text import Line, without_padding, wrap

if TYPE_CHECKING:
    from rich.console import Console
    from rich.segment import Segment
    from rich.style import Style

_STAND_INS = dict(
    zip("█▀▄░▒·◉●○◆─│━╭╮╰╯←↑→↓↖↗↘↙▶…×∞", '#",::.O*o+-|=++++<^>v\\/\\/>~x-', strict=True)
)


def prepare_streams() -> None:
    """Where the encoding lacks a symbol, print its nearest in ASCII and never fail."""

    def stand_in(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        missing = error.object[error.start : error.end]
        return "".join(_STAND_INS.get(mark, ".") for mark in missing), error.end

    codecs.register_error("mazesolver", stand_in)
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115  (None if it was closed)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="mazesolver")


def is_interactive() -> bool:
    """A real terminal that can move its cursor. FORCE_COLOR does not make a pipe one."""
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def window() -> tuple[int, int]:
    """The width and height of the terminal, even if output is piped on."""
    for descriptor in (1, 2, 0):
        try:
            width, height = os.get_terminal_size(descriptor)
        except OSError:
            continue
        if width and height:
            return width, height
    return 80, 24


def printing_width() -> int | None:
    return window()[0] if is_interactive() else None


@cache
def console() -> Console:
    from rich.console import Console

    # Lines come already fitted, so Rich need not measure and crop them again.
    return Console(force_terminal=True, force_interactive=True, soft_wrap=True)


def can_paint() -> bool:
    """Whether cells can be told apart by colour alone."""
    colours = console().color_system in ("256", "truecolor") and not console().no_color
    return colours and console().encoding.startswith("utf")


@cache
def _style(description: str) -> Style | None:
    from rich.style import Style

    return Style.parse(description) if description else None


def segments(lines: Iterable[Line]) -> Iterator[Segment]:
    from rich.segment import Segment

    for line in lines:
        yield from [Segment(text, _style(style)) for text, style in line]
        yield Segment.line()


def show(lines: Iterable[Line]) -> None:
    """Print lines, in colour only on a terminal."""
    lines = map(without_padding, lines)
    if not is_interactive():
        sys.stdout.writelines("".join([text for text, _ in line]) + "\n" for line in lines)
        return
    from rich.segment import Segments

    while batch := list(islice(lines, 200)):
        console().print(Segments(segments(batch)))


def flowed(lines: Iterable[Line]) -> list[Line]:
    """Prose, broken between words on a terminal and left whole anywhere else."""
    width = printing_width()
    return [part for line in lines for part in (wrap(line, width) if width else [line])]
