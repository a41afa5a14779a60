"""One whole screen: a title, a body, a status line and the keys."""

from collections.abc import Callable, Sequence
from math import ceil

from rich.align import Align
from rich.console import Group
from rich.table import Table
from rich.text import Text

from mazesolver.view.keys import Key
from mazesolver.view.layout import Block, one_line, rendered, spread
from mazesolver.view.styles import ACCENT, FAINT, STRONG

LINES = 3  # that are not the body


def body_top(height: int) -> int:
    return 1 if height >= 10 else 0


def frame(
    size: tuple[int, int],
    *,
    body: Callable[[int, int], Block],
    title: Callable[[], tuple[Text, Text]],
    status: Callable[[], tuple[Text, Text]],
    keys: Sequence[Key],
) -> Block:
    """A small window gives up the title first, then the keys, then the status."""
    width, height = size
    has_title, has_keys, has_status = body_top(height) > 0, height >= 7, height >= 3
    # The body comes first, since the title and the status tell of what it shows.
    lines = body(width, height - sum([has_title, has_keys, has_status]))
    if has_title:
        lines = spread(*title(), width) + lines
    if has_status:
        lines = lines + spread(*status(), width)
    if has_keys:
        lines = lines + _footer(keys, width)
    return lines


def help_page(keys: Sequence[Key], legend: Text, width: int, height: int) -> Block:
    across = 2 if len(keys) > height and width >= 80 else 1
    down = ceil(len(keys) / across)
    grid = Table.grid(padding=(0, 1))
    for _ in range(across):
        grid.add_column(justify="right", style=f"bold {ACCENT}", no_wrap=True)
        grid.add_column(no_wrap=True)
    for row in range(down):
        grid.add_row(*(Text(part) for key in keys[row::down] for part in (key.label, key.meaning)))
    page = Group(grid, "", legend) if down + 2 <= height else grid
    return rendered(Align.center(page, vertical="middle"), width, height)


def _footer(keys: Sequence[Key], width: int) -> Block:
    """As many hints as fit; help and quit go last."""
    hints = [key for key in keys if key.hint]
    while len(hints) > 2 and sum(len(key.label + key.hint) + 3 for key in hints) - 2 > width:
        del hints[-3]
    texts = (Text.assemble((key.label, STRONG), (f" {key.hint}", FAINT)) for key in hints)
    return one_line(Text("  ").join(texts), width)
