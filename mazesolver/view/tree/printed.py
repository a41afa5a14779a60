"""The whole search tree, in print."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.search.steps import Steps
from mazesolver.search.trace import NO_ENTRY
from mazesolver.view.layout import as_text
from mazesolver.view.looks import LOOKS
from mazesolver.view.styles import FAINT, STRONG
from mazesolver.view.surface import Surface
from mazesolver.view.tree.branches import WHOLE, Branch, branches, round_entries
from mazesolver.view.tree.layout import Face, TreeLayout

MOST_PRINTED = 2000  # entries


def printed_tree(steps: Steps, face: Face, *, solved: bool, width: int) -> Iterator[Text]:
    """Top down where that fits, otherwise as an outline. Each bound has a tree of its own."""
    trace, step, room = steps.trace, 0, MOST_PRINTED
    total = int(trace.steps())
    while room > 0 and (step < total or step == total == 0):
        entries = round_entries(steps, min(step + 1, total))
        while step < total and trace.entries_at(step + 1) <= entries.stop:
            step += 1
        if (bound := steps.bound(step)) is not None:
            yield Text(f"Bound {figure(bound)}", STRONG)
        shown = branches(steps, entries[:room], step, solved=solved and step == total)
        layout = TreeLayout(steps, face, entries) if len(entries) <= min(WHOLE, room) else None
        if layout is not None and layout.width <= width:
            surface = Surface(layout.width, layout.height)
            layout.draw(surface, shown)
            yield from as_text(surface.lines())
        else:
            yield from _outline(steps, face, shown)
        yield Text()
        room -= len(entries)
        if total == 0:
            break
    if room < 0 or step < total:
        yield Text(f"Only the first {MOST_PRINTED:,} nodes of the tree are shown.", FAINT)


def _outline(steps: Steps, face: Face, shown: list[Branch]) -> Iterator[Text]:
    children: dict[int, list[Branch]] = {}
    for branch in shown:
        children.setdefault(branch.parent, []).append(branch)
    pending = [(root, "", "") for root in reversed(children.get(NO_ENTRY, []))]
    while pending:
        branch, lead, indent = pending.pop()
        below = children.get(branch.entry.number, [])
        first, *rest = face(branch.entry.node)
        style = LOOKS[branch.state].style
        figures = f"  {steps.figures(branch.entry)}  {_remark(branch)}"
        yield Text.assemble((lead, FAINT), (first, style), (figures, FAINT))
        for line in rest:
            yield Text.assemble((indent.ljust(cell_len(lead)), FAINT), (line, style))
        for child in reversed(below):
            last = child is below[-1]
            pending.append(
                (child, indent + ("└ " if last else "├ "), indent + ("  " if last else "│ "))
            )


def _remark(branch: Branch) -> str:
    order = f"#{branch.order}" if branch.order else ""
    return f"{order} *" if branch.state == "path" else order or branch.state
