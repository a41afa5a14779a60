"""A graph in the player: its map where it has coordinates, beside the open and closed lists."""

from mazesolver.graph.geometry import Positions
from mazesolver.graph.plan import GraphPlan
from mazesolver.search.job import Job
from mazesolver.search.result import number_text
from mazesolver.search.steps import Steps
from mazesolver.view.graph.plot import PATH_STYLE, Plot
from mazesolver.view.scene import Key, Scene, Timeline
from mazesolver.view.surface import Surface
from mazesolver.view.text import (
    ACCENT,
    BAD,
    FAINT,
    GOOD,
    NOTICE,
    PLAIN,
    STRONG,
    Line,
    centre,
    inert,
    shorten,
    text_width,
)

_FEW_NODES = 60  # up to here every node is marked and named
_LONGEST_LABEL = 16
_LOOKS = {
    "unseen": ("○", FAINT),
    "closed": ("●", ACCENT),
    "open": ("◉", f"bold {GOOD}"),
    "path": ("◆", f"bold {NOTICE}"),
    "current": ("@", "bold reverse"),
}


class GraphScene(Scene):
    keys = (Key("e", "explain", "each step in words"),)

    def __init__(self, name: str, job: Job, plan: GraphPlan, explaining: bool) -> None:
        self.timeline, self.plan = Timeline(job), plan
        super().__init__(name, [self.timeline], explaining)
        self._plot: tuple[tuple[int, int], Plot] | None = None
        self._path_laid = False

    def shows_lists(self) -> bool:
        return True

    def status(self, step: int) -> Line:
        return self.timeline.status(step, "leg")

    def legend(self) -> Line:
        if self.plan.prepared.positions is None:
            return []
        names = ("open", "closed", "path")
        return [span for name in names for span in (_LOOKS[name], (f" {name} ", FAINT))]

    def picture(self, position: float, width: int, height: int) -> list[Line]:
        steps, positions = self.timeline.steps, self.plan.prepared.positions
        assert steps is not None
        if positions is None or min(width, height) < 4:
            return self._way(steps, int(position), width, height)
        return self._map(steps, positions, int(position), width, height)

    def _path(self, step: int, limit: int) -> list[int]:
        """The last nodes of the path that are drawn at `step`."""
        result, end = self.timeline.job.result, self.timeline.walked(step) + 1
        if not (result and result.route and end > 1):
            return []
        return [int(node) for node in result.route.nodes[max(0, end - limit) : end]]

    def _way(self, steps: Steps, step: int, width: int, height: int) -> list[Line]:
        """With no map to draw: the best known way to the node in hand, leg by leg."""
        searched, limit = self.timeline.searched(step), max((height - 1) // 2, 1)
        nodes, title, look = self._path(step, limit), "The path", "path"
        backward = False
        if not nodes:
            taken = steps.taken(searched) if searched else None
            nodes = steps.way_to(taken, searched, limit) if taken else [self.plan.start]
            title, look, backward = (
                "The best way here so far",
                "closed",
                bool(taken and taken.backward),
            )
        space = self.plan.backward_space() if backward else self.plan.space
        lines: list[Line] = [[(title.ljust(min(30, width)), FAINT)], []]
        for at, node in enumerate(nodes):
            if at:
                lines.append([(f"│ {number_text(space.move_cost(nodes[at - 1], node))}", FAINT)])
            name = shorten(inert(self.plan.label(node)), 28)
            lines.append([_LOOKS[look], (f" {name}", STRONG if at == len(nodes) - 1 else PLAIN)])
        return centre(lines + [[]] * (height - len(lines)), width, height)

    def _map(
        self, steps: Steps, positions: Positions, step: int, width: int, height: int
    ) -> list[Line]:
        plan, timeline = self.plan, self.timeline
        if self._plot is None or self._plot[0] != (width, height):
            fresh = Plot(positions, plan.prepared.edges, width, height, min(3, width // 8))
            self._plot, self._path_laid = ((width, height), fresh), False
        plot, searched = self._plot[1], timeline.searched(step)
        plot.note_search(steps.trace, searched)
        if timeline.job.result and timeline.job.result.route and not self._path_laid:
            plot.lay_path(timeline.job.result.route.nodes)
            self._path_laid = True
        surface = Surface(width, height)
        taken: set[tuple[int, int]] = set()  # what no label may cover
        for y in range(height):
            cells = plot.row(y, searched, timeline.walked(step))
            surface.set_row(y, cells)
            if plan.space.size > _FEW_NODES:
                taken |= {(x, y) for x, (_, style) in enumerate(cells) if style == PATH_STYLE}

        states = self._states(steps, step)
        ends = {plan.start: f"bold {GOOD}", plan.goals[0]: f"bold {BAD}"}
        places = {node: at for node in (*ends, *states) if (at := plot.place(node))}
        named = {n: at for n, at in places.items() if n in ends or plan.space.size <= _FEW_NODES}
        taken |= {*named.values()}
        for node in states:
            if node in places:
                surface.write(*places[node], *_LOOKS[states[node]])
        for node, (x, y) in named.items():
            if node not in states:
                surface.write(x, y, "●", ends[node])
            style = ends.get(node) or (FAINT if states[node] == "unseen" else PLAIN)
            _name(surface, taken, x, y, shorten(inert(plan.label(node)), _LONGEST_LABEL), style)
        return surface.lines()

    def _states(self, steps: Steps, step: int) -> dict[int, str]:
        searched = self.timeline.searched(step)
        if self.plan.space.size <= _FEW_NODES:
            known = {node: steps.about(node, searched) for node in range(self.plan.space.size)}
            states = {
                node: "unseen" if about is None else "open" if about[1] else "closed"
                for node, about in known.items()
            }
            states |= dict.fromkeys(self._path(step, _FEW_NODES), "path")
        elif self.timeline.walked(step):
            states = {}  # on a crowded map they would hide the path
        else:
            states = {entry.node: "open" for entry in steps.open_list(searched, _FEW_NODES)}
        if searched and not self.timeline.walked(step):
            node = steps.taken(searched).node
            states.pop(node, None)  # so that it is drawn last, on top
            states[node] = "current"
        return states


def _name(
    surface: Surface, taken: set[tuple[int, int]], x: int, y: int, label: str, style: str
) -> None:
    """Write a label beside a node, wherever it covers no other node or label."""
    size = text_width(label)
    middle = max(0, min(x - size // 2, surface.width - size))
    beside = ((x + 2, y), (x - 1 - size, y))
    for left, line in ((middle, y - 1), (middle, y + 1), *beside, (middle, y - 2), (middle, y + 2)):
        cells = {(left + at, line) for at in range(-1, size + 1)}
        inside = 0 <= left <= surface.width - size and 0 <= line < surface.height
        if inside and taken.isdisjoint(cells):
            taken |= cells
            surface.write(left, line, label, style)
            return
