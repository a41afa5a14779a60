"""The search tree in characters: growing in the player, and whole in print."""

from collections.abc import Callable, Iterator

from rich.cells import cell_len
from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.search.steps import Steps
from mazesolver.search.trace import NO_ENTRY
from mazesolver.view import tree
from mazesolver.view.layout import Runs, as_text
from mazesolver.view.styles import ACCENT, FAINT, GOOD, NOTICE, STRONG
from mazesolver.view.surface import Surface, runs_width
from mazesolver.view.tree import Branch

STYLES = {
    "open": GOOD,
    "closed": ACCENT,
    "current": "bold reverse",
    "path": f"bold {NOTICE}",
    "replaced": f"strike {FAINT}",
    "over": FAINT,
}
REMARKS = {"open": "open", "replaced": "replaced", "over": "over the bound"}
MOST_PRINTED = 2000  # entries
type Face = Callable[[int], list[str]]  # the lines that stand for a node


def card(steps: Steps, face: Face, branch: Branch) -> list[Runs]:
    style = STYLES[branch.state]
    order = [(f"#{branch.order} ", STRONG)] if branch.order else []
    figures = (steps.figures(branch.entry), FAINT if branch.state != "path" else NOTICE)
    *lines, last = [[(line, style)] for line in face(branch.entry.node)]
    return [*lines, last, [*order, figures]] if lines else [[*order, *last], [figures]]


class TreeLayout:
    """Made for all the entries that a tree will have, so that none moves as it grows."""

    def __init__(self, steps: Steps, face: Face, entries: list[int] | range) -> None:
        self._steps, self._face, self.entries = steps, face, entries
        cards = [
            card(steps, face, branch)
            for branch in tree.branches(steps, entries, int(steps.trace.steps()), False)
        ]
        self.card_width = max((runs_width(line) for one in cards for line in one), default=1)
        self.pitch = max(map(len, cards), default=1) + 1
        self.places = tree.tidy_layout(entries, steps.trace.parent, self.card_width)
        self.width = max((x for x, _ in self.places.values()), default=0) + self.card_width
        levels = max((level for _, level in self.places.values()), default=0) + 1
        self.height = levels * self.pitch - 1

    def middle(self, entry: int) -> tuple[int, int]:
        """Of the top of its card."""
        x, level = self.places[entry]
        return x + self.card_width // 2, level * self.pitch

    def draw(self, surface: Surface, branches: list[Branch]) -> None:
        forks: dict[int, list[int]] = {}
        for branch in branches:
            x, y = self.middle(branch.entry.number)
            for down, line in enumerate(card(self._steps, self._face, branch)):
                surface.write_runs(x - runs_width(line) // 2, y + down, line)
            if branch.parent in self.places:
                forks.setdefault(branch.parent, []).append(x)
        for parent, ends in forks.items():
            x, y = self.middle(parent)
            left, right = min(x, *ends), max(x, *ends)
            marks = [
                "│┤├┼╵╯╰┴╷╮╭┬ ───"[
                    8 * (at != x) + 4 * (at not in ends) + 2 * (at < right) + (at > left)
                ]
                for at in range(left, right + 1)
            ]
            surface.write(left, y + self.pitch - 1, "".join(marks), FAINT)


class TreeView:
    def __init__(self, steps: Steps, face: Face) -> None:
        self._steps, self._face = steps, face
        self._layout: TreeLayout | None = None
        self._pan = (0, 0)
        self._corner = (0, 0)

    def pan(self, down: int, right: int) -> None:
        self._pan = self._pan[0] + 12 * right, self._pan[1] + 4 * down

    def follow(self) -> None:
        self._pan = (0, 0)

    def picture(self, step: int, solved: bool, width: int, height: int) -> list[Runs]:
        steps = self._steps
        entries = tree.drawn_entries(steps, step)
        if self._layout is None or self._layout.entries != entries:
            self._layout = TreeLayout(steps, self._face, entries)
        layout = self._layout
        x, y = layout.middle(int(steps.trace.taken[step - 1]) if step else 0) if entries else (0, 0)
        wanted = x - width // 2, y + min(2 * layout.pitch - 1, height) - height

        def side(room: int, size: int, at: int, pan: int) -> tuple[int, int]:
            if size <= room:
                return (size - room) // 2, 0
            at = max(0, min(at, size - room))
            moved = max(0, min(at + pan, size - room))
            return moved, moved - at

        sides = map(
            side, (width, height), (layout.width, layout.height), wanted, self._pan, strict=True
        )
        (left, pan_x), (top, pan_y) = sides
        self._pan, self._corner = (pan_x, pan_y), (left, top)
        surface = Surface(width, height, left, top)
        layout.draw(surface, tree.branches(steps, entries, step, solved))
        return surface.lines()

    def entry_at(self, x: int, y: int) -> int | None:
        layout, x, y = self._layout, x + self._corner[0], y + self._corner[1]
        for entry, (left, level) in layout.places.items() if layout else ():
            assert layout is not None
            if 0 <= x - left < layout.card_width and y // layout.pitch == level:
                return entry
        return None


def printed_tree(steps: Steps, face: Face, solved: bool, width: int) -> Iterator[Text]:
    """Top down where that fits, otherwise as an outline. Each bound has a tree of its own."""
    trace, step, room = steps.trace, 0, MOST_PRINTED
    total = int(trace.steps())
    while room > 0 and (step < total or step == total == 0):
        entries = tree.round_entries(steps, min(step + 1, total))
        while step < total and trace.entries_at(step + 1) <= entries.stop:
            step += 1
        if (bound := steps.bound(step)) is not None:
            yield Text(f"Bound {figure(bound)}", STRONG)
        branches = tree.branches(steps, entries[:room], step, solved and step == total)
        layout = TreeLayout(steps, face, entries) if len(entries) <= min(tree.WHOLE, room) else None
        if layout is not None and layout.width <= width:
            surface = Surface(layout.width, layout.height)
            layout.draw(surface, branches)
            yield from as_text(surface.lines())
        else:
            yield from _outline(steps, face, branches)
        yield Text()
        room -= len(entries)
        if total == 0:
            break
    if room < 0 or step < total:
        yield Text(f"Only the first {MOST_PRINTED:,} nodes of the tree are shown.", FAINT)


def _outline(steps: Steps, face: Face, branches: list[Branch]) -> Iterator[Text]:
    children: dict[int, list[Branch]] = {}
    for branch in branches:
        children.setdefault(branch.parent, []).append(branch)
    pending = [(root, "", "") for root in reversed(children.get(NO_ENTRY, []))]
    while pending:
        branch, lead, indent = pending.pop()
        below = children.get(branch.entry.number, [])
        first, *rest = face(branch.entry.node)
        style = STYLES[branch.state]
        remark = f"#{branch.order}" if branch.order else REMARKS.get(branch.state, "")
        figures = f"  {steps.figures(branch.entry)}  {remark}{' *' * (branch.state == 'path')}"
        yield Text.assemble((lead, FAINT), (first, style), (figures, FAINT))
        for line in rest:
            yield Text.assemble((indent.ljust(cell_len(lead)), FAINT), (line, style))
        for child in reversed(below):
            last = child is below[-1]
            pending.append(
                (child, indent + ("└ " if last else "├ "), indent + ("  " if last else "│ "))
            )
