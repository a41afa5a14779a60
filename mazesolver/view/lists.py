"""The open and closed lists, as they stand beside a picture."""

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.search.steps import Entry, Steps
from mazesolver.view.explain import label
from mazesolver.view.layout import Block, one_line, rendered
from mazesolver.view.looks import LOOKS
from mazesolver.view.styles import ACCENT, FAINT, PLAIN

OPEN_HEADING, CLOSED_HEADING = f"bold {LOOKS['open'].style}", f"bold {LOOKS['closed'].style}"


def list_table(figures: int) -> Table:
    """For a list of entries: a column of names, then one for each figure."""
    grid = Table.grid(expand=True, padding=(0, 0, 0, 1))
    grid.add_column(ratio=1, no_wrap=True)
    for _ in range(figures):
        grid.add_column(justify="right", min_width=3, no_wrap=True)
    return grid


def lists(steps: Steps, step: int, width: int, height: int) -> Block:
    """The best of the open list above the newest of the closed list."""
    trace, algorithm = steps.trace, steps.plan.rules.algorithm
    has_closed = height >= 9
    closed = steps.closed_list(step, height // 3) if has_closed else []
    closed_lines = len(closed) + 2 if has_closed else 0
    opened = steps.open_list(step, max(height - 1 - closed_lines, 0))
    grid = list_table(len(algorithm.figures))

    def add_heading(title: str, style: str) -> None:
        grid.add_row(Text(f"  {title}"), *map(Text, algorithm.figures), style=style)

    def add_entry(entry: Entry, mark: str, style: str) -> None:
        side = "←" if entry.backward else ""
        cells = [Text(figure(getattr(entry, name))) for name in algorithm.figures]
        name = Text.assemble((mark, ACCENT), side + label(steps, entry.node))
        grid.add_row(name, *cells, style=style)

    add_heading(f"Open {trace.open_at(step):,}", OPEN_HEADING)
    for at, entry in enumerate(opened):
        is_next = at == 0 and algorithm.loop != "both ways"  # whose halves take turns
        add_entry(entry, "▶ " if is_next else "  ", PLAIN)
    if has_closed:
        grid.add_row()
        add_heading(f"Closed {trace.closed_at(step):,}", CLOSED_HEADING)
    for entry in closed:
        add_entry(entry, "  ", FAINT)
    return rendered(grid, width, height)


def lists_width(steps: Steps) -> int:
    """A width for `lists` that stays the same throughout a search."""
    course, figures = steps.plan.course, len(steps.plan.rules.algorithm.figures)
    name = max(cell_len(label(steps, node)) for node in (course.start, *course.goals[:1]))
    return min(max(name, 12), 44) + 3 + figures * (5 if course.equal_costs else 6)


def lists_across(steps: Steps, step: int, width: int) -> Block:
    """The same lists as two lines, for a window with no room beside the picture."""
    opened = [
        f"{label(steps, entry.node)} {steps.figures(entry)}"
        for entry in steps.open_list(step, width // 4)
    ]
    closed = [label(steps, entry.node) for entry in steps.closed_list(step, width // 3)]
    return [
        *one_line(Text.assemble(("Open    ", OPEN_HEADING), ",  ".join(opened)), width),
        *one_line(Text.assemble(("Closed  ", CLOSED_HEADING), (", ".join(closed), FAINT)), width),
    ]
