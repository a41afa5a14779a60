"""A maze in the player: zoom, pan, follow, values on the cells, and a cursor."""

from collections.abc import Sequence
from functools import cached_property

from mazesolver.maze.maze import Cell
from mazesolver.search.result import number_text
from mazesolver.search.space import INFINITY, NO_NODE
from mazesolver.search.steps import Entry
from mazesolver.view.maze import cell_states
from mazesolver.view.maze.painter import Painter
from mazesolver.view.maze.theme import Theme
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.viewport import CELLS, HALF_BLOCKS, Area, Zoom, area_around, whole_maze
from mazesolver.view.scene import Key, Scene
from mazesolver.view.text import FAINT, PLAIN, STRONG, Line, centre

VIEW_KEYS = (
    Key("z x", "zoom", "zoom in or out"),
    Key("w a s d", "pan", "pan, or move the cursor"),
    Key("f", "follow", "follow the search again"),
    Key("0", "", "show the whole maze"),
    Key("v", "values", "parent arrows, g, h or f on the cells"),
)
_DIRECTIONS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1), "up": (-1, 0), "down": (1, 0)}
_VALUES = ("", "parent", "g", "h", "f")
_ARROWS = "↖↑↗←·→↙↓↘"
_FOLLOWABLE_SPEED = 200  # steps a second; any faster, and a view that follows only flickers
_FOLLOWABLE_SCALE = 3  # unless it holds a good part of the maze


