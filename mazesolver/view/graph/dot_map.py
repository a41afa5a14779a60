"""A large graph as a map of dots, with as many marks and names as there is room for."""

from librt.vecs import vec
from rich.cells import cell_len

from mazesolver.graph.course import GraphCourse
from mazesolver.search.space import NO_NODE
from mazesolver.view.graph.plot import Plot
from mazesolver.view.graph.positions import Positions
from mazesolver.view.graph.sketch import short_name
from mazesolver.view.graph.states import name_style, node_states
from mazesolver.view.layout import Runs
from mazesolver.view.looks import LOOKS
from mazesolver.view.surface import Surface
from mazesolver.view.timeline import Timeline
from mazesolver.view.viewport import Area

_FEW = 80  # nodes in view; up to here a map marks and names them all


class DotMap:
    def __init__(self, timeline: Timeline[GraphCourse], positions: Positions) -> None:
        self._timeline, self._course, self._positions = timeline, timeline.plan.course, positions
        self._plot: Plot | None = None
        self._plotted_for: tuple[Area, int, bool] | None = None

    def node_at(self, x: int, y: int) -> int | None:
        if (plot := self._plot) is None:
            return None
        return next((node for node in plot.in_view(_FEW) if plot.place(node) == (x, y)), None)

    def lines(self, step: int, area: Area, zoom: int) -> list[Runs]:
        """`area` is part of a map that is `zoom` times as wide and high as it."""
        timeline, course, plot = self._timeline, self._course, self._plotted(area, zoom)
        searched, walked = timeline.searched(step), timeline.walked(step)
        if timeline.job.trace:
            plot.note_search(timeline.job.trace, searched)
        surface = Surface(area.columns, area.rows)
        surface.cells = [plot.row(line, searched, walked) for line in range(area.rows)]

        ends = [node for node in (course.start, *course.goals[:_FEW]) if node != NO_NODE]
        named = marked = list(dict.fromkeys(ends + plot.in_view(_FEW)))
        if timeline.steps and not walked:  # on a crowded map they would hide the path
            marked = named + [entry.node for entry in timeline.steps.open_list(searched, _FEW)]
        for node, state in node_states(timeline, marked, step).items():
            if place := plot.place(node):
                surface.write(*place, LOOKS[state].mark, LOOKS[state].style)
        for at, node in enumerate(named):
            name, place = short_name(course, node), plot.place(node)
            if place and (spot := _room_for(name, place, surface, insist=at < 2)):
                surface.write(*spot, name, name_style(course, node))
        return surface.lines()

    def _plotted(self, area: Area, zoom: int) -> Plot:
        wanted, positions = (area, zoom, self._timeline.complete), self._positions
        if self._plot is None or self._plotted_for != wanted:
            across, down = positions.spans(max(2 * area.columns - 12, 1), max(4 * area.rows - 5, 1))
            self._plotted_for = wanted
            self._plot = Plot(
                across=vec[float](positions.x),
                down=vec[float](positions.y),
                edges=self._course.prepared.edges,
                width=area.columns,
                height=area.rows,
                middle=(
                    (area.left / max(area.columns, 1) + 0.5) / zoom,
                    (area.top / max(area.rows, 1) + 0.5) / zoom,
                ),
                scale=(across * zoom, down * zoom),
            )
            if route := self._timeline.route:
                self._plot.lay_path(route.nodes)
        return self._plot


def _room_for(
    name: str, node: tuple[int, int], surface: Surface, *, insist: bool
) -> tuple[int, int] | None:
    """A place beside a node where its name covers nothing; if one must `insist`, only roads."""
    (x, y), size = node, cell_len(name)
    right, left, middle = x + 2, x - 1 - size, max(0, min(x - size // 2, surface.width - size))
    spots = [(right, y), (left, y), (middle, y - 1), (middle, y + 1)]
    spots += [(right, y - 1), (right, y + 1), (left, y - 1), (left, y + 1)]
    spots = [(a, b) for a, b in spots if 0 <= a <= surface.width - size and 0 <= b < surface.height]

    def is_clear(spot: tuple[int, int]) -> bool:
        with_margins = surface.cells[spot[1]][max(spot[0] - 1, 0) : spot[0] + size + 1]
        return all(mark == " " for mark, _ in with_margins)

    def covers_path(spot: tuple[int, int]) -> bool:
        covered = surface.cells[spot[1]][spot[0] : spot[0] + size]
        return any(style == LOOKS["path"].style for _, style in covered)

    otherwise = min(spots, key=covers_path, default=None) if insist else None
    return next(filter(is_clear, spots), otherwise)
