"""Where output goes: a terminal, in colour, or anything else, as plain text."""

import codecs
import io
import os
import sys
from collections.abc import Iterable
from functools import cache
from itertools import islice

from rich.console import Console
from rich.text import Text

_STAND_INS = dict(
    zip(
        "█▀▄░▒·◉●○◆─│━╭╮╰╯┬┴┼├┤└←↑→↓↖↗↘↙▶…×∞",
        '#",::.O*o+-|=+++++++++`<^>v\\/\\/>~x-',
        strict=True,
    )
)


def prepare_streams() -> None:
    """Where the encoding lacks a symbol, print its nearest in ASCII and never fail."""

    def stand_in(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        missing = error.object[error.start : error.end]
        return "".join(_STAND_INS.get(mark, ".") for mark in missing), error.end

    codecs.register_error("mazesolver", stand_in)
    # Each is None if it was closed.
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="mazesolver")


def is_interactive() -> bool:
    """A real terminal that can move its cursor. FORCE_COLOR does not make a pipe one."""
    try:
        os.get_terminal_size(sys.stdout.fileno())  # on Windows, isatty() is true even for NUL
    except OSError, ValueError:
        return False
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def window() -> tuple[int, int]:
    """The width and height of the terminal, even if output is piped on."""
    for descriptor in (1, 2, 0):
        try:
            width, height = os.get_terminal_size(descriptor)
        except OSError:
            continue
        if width and height:
            return width - spare_columns(), height
    return 80, 24


def spare_columns() -> int:
    """In the classic Windows console, writing in the last column wraps the line."""
    return 1 if console().legacy_windows else 0


def printing_width() -> int | None:
    return window()[0] if is_interactive() else None


@cache
def console(fitted: bool = False) -> Console:
    """For lines that come `fitted`, Rich need not measure and crop them again."""
    return Console(
        soft_wrap=fitted, force_terminal=True, force_interactive=True, force_jupyter=False
    )


def palette(of: Console | None = None) -> str:
    """`truecolor` or `256`; or `glyphs` where cells cannot be told apart by colour alone."""
    of = of or console()
    paints = of.color_system in ("256", "truecolor") and of.encoding.startswith("utf")
    return str(of.color_system) if paints and not of.no_color else "glyphs"


def show(lines: Iterable[Text]) -> None:
    """Print lines: on a terminal in colour and broken between words, anywhere else whole."""
    if not is_interactive():
        sys.stdout.writelines(line.plain.rstrip() + "\n" for line in lines)
        return
    lines, console().size = iter(lines), window()
    while batch := list(islice(lines, 200)):
        console().print(Text("\n").join(batch))
