"""Asks for the ends that a picture does not show."""

from functools import cache

from rich.text import Text

from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.view import screen
from mazesolver.view.frame import Key, body_top, frame
from mazesolver.view.keyboard import ARROWS, Event, Mouse
from mazesolver.view.layout import Block
from mazesolver.view.maze.timeline import bare_canvas
from mazesolver.view.maze.window import MazeWindow
from mazesolver.view.styles import FAINT, NOTICE, STRONG, inert

KEYS = (
    Key("click", "place", ""),
    Key("arrows enter", "place", ""),
    Key("z x", "zoom", ""),
    Key("q", "quit", ""),
)


class Picker:
    def __init__(self, name: str, maze: Maze) -> None:
        self.maze, self._name, self._window = maze, name, MazeWindow(maze.grid)
        self._window.speed = float("inf")
        self._canvas = cache(bare_canvas)
        self._quitting, self._top = False, 0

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

        def body(width: int, height: int) -> Block:
            return self._window.picture(
                lambda scale: self._canvas(self.maze, scale), lambda *_: {}, (0, 0), width, height
            )

        return frame((width, height), body, lambda: (title, Text()), lambda: (asked, Text()), KEYS)

    def handle(self, event: Event) -> None:
        window = self._window
        if isinstance(event, Mouse):
            cell = window.cell_at(event.x, event.y - self._top)
            if event.action.startswith("wheel"):
                window.zoom_by(event.action == "wheel up", cell)
            elif event.action == "press" and cell:
                self._place(cell)
        elif event in ARROWS:
            window.cursor = (
                window.cursor or window.centre or (window.shape[0] // 2, window.shape[1] // 2)
            )
            window.move_cursor(*ARROWS[event])
        elif event == "enter" and window.cursor:
            self._place(window.cursor)
        elif event in ("z", "x"):
            window.zoom_by(event == "z")
        self._quitting = event in ("q", "escape")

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
