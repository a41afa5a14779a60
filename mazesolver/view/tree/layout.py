"""The search tree in characters."""

from collections.abc import Callable, Sequence

from mazesolver.search.steps import Steps
from mazesolver.view.layout import Runs
from mazesolver.view.looks import LOOKS
from mazesolver.view.styles import FAINT, NOTICE, STRONG
from mazesolver.view.surface import Surface, runs_width
from mazesolver.view.tree.branches import Branch, branches
from mazesolver.view.tree.tidy import tidy_layout

type Face = Callable[[int], list[str]]  # the lines that stand for a node

# The levels of zoom.
CARDS, NAMES, MARKS = 0, -1, -2
# By the sides that a line leaves by: up, down, left and right.
_JOINTS = {
    "ud": "│", "udl": "┤", "udr": "├", "udlr": "┼", "ul": "╯", "ur": "╰", "ulr": "┴",
    "dl": "╮", "dr": "╭", "dlr": "┬", "lr": "─",
}  # fmt: skip


class TreeLayout:
    """Made for all the entries that a tree will have, so that none moves as it grows."""

    def __init__(self, steps: Steps, face: Face, entries: Sequence[int], zoom: int = CARDS) -> None:
        self._steps, self._face, self._zoom = steps, face, zoom
        whole = branches(steps, entries, int(steps.trace.steps()), solved=False)
        cards = [self._card(branch) for branch in whole]
        self.card_width = max((runs_width(line) for one in cards for line in one), default=1)
        self.pitch = max(map(len, cards), default=1) + 1
        self.places = tidy_layout(entries, steps.trace.parent, self.card_width)
        self.width = max((x for x, _ in self.places.values()), default=0) + self.card_width
        levels = max((level for _, level in self.places.values()), default=0) + 1
        self.height = levels * self.pitch - 1

    def middle(self, entry: int) -> tuple[int, int]:
        """The column and line of the middle of the top of its card."""
        x, level = self.places[entry]
        return x + self.card_width // 2, level * self.pitch

    def entry_at(self, x: int, y: int) -> int | None:
        for entry, (left, level) in self.places.items():
            if 0 <= x - left < self.card_width and y // self.pitch == level:
                return entry
        return None

    def draw(self, surface: Surface, shown: list[Branch]) -> None:
        forks: dict[int, list[int]] = {}
        for branch in shown:
            x, y = self.middle(branch.entry.number)
            for down, line in enumerate(self._card(branch)):
                surface.write_runs(x - runs_width(line) // 2, y + down, line)
            if branch.parent in self.places:
                forks.setdefault(branch.parent, []).append(x)
        for parent, children in forks.items():
            x, y = self.middle(parent)
            surface.write(min(x, *children), y + self.pitch - 1, _fork(x, children), FAINT)

    def _card(self, branch: Branch) -> list[Runs]:
        look = LOOKS[branch.state]
        if self._zoom == MARKS:
            return [[(look.mark or "·", look.style)]]
        name = [[(line, look.style)] for line in self._face(branch.entry.node)]
        if self._zoom == NAMES:
            return name
        order = [(f"#{branch.order} ", STRONG)] if branch.order else []
        figures = (self._steps.figures(branch.entry), NOTICE if branch.state == "path" else FAINT)
        return [*name, [*order, figures]] if len(name) > 1 else [[*order, *name[0]], [figures]]


def _fork(parent: int, children: list[int]) -> str:
    """The line that joins a parent's column to those of its children."""
    left, right = min(parent, *children), max(parent, *children)
    joints = []
    for at in range(left, right + 1):
        sides = {"u": at == parent, "d": at in children, "l": at > left, "r": at < right}
        joints.append(_JOINTS["".join(side for side, is_used in sides.items() if is_used)])
    return "".join(joints)
