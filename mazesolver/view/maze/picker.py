"""Asks for the ends that a picture does not show."""

from functools import cache

from rich.text import Text

from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.view import screen
from mazesolver.view.frame import body_top, frame
from mazesolver.view.keyboard import ARROWS, Event, Mouse
from mazesolver.view.keys import Key, press, with_each
from mazesolver.view.layout import Block
from mazesolver.view.maze.timeline import bare_canvas
from mazesolver.view.maze.window import Contents, MazeWindow
from mazesolver.view.styles import FAINT, NOTICE, STRONG, inert
from mazesolver.view.viewport import Spot


class Picker:
    def __init__(self, name: str, maze: Maze) -> None:
        self.maze, self._name, self._window = maze, name, MazeWindow(maze.grid)
        self._canvas = cache(bare_canvas)
        self._quitting, self._top = False, 0

    def keys(self) -> list[Key]:
        by_arrows = with_each(self._move, ARROWS) | {"enter": self._place_at_cursor}
        zooming = with_each(self._window.viewport.zoom, {"z": 1, "x": -1})
        quitting = dict.fromkeys(("q", "escape"), self._quit)
        return [
            Key(label="click", hint="place", meaning="place the end there", actions={}),
            Key(label="arrows enter", hint="place", meaning="move, and place", actions=by_arrows),
            Key(label="z x", hint="zoom", meaning="zoom in or out", actions=zooming),
            Key(label="q", hint="quit", meaning="quit", actions=quitting),
        ]

    @property
    def over(self) -> bool:
        return self._quitting or (self.maze.start is not None and bool(self.maze.goals))

    def tick(self, seconds: float) -> bool:
        return False

    def frame(self, width: int, height: int) -> Block:
        self._top, role = body_top(height), "start" if self.maze.start is None else "goal"
        asked = Text.assemble(
            (f"The picture does not show the {role}. Click it.", f"bold {NOTICE}")
        )
        title = Text.assemble(
            (self._name, STRONG), ("  " + inert("; ".join(self.maze.read_as)), FAINT)
        )

        contents = Contents(canvas_at=lambda scale: self._canvas(self.maze, scale))
        return frame(
            (width, height),
            body=lambda width, height: self._window.picture(contents, width, height),
            title=lambda: (title, Text()),
            status=lambda: (asked, Text()),
            keys=self.keys(),
        )

    def handle(self, event: Event) -> None:
        if not isinstance(event, Mouse):
            press(self.keys(), event)
            return
        cell = self._window.cell_at(event.x, event.y - self._top)
        if event.wheel:
            self._window.zoom_around(cell, event.wheel)
        elif event.action == "press" and cell:
            self._place(cell)

    def _quit(self) -> None:
        self._quitting = True

    def _move(self, direction: Spot) -> None:
        window = self._window
        middle = window.shape[0] // 2, window.shape[1] // 2
        window.cursor = window.cursor or window.middle() or middle
        window.move_cursor(direction)

    def _place_at_cursor(self) -> None:
        if self._window.cursor:
            self._place(self._window.cursor)

    def _place(self, cell: Cell) -> None:
        """On the nearest floor within the character that was clicked."""
        grid, data, reach = self.maze.grid, self.maze.data, self._window.zoom.scale
        around = sorted(
            (down * down + right * right, self._window.clamped(cell[0] + down, cell[1] + right))
            for down in range(-reach, reach + 1)
            for right in range(-reach, reach + 1)
        )
        if floor := next((near for _, near in around if grid.cells[grid.node(*near)]), None):
            self.maze = Maze(
                data._replace(start=floor) if data.start is None else data._replace(goals=[floor])
            )


def with_picked_ends(name: str, maze: Maze) -> Maze:
    screen.run(picker := Picker(name, maze))
    return picker.maze
