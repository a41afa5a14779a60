"""A graph in the player: a diagram if it is small, a map of dots if it is large."""

from collections.abc import Iterable
from functools import cached_property
from math import isnan

from rich.text import Text

from mazesolver.graph.course import GraphCourse
from mazesolver.graph.graph import Graph
from mazesolver.search.job import Job
from mazesolver.view.drawing import Drawing
from mazesolver.view.graph import report
from mazesolver.view.graph.dot_map import DotMap
from mazesolver.view.graph.figure import map_figure, room_for, sketch_figure
from mazesolver.view.graph.positions import Positions, positions_of
from mazesolver.view.graph.sketch import MOST_NODES, Sketch, short_name, sketch
from mazesolver.view.graph.sketching import draw_sketch
from mazesolver.view.keyboard import Mouse
from mazesolver.view.keys import Key
from mazesolver.view.layout import Block, Runs, block
from mazesolver.view.looks import LOOKS
from mazesolver.view.picture import Picture, Shot
from mazesolver.view.styles import FAINT
from mazesolver.view.surface import Surface
from mazesolver.view.timeline import Timeline
from mazesolver.view.viewport import Size, Spot, Viewport, Zooms

# Each level of zoom doubles the size.
_CLOSEST_SKETCH, _CLOSEST_MAP = 3, 9


class GraphPicture(Picture[Timeline[GraphCourse]]):
    needs_lists = True

    def __init__(self, graph: Graph, job: Job[GraphCourse]) -> None:
        super().__init__(Timeline(job))
        self._graph, self._course = graph, job.plan.course
        # A large map stays where it is, since each move has it drawn anew.
        self._viewport = Viewport(follows=self._course.prepared.size <= MOST_NODES)
        self._sketch: Sketch | None = None
        self._sketched_at: Size | None = None

    def narrowest(self) -> int:
        return 76

    def subtitle(self) -> str:
        course = self._course
        goals = " or ".join(short_name(course, goal) for goal in course.goals[:3])
        return f"{super().subtitle()}, {short_name(course, course.start)} to {goals}"

    def legend(self) -> Text:
        line = Text()
        for state in ("open", "closed", "path"):
            line.append(LOOKS[state].mark, LOOKS[state].style).append(f" {state} ", FAINT)
        return line

    def keys(self, step: int) -> list[Key]:
        return self._viewport.keys()

    def point(self, mouse: Mouse) -> None:
        if mouse.wheel:
            self._viewport.zoom(mouse.wheel)

    def node_at(self, x: int, y: int) -> int | None:
        if self._sketch is None:
            return self._map.node_at(x, y)
        area = self._viewport.area
        return self._sketch.diagram.node_at(x + area.left, y + area.top)

    def draw(self, shot: Shot) -> Block:
        return block(self._lines(shot.step, Size(rows=shot.height, columns=shot.width)))

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        return self._lines(step, Size(rows=height, columns=width))

    def report(self, name: str) -> Iterable[Text]:
        return report.report(name, self.timeline.job, self._graph)

    def figure(self, step: int | None, *, small: bool) -> Drawing:
        drawn = self._sketched(room_for(self._course.prepared.size))
        if drawn is None:
            return map_figure(self.timeline, self._positions, step or 0)
        return sketch_figure(self.timeline, drawn, step or 0)

    @cached_property
    def _positions(self) -> Positions:
        return positions_of(self._course)

    @cached_property
    def _map(self) -> DotMap:
        return DotMap(self.timeline, self._positions)

    def _sketched(self, size: Size) -> Sketch | None:
        if self._sketched_at != size:
            self._sketch = sketch(self.timeline, self._positions, size.columns, size.rows)
            self._sketched_at = size
        return self._sketch

    def _lines(self, step: int, window: Size) -> list[Runs]:
        viewport = self._viewport
        zoom = 2 ** viewport.choose_level(viewport.zooms)
        size = Size(rows=window.rows * zoom, columns=window.columns * zoom)
        drawn = self._sketched(size)
        viewport.zooms = Zooms(closest=_CLOSEST_MAP if drawn is None else _CLOSEST_SKETCH)
        area = viewport.place(size, window, self._focus(step, size), by_pages=True)
        if drawn is None:
            return self._map.lines(step, area, zoom)
        surface = Surface(window.columns, window.rows, left=area.left, top=area.top)
        draw_sketch(surface, self.timeline, drawn, step)
        return surface.lines()

    def _focus(self, step: int, size: Size) -> Spot:
        node = self.timeline.current(step)
        if self._sketch is not None:
            x, y = self._sketch.diagram.centres[node]
            return y, x
        across, down = self._positions.x[node], self._positions.y[node]
        if isnan(across):
            across = down = 0.5
        return int(down * size.rows), int(across * size.columns)
