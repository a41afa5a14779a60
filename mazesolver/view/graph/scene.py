"""A graph in the player: a diagram if it is small, a map of dots if it is large."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from librt.vecs import vec
from rich.cells import cell_len
from rich.text import Text

from mazesolver.graph.course import GraphCourse
from mazesolver.view.drawing import Drawing
from mazesolver.view.graph import report
from mazesolver.view.graph.figure import ROOM, map_figure, sketch_figure
from mazesolver.view.graph.plot import BRAILLE, DOT_BITS, PATH_STYLE, Plot
from mazesolver.view.graph.positions import Positions, positions_of
from mazesolver.view.graph.sketch import Sketch, edge_states, node_states, short_name, sketch
from mazesolver.view.layout import Block, Runs, block, rendered
from mazesolver.view.scene import DIRECTIONS, EXPLAIN_KEYS, VIEW_KEYS, Scene
from mazesolver.view.styles import ACCENT, BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG
from mazesolver.view.surface import Surface
from mazesolver.view.timeline import Timeline

_FEW = 80  # nodes in view; up to here a map marks and names them all
_CLOSEST = 512
_LOOKS = {
    "unseen": ("○", FAINT),
    "closed": ("●", ACCENT),
    "open": ("◉", f"bold {GOOD}"),
    "path": ("◆", f"bold {NOTICE}"),
    "current": ("@", "bold reverse"),
}
_ROADS = {"": FAINT, "best": ACCENT, "path": PATH_STYLE}


class GraphScene(Scene):
    timeline: Timeline[GraphCourse]
    keys = (*EXPLAIN_KEYS, *VIEW_KEYS[:2], VIEW_KEYS[3])
    _zoom = 1.0
    _target = (0.5, 0.5)
    _corner = (0, 0)
    _sketch: tuple[object, Sketch | None] = (None, None)
    _plot: tuple[object, Plot] | None = None

    def shows_lists(self) -> bool:
        return True

    def narrowest_picture(self) -> int:
        return 76

    def title(self) -> Text:
        plan = self.timeline.plan
        goals = " or ".join(short_name(plan, goal) for goal in plan.course.goals[:3])
        return super().title().append(f", {short_name(plan, plan.course.start)} to {goals}", FAINT)

    def legend(self) -> Text:
        if self.shows_tree:
            return super().legend()
        names = ("open", "closed", "path")
        return Text.assemble(
            *(part for one in names for part in (_LOOKS[one], (f" {one} ", FAINT)))
        )

    def report(self) -> Iterable[Text]:
        return report.report(self.name, self.timeline.job, self.problem)

    def figure(self, step: int | None, small: bool = False) -> Drawing:
        drawn = self._sketched(*ROOM[self.timeline.plan.course.prepared.size > 12])
        if drawn is None:
            return map_figure(self.timeline, self._positions, step or 0)
        return sketch_figure(self.timeline, drawn, step)

    def picture(self, position: float, width: int, height: int) -> Block:
        lines = block(self._lines(int(position), width, height))
        drawn = self._sketch[1]
        if drawn and drawn.left_over:
            note = Text.assemble(("Also  ", FAINT), drawn.left_over)
            below = rendered(note, width, min(note.cell_len // max(width - 10, 1) + 1, height))
            return lines[: height - len(below)] + below
        return lines

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        return self._lines(step, width, height)

    def node_at(self, x: int, y: int) -> int | None:
        if self.shows_tree:
            return super().node_at(x, y)
        if drawn := self._sketch[1]:
            return drawn.diagram.node_at(x + self._corner[0], y + self._corner[1])
        plot = self._plot[1] if self._plot else None
        return plot and next((n for n in plot.in_view(_FEW) if plot.place(n) == (x, y)), None)

    def press(self, key: str, step: int) -> bool:
        (x, y), zoom = self._centre if key in DIRECTIONS else self._target, self._zoom
        if self.shows_tree or key in ("e", "t"):
            return super().press(key, step)
        if key in ("z", "x", "0"):
            factor = {"z": 2.0, "x": 0.5, "0": 0.0}[key]
            if zoom == 1 and (steps := self.timeline.steps):
                searched = self.timeline.searched(step)
                node = steps.taken(searched).node if searched else self.timeline.plan.course.start
                x, y = self._positions.x[node], self._positions.y[node]
            zoom = min(max(zoom * factor, 1.0), 8 if self._sketch[1] else _CLOSEST)
        elif key in DIRECTIONS:
            x, y = x + DIRECTIONS[key][1] / (4 * zoom), y + DIRECTIONS[key][0] / (4 * zoom)
        else:
            return False
        self._zoom, self._target = zoom, (x, y)
        return True

    @property
    def _centre(self) -> tuple[float, float]:
        """As near the target as keeps the window on the graph."""
        edge, (x, y) = 0.5 / self._zoom, self._target
        return max(edge, min(x, 1 - edge)), max(edge, min(y, 1 - edge))

    @cached_property
    def _positions(self) -> Positions:
        return positions_of(self.timeline.plan)

    def _sketched(self, width: int, height: int) -> Sketch | None:
        if self._sketch[0] != (width, height):
            self._sketch = (width, height), sketch(self.timeline, self._positions, width, height)
        return self._sketch[1]

    def _lines(self, step: int, width: int, height: int) -> list[Runs]:
        wide, high = int(width * self._zoom), int(height * self._zoom)
        drawn = self._sketched(wide, high)
        if drawn is None:
            return self._map(step, Surface(width, height)).lines()
        self._corner = (
            round(self._centre[0] * wide - width / 2),
            round(self._centre[1] * high - height / 2),
        )
        return self._diagram(drawn, step, Surface(width, height, *self._corner)).lines()

    def _diagram(self, drawn: Sketch, step: int, surface: Surface) -> Surface:
        diagram, kinds = drawn.diagram, edge_states(self.timeline, step)
        for kind, style in _ROADS.items():  # a character has one colour; the path goes on top
            dots: dict[tuple[int, int], int] = {}
            for road in diagram.roads:
                for x, y in road.curve if kinds.get(road.edge[:2], "") == kind else ():
                    cell = int(x // 2), int(y // 4)
                    dots[cell] = dots.get(cell, 0) | int(DOT_BITS[int(y % 4) * 2 + int(x % 2)])
            for cell, bits in dots.items():
                surface.write(*cell, BRAILLE[bits], style)
        for edge, _, arrow, label in diagram.roads:
            kind = kinds.get(edge[:2], "")
            if arrow:
                surface.write(*arrow[0], arrow[1], f"bold {_ROADS[kind] if kind else ''}".strip())
            if label:
                surface.write(*label, edge.weight, _ROADS[kind] if kind == "path" else PLAIN)
        for node, state in node_states(self.timeline, range(len(drawn.names)), step).items():
            (x, y), (wide, _) = diagram.centres[node], diagram.sizes[node]
            mark, style = _LOOKS[state]
            left, name = x - wide // 2, drawn.names[node]
            surface.write(left, y, " " * wide, style)
            parts = [
                (mark + " ", style),
                (name, style if state == "current" else self._name_style(node)),
            ]
            surface.write_runs(left + (wide - cell_len(name) - 2) // 2, y, parts)
            if h := drawn.estimates[node]:
                surface.write(left, y + 1, h.center(wide), FAINT)
        return surface

    def _map(self, step: int, surface: Surface) -> Surface:
        timeline, plan, positions = self.timeline, self.timeline.plan, self._positions
        key = surface.width, surface.height, self._zoom, self._centre, timeline.complete
        if self._plot is None or self._plot[0] != key:
            across, down = positions.spans(
                max(2 * surface.width - 12, 1), max(4 * surface.height - 5, 1)
            )
            view = (*self._centre, across * self._zoom, down * self._zoom)
            x, y, edges = (
                vec[float](positions.x),
                vec[float](positions.y),
                plan.course.prepared.edges,
            )
            self._plot = key, Plot(x, y, edges, surface.width, surface.height, view)
            if timeline.route:
                self._plot[1].lay_path(timeline.route.nodes)
        plot, searched, walked = self._plot[1], timeline.searched(step), timeline.walked(step)
        if timeline.job.trace:
            plot.note_search(timeline.job.trace, searched)
        surface.cells = [plot.row(line, searched, walked) for line in range(surface.height)]

        named = [
            n for n in (plan.course.start, *plan.course.goals[:_FEW], *plot.in_view(_FEW)) if n >= 0
        ]
        marked: Sequence[int] = named
        if timeline.steps and not walked:  # on a crowded map they would hide the path
            marked = named + [entry.node for entry in timeline.steps.open_list(searched, _FEW)]
        for node, state in node_states(timeline, marked, step).items():
            if place := plot.place(node):
                surface.write(*place, *_LOOKS[state])
        for at, node in enumerate(dict.fromkeys(named)):
            if place := plot.place(node):
                _name(surface, *place, short_name(plan, node), self._name_style(node), at < 2)
        return surface

    def _name_style(self, node: int) -> str:
        plan = self.timeline.plan
        return (
            f"bold {GOOD}"
            if node == plan.course.start
            else f"bold {BAD}"
            if node in plan.course.goals
            else STRONG
        )


def _name(surface: Surface, x: int, y: int, name: str, style: str, insist: bool) -> None:
    """Write a name beside a node, where it covers nothing; if one must `insist`, over roads."""
    size = cell_len(name)
    middle = max(0, min(x - size // 2, surface.width - size))
    spots = [(x + 2, y), (x - 1 - size, y), (middle, y - 1), (middle, y + 1)]
    spots += [(x + 2, y - 1), (x + 2, y + 1), (x - 1 - size, y - 1), (x - 1 - size, y + 1)]
    spots = [(a, b) for a, b in spots if 0 <= a <= surface.width - size and 0 <= b < surface.height]
    clear = [
        (left, line)
        for left, line in spots
        if all(mark == " " for mark, _ in surface.cells[line][max(left - 1, 0) : left + size + 1])
    ]
    spots.sort(key=lambda at: any(s == PATH_STYLE for _, s in surface.cells[at[1]][at[0] :][:size]))
    for spot in (clear or spots * insist)[:1]:
        surface.write(*spot, name, style)
