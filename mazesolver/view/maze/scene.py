"""A maze in the player: zoom, pan, follow, values on the cells, and a cursor."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from rich.text import Text

from mazesolver.numerals import figure, number_text
from mazesolver.search.job import Job
from mazesolver.view.drawing import Drawing
from mazesolver.view.frame import Key
from mazesolver.view.keyboard import Mouse
from mazesolver.view.layout import Block, Runs
from mazesolver.view.maze import cell_states, report, values
from mazesolver.view.maze.figure import maze_figure
from mazesolver.view.maze.overlay import Overlay
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.viewport import whole_maze
from mazesolver.view.maze.window import MazeWindow
from mazesolver.view.scene import DIRECTIONS, EXPLAIN_KEYS, VIEW_KEYS, Scene
from mazesolver.view.styles import FAINT, STRONG, inert

VALUES_KEY = Key("v", "values", "parent arrows, g, h or f on the cells")


class MazeScene(Scene):
    timeline: MazeTimeline
    keys: Sequence[Key] = (
        *EXPLAIN_KEYS,
        VALUES_KEY,
        Key("i", "edit", "open this maze in the editor"),
        *VIEW_KEYS,
        Key("c", "cursor", "inspect any cell; so does a click"),
    )
    value = ""

    @cached_property
    def window(self) -> MazeWindow:
        return MazeWindow(self.timeline.grid)

    def timeline_of(self, job: Job[Any]) -> MazeTimeline:
        return MazeTimeline(job)

    def picture(self, position: float, width: int, height: int) -> Block:
        timeline, window, step = self.timeline, self.window, int(position)
        value = self.value
        if self.explaining and not value and whole_maze(*window.shape, width, height).size > 1:
            value = timeline.plan.rules.algorithm.figures[-1]
        numbers = value in ("g", "h", "f") and timeline.steps is not None
        window.speed, window.least_wide = self.speed, values.room_needed(timeline) * numbers
        return window.picture(
            lambda scale: timeline.canvas(scale, step),
            lambda area, zoom: values.value_labels(timeline, step, value, area, zoom),
            timeline.focus(step),
            width,
            height,
        )

    def merit(self, width: int, height: int) -> float:
        return whole_maze(*self.window.shape, width, height).magnification()

    def narrowest_picture(self) -> int:
        return min(self.window.shape[1] * 2, 50)

    def node_at(self, x: int, y: int) -> int | None:
        if self.shows_tree:
            return super().node_at(x, y)
        cell = self.window.cell_at(x, y)
        return None if cell is None else int(self.timeline.grid.node(*cell))

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        return report.still(self.timeline, step, width, height, palette)

    def report(self) -> Iterable[Text]:
        return report.report(self.name, self.timeline, self.problem)

    def figure(self, step: int | None, small: bool = False) -> Drawing:
        if self._overlay is not None:
            return self._overlay.figure(self.timeline, step, small)
        return maze_figure(self.timeline, step, small)

    def status(self, step: int) -> Text:
        timeline, cursor = self.timeline, self.window.cursor
        if cursor is None or self.shows_tree:
            return super().status(step)
        node, label = timeline.grid.node(*cursor), timeline.plan.names.label
        line = Text.assemble((inert(label(node)), STRONG))
        if not (cost := timeline.grid.cost(node)):
            return line.append(" wall")
        line.append(f" costs {number_text(cost)}," * timeline.grid.has_terrain)
        known = timeline.steps and timeline.steps.about(node, timeline.searched(step))
        if not known:
            h = timeline.estimate(node)
            return line.append(" not reached" + ("" if h is None else f", h {figure(h)}"))
        (entry, is_open), names = known, timeline.plan.rules.algorithm.figures
        figures = ", ".join(f"{name} {figure(getattr(entry, name))}" for name in names)
        parent = timeline.job.steps.parent(entry)
        source = "" if parent is None else f", from {inert(label(parent.node))}"
        return line.append(f" {'open' if is_open else 'closed'}, {figures}{source}")

    def legend(self) -> Text:
        if self.shows_tree:
            return super().legend()
        window, timeline, line = self.window, self.timeline, Text()
        if self.value:
            together = self.value != "parent" and values.shows_all(timeline, window.zoom)
            line.append(f"showing {'g+h over f' if together else self.value}  ", STRONG)
        if window.zoom.scale > 1 or window.zoom.magnification() > window.whole.magnification():
            line.append(f"1:{window.zoom.scale} " * (window.zoom.scale > 1), FAINT)
            line.append("z x", STRONG).append(" zoom  ", FAINT)
        named = {cell_states.OPEN: "open", cell_states.CLOSED + cell_states.SHADES // 2: "closed"}
        named |= {cell_states.TRAIL: "jumped"} if timeline.plan.course.jumps else {}
        for state, name in ((named if timeline.steps else {}) | {cell_states.PATH: "path"}).items():
            line.append(window.theme.glyphs[state], window.theme.styles[state])
            line.append(f" {name} ", FAINT)
        return line

    def press(self, key: str, step: int) -> bool:
        window = self.window
        if key == "i":
            self.wants_editor = True
        elif self.shows_tree or key in ("e", "t"):
            return super().press(key, step)
        elif key in ("z", "x"):
            window.zoom_by(key == "z")
        elif key == "0":
            window.cursor = None
            window.show_whole()
        elif key == "f":
            window.follow()
        elif key == "v":
            self._next_value()
        elif key == "c":
            here = window.centre or self.timeline.focus(step)
            window.centre, window.cursor = window.cursor, None if window.cursor else here
            window.show_cells()
        elif key in DIRECTIONS:
            (window.move_cursor if window.cursor else window.pan)(*DIRECTIONS[key])
        else:
            return False
        return True

    def point(self, mouse: Mouse) -> None:
        window = self.window
        cell = window.cell_at(mouse.x, mouse.y)
        if self.shows_tree:
            super().point(mouse)
        elif mouse.action.startswith("wheel"):
            window.zoom_by(mouse.action == "wheel up", cell)
        elif mouse.action == "press":
            window.hold_still()
            window.cursor = None if mouse.right else cell

    def _next_value(self) -> None:
        together = self.value in ("g", "h") and values.shows_all(self.timeline, self.window.zoom)
        following = values.VALUES[(values.VALUES.index(self.value) + 1) % len(values.VALUES)]
        self.value = "" if together else following
        self.window.show_cells()

    @cached_property
    def _overlay(self) -> Overlay | None:
        """For a maze that was read from a picture, unless that had one pixel a cell."""
        placement = self.problem.data.placement
        return Overlay(placement) if placement and placement.content else None