class MazeScene(Scene):
    timelines: Sequence[MazeTimeline]
    keys: Sequence[Key] = (
        Key("e", "explain", "the open list, and each step in words"),
        *VIEW_KEYS,
        Key("c", "cursor", "a cursor to inspect any cell"),
    )

    def __init__(
        self, name: str, timelines: Sequence[MazeTimeline], theme: Theme, explaining: bool
    ) -> None:
        super().__init__(name, timelines, explaining)
        self.timelines, self.theme, self.painter = timelines, theme, Painter(theme)
        self.shape = int(timelines[0].grid.rows), int(timelines[0].grid.columns)
        self._chosen_zoom: Zoom | None = None
        self._wants_whole = False
        self._centre: Cell | None = None  # None follows the search
        self._cursor: Cell | None = None
        self._value = ""
        # What was last drawn, which the keys start from.
        self._zoom = self._whole = CELLS
        self._area = Area(0, 0, 1, 1)

    def picture(self, position: float, width: int, height: int) -> list[Line]:
        return self.pane(self.timelines[0], int(position), width, height)

    def pane(self, timeline: MazeTimeline, step: int, width: int, height: int) -> list[Line]:
        self._whole = whole_maze(*self.shape, width, height)
        zoom = self._whole if self._wants_whole else self._chosen_zoom or self.natural_zoom()
        if zoom.scale > self._whole.scale:
            zoom = self._whole
        held = self._cursor or self._centre
        steady = self._centre is None or self._cursor is not None
        area = area_around(self.shape, zoom, width, height, held or timeline.focus(step), steady)
        self._zoom, self._area = zoom, area
        canvas = timeline.canvas(zoom.scale, step)
        if zoom.size:
            labels = self._labels(timeline, step, area, 2 * zoom.size)
            lines = self.painter.cells(canvas, area, zoom.size, labels, self._cursor)
        else:
            lines = self.painter.half_blocks(canvas, area)
        return centre(lines, width, height)

    def natural_zoom(self) -> Zoom:
        """The whole maze wherever that is legible, or where following would only flicker."""
        whole = self._whole
        if whole.scale == 1 or self._feature_size >= 2 * whole.scale:
            return whole
        if self.speed <= _FOLLOWABLE_SPEED:
            return CELLS
        return HALF_BLOCKS if whole.scale <= _FOLLOWABLE_SCALE else whole

    def status(self, step: int) -> Line:
        if self._cursor is None:
            return super().status(step)
        timeline = self.timelines[0]
        node = timeline.grid.node(*self._cursor)
        line: Line = [(timeline.plan.label(node), STRONG)]
        cost = timeline.grid.cells[node]
        if not cost:
            return [*line, (" wall", PLAIN)]
        line.append((f" costs {cost}," if timeline.grid.has_terrain else "", PLAIN))
        known = timeline.steps and timeline.steps.about(node, timeline.searched(step))
        if not known:
            h = timeline.plan.heuristic.estimate(node)
            return [
                *line,
                (f" not reached, h {'∞' if h == INFINITY else number_text(h, 2)}", PLAIN),
            ]
        entry, is_open = known
        figures = ", ".join(f"{name} {number_text(getattr(entry, name), 2)}" for name in "ghf")
        source = "" if entry.parent == NO_NODE else f", from {timeline.plan.label(entry.parent)}"
        return [*line, (f" {'open' if is_open else 'closed'}, {figures}{source}", PLAIN)]

    def legend(self) -> Line:
        named = [
            (cell_states.OPEN, "open"),
            (cell_states.CLOSED + cell_states.SHADES // 2, "closed"),
        ]
        if any(timeline.plan.algorithm == "jps" for timeline in self.timelines):
            named.append((cell_states.TRAIL, "jumped"))
        line: Line = [(f"showing {self._value}  ", STRONG)] if self._value else []
        if self._zoom.scale > 1 or self._zoom.magnification() > self._whole.magnification():
            scale = f"1:{self._zoom.scale} " if self._zoom.scale > 1 else ""
            line += [(scale, FAINT), ("z x", STRONG), (" zoom  ", FAINT)]
        for state, name in [
            *(named if self.timelines[0].steps else []),
            (cell_states.PATH, "path"),
        ]:
            line += [(self.theme.glyphs[state], self.theme.styles[state]), (f" {name} ", FAINT)]
        return line

    def press(self, key: str, step: int) -> bool:
        if key in ("z", "x"):
            self._set_zoom(self._zoom.closer() if key == "z" else self._zoom.farther(self._whole))
        elif key == "0":
            self._wants_whole, self._centre, self._cursor = True, None, None
        elif key == "f":
            if self._zoom == self._whole and self._zoom.scale > 1:
                self._set_zoom(HALF_BLOCKS)
            self._centre = self._cursor = None
        elif key == "v":
            self._value = _VALUES[(_VALUES.index(self._value) + 1) % len(_VALUES)]
            self._zoom_to_cells()
        elif key == "c":
            here = self._centre or self.timelines[0].focus(step)
            self._centre, self._cursor = self._cursor, None if self._cursor else here
            self._zoom_to_cells()
        elif key in _DIRECTIONS:
            self._move(*_DIRECTIONS[key])
        else:
            return super().press(key, step)
        return True

    def _set_zoom(self, zoom: Zoom) -> None:
        self._zoom = self._chosen_zoom = zoom
        self._wants_whole = False
        if not zoom.size and self._cursor:
            self._centre, self._cursor = self._cursor, None

    def _zoom_to_cells(self) -> None:
        if not self._zoom.size:
            self._set_zoom(CELLS)

    def _move(self, down: int, right: int) -> None:
        if self._cursor is not None:
            self._cursor = self._clamped(self._cursor[0] + down, self._cursor[1] + right)
            return
        area, scale = self._area, self._zoom.scale
        top = area.top + down * max(area.rows // 4, 1)
        left = area.left + right * max(area.columns // 4, 1)
        self._area = area._replace(top=top, left=left)
        middle = (top + area.rows // 2) * scale, (left + area.columns // 2) * scale
        self._centre = self._clamped(*middle)

    def _clamped(self, row: int, column: int) -> Cell:
        return max(0, min(row, self.shape[0] - 1)), max(0, min(column, self.shape[1] - 1))

    def _labels(self, timeline: MazeTimeline, step: int, area: Area, room: int) -> dict[Cell, str]:
        labels: dict[Cell, str] = {}
        if self._value and timeline.steps:
            ends = {timeline.plan.start, *timeline.plan.goals}
            for row in range(area.top, area.top + area.rows):
                for column in range(area.left, area.left + area.columns):
                    node = timeline.grid.node(row, column)
                    if timeline.grid.cells[node] and node not in ends:
                        known = timeline.steps.about(node, timeline.searched(step))
                        if known:
                            labels[row, column] = self._label(timeline, known[0], room)
        return labels

    def _label(self, timeline: MazeTimeline, entry: Entry, room: int) -> str:
        if self._value == "parent":
            (row, column), (to_row, to_column) = map(timeline.grid.cell, (entry.node, entry.parent))
            down, right = (
                (to_row > row) - (to_row < row),
                (to_column > column) - (to_column < column),
            )
            return _ARROWS[3 * down + right + 4]
        value = getattr(entry, self._value)
        for text in (number_text(value, 2), f"{value:.1f}", f"{value:.0f}"):
            if len(text) <= room:
                return text
        return "++"  # too long: zoom in

    @cached_property
    def _feature_size(self) -> float:
        """The mean length of a run of floor or of wall, along a sample of rows."""
        grid = self.timelines[0].grid
        rows = range(0, self.shape[0], self.shape[0] // 32 + 1)
        cells = memoryview(grid.passable)
        lines = [bytes(cells[grid.node(row, 0) : grid.node(row + 1, 0)]) for row in rows]
        return sum(map(len, lines)) / max(2 * sum(line.count(b"\1\0") for line in lines), 1)
