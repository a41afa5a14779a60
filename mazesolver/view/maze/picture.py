"""A maze in the player, with values on its cells and a cursor."""

from collections.abc import Iterable
from functools import cached_property, partial

from rich.text import Text

from mazesolver.maze.course import MazeCourse
from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.numerals import figure, number_text
from mazesolver.search.job import Job
from mazesolver.view.drawing import Drawing
from mazesolver.view.keyboard import Mouse
from mazesolver.view.keys import Action, Key, with_each
from mazesolver.view.layout import Block, Runs
from mazesolver.view.maze import cell_states, report, values
from mazesolver.view.maze.figure import maze_figure
from mazesolver.view.maze.overlay import Overlay
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.values import Value
from mazesolver.view.maze.window import Contents, MazeWindow
from mazesolver.view.maze.zoom import whole_maze
from mazesolver.view.picture import Picture, Shot
from mazesolver.view.styles import FAINT, STRONG, inert
from mazesolver.view.viewport import DIRECTIONS


class MazePicture(Picture[MazeTimeline]):
    def __init__(self, maze: Maze, job: Job[MazeCourse]) -> None:
        super().__init__(MazeTimeline(job))
        self._maze = maze
        self._value: Value | None = None

    @cached_property
    def window(self) -> MazeWindow:
        return MazeWindow(self.timeline.grid)

    def keys(self, step: int) -> list[Key]:
        return [
            Key(
                label="v",
                hint="values",
                meaning="parent arrows, g, h or f on the cells",
                actions={"v": self._next_value},
            ),
            *self.window.viewport.keys(),
            Key(
                label="c",
                hint="cursor",
                meaning="inspect any cell; so does a click",
                actions={"c": partial(self._toggle_cursor, step), **self._cursor_actions()},
                inspects=True,
            ),
        ]

    def point(self, mouse: Mouse) -> None:
        window = self.window
        cell = window.cell_at(mouse.x, mouse.y)
        if mouse.wheel:
            window.zoom_around(cell, mouse.wheel)
        elif mouse.action == "press":
            window.viewport.hold_still()
            window.cursor = None if mouse.right else cell

    def draw(self, shot: Shot) -> Block:
        timeline, value = self.timeline, self._value
        has_large_cells = whole_maze(*self.window.shape, shot.width, shot.height).size > 1
        if value is None and shot.explaining and has_large_cells:
            value = timeline.plan.rules.algorithm.figures[-1]
        contents = search_contents(timeline, shot.step, value)._replace(
            focus=timeline.focus(shot.step), speed=shot.speed
        )
        return self.window.picture(contents, shot.width, shot.height)

    def merit(self, width: int, height: int) -> float:
        return whole_maze(*self.window.shape, width, height).magnification()

    def narrowest(self) -> int:
        return min(self.window.shape[1] * 2, 50)

    def node_at(self, x: int, y: int) -> int | None:
        cell = self.window.cell_at(x, y)
        return None if cell is None else int(self.timeline.grid.node(*cell))

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        return report.still(self.timeline, step, width, height, palette)

    def report(self, name: str) -> Iterable[Text]:
        return report.report(name, self.timeline, self._maze)

    def figure(self, step: int | None, *, small: bool) -> Drawing:
        if self._overlay is not None:
            return self._overlay.figure(self.timeline, step or 0, small=small)
        return maze_figure(self.timeline, step or 0, small=small)

    def status(self, step: int) -> Text:
        cursor = self.window.cursor
        return super().status(step) if cursor is None else _about(self.timeline, cursor, step)

    def legend(self) -> Text:
        window, timeline, line = self.window, self.timeline, Text()
        if self._value:
            together = self._value != "parent" and values.shows_all(timeline, window.zoom)
            line.append(f"showing {'g+h over f' if together else self._value}  ", STRONG)
        if window.zoom.scale > 1:
            line.append(f"1:{window.zoom.scale} ", FAINT)
        if window.zoom.scale > 1 or window.zoom.magnification() > window.whole.magnification():
            line.append("z x", STRONG).append(" zoom  ", FAINT)
        named = {}
        if timeline.steps:
            named = {
                "open": cell_states.OPEN,
                "closed": cell_states.CLOSED + cell_states.SHADES // 2,
            }
            if timeline.plan.course.jumps:
                named["jumped"] = cell_states.TRAIL
        for name, state in (named | {"path": cell_states.PATH}).items():
            line.append(window.theme.glyphs[state], window.theme.styles[state])
            line.append(f" {name} ", FAINT)
        return line

    def _next_value(self) -> None:
        together = self._value in ("g", "h") and values.shows_all(self.timeline, self.window.zoom)
        self._value = None if together else values.value_after(self._value)
        self.window.show_cells()

    def _toggle_cursor(self, step: int) -> None:
        window = self.window
        here = window.middle() or self.timeline.focus(step)
        window.viewport.centre = window.share(window.cursor)
        window.cursor = None if window.cursor else here
        window.show_cells()

    def _cursor_actions(self) -> dict[str, Action]:
        """While there is a cursor, the keys that pan move it, and two others put it away."""
        window = self.window
        if window.cursor is None:
            return {}

        def without_cursor(action: Action) -> None:
            window.cursor = None
            action()

        leaving: dict[str, Action] = {"f": window.viewport.follow, "0": window.viewport.show_whole}
        return with_each(window.move_cursor, DIRECTIONS) | with_each(without_cursor, leaving)

    @cached_property
    def _overlay(self) -> Overlay | None:
        """For a maze that was read from a picture, unless that had one pixel a cell."""
        placement = self._maze.data.placement
        return Overlay(placement) if placement and placement.content else None


def search_contents(timeline: MazeTimeline, step: int, value: Value | None) -> Contents:
    has_numbers = value in ("g", "h", "f") and timeline.steps is not None
    return Contents(
        canvas_at=lambda scale: timeline.canvas(scale, step),
        labels_in=partial(values.value_labels, timeline, step, value),
        least_wide=values.room_needed(timeline) if has_numbers else 0,
    )


def _about(timeline: MazeTimeline, cell: Cell, step: int) -> Text:
    """What is known of a cell at a step."""
    grid, steps, label = timeline.grid, timeline.steps, timeline.plan.names.label
    node = grid.node(*cell)
    line = Text.assemble((inert(label(node)), STRONG))
    if not grid.cost(node):
        return line.append(" wall")
    if grid.has_terrain:
        line.append(f" costs {number_text(grid.cost(node))},")
    known = steps and steps.about(node, timeline.searched(step))
    if not (steps and known):
        h = timeline.estimate(node)
        return line.append(" not reached" if h is None else f" not reached, h {figure(h)}")
    line.append(" open" if known.is_open else " closed")
    for name in timeline.plan.rules.algorithm.figures:
        line.append(f", {name} {figure(getattr(known.entry, name))}")
    if parent := steps.parent(known.entry):
        line.append(f", from {inert(label(parent.node))}")
    return line
