"""Drawing on the board: by keys at the cursor, and by the mouse."""

from collections.abc import Callable

from mazesolver.maze.draft import line_of_cells
from mazesolver.maze.grid import Cell
from mazesolver.view.editor.board import Board
from mazesolver.view.keyboard import Mouse
from mazesolver.view.viewport import Spot

WALL, FLOOR = 0.0, 1.0


class Pen:
    def __init__(self, board: Board) -> None:
        self._board, self._draft = board, board.draft
        self.brush = WALL
        self.is_down = False
        self._dragging: Callable[[Cell], None] | None = None
        self._last_cell: Cell | None = None

    @property
    def _cursor(self) -> Cell:
        cursor = self._board.window.cursor
        assert cursor is not None
        return cursor

    def move(self, direction: Spot) -> None:
        if self.is_down:
            self.draw_on(direction)
        else:
            self._board.window.move_cursor(direction)
            self._draft.end_stroke()

    def draw_on(self, direction: Spot) -> None:
        self._draft.paint(self._cursor, self.brush)
        self._board.window.move_cursor(direction)
        self._draft.paint(self._cursor, self.brush)

    def lower_or_lift(self) -> None:
        self.is_down = not self.is_down
        if self.is_down:
            self._draft.paint(self._cursor, self.brush)

    def toggle_wall(self) -> None:
        self.brush = WALL
        self.dab(FLOOR if self._draft.cost(self._cursor) == WALL else WALL)

    def lay_terrain(self, cost: float) -> None:
        self.brush = cost
        self.dab(cost)

    def dab(self, cost: float) -> None:
        self._draft.paint(self._cursor, cost)
        self._draft.end_stroke()

    def move_start(self) -> None:
        self._draft.place_start(self._cursor)
        self._draft.end_stroke()

    def move_nearest_goal(self) -> None:
        cell, goals = self._cursor, self._draft.ends.goals
        self._draft.place_goal(cell, min(goals, key=lambda goal: _apart(goal, cell), default=None))
        self._draft.end_stroke()

    def toggle_goal(self) -> None:
        if self._cursor in self._draft.ends.goals:
            self._draft.remove_goal(self._cursor)
        else:
            self._draft.place_goal(self._cursor, None)
        self._draft.end_stroke()

    def point(self, mouse: Mouse) -> None:
        window = self._board.window
        cell = window.cell_at(mouse.x, mouse.y, nearest=mouse.action == "drag")
        if mouse.wheel:
            window.zoom_around(cell, mouse.wheel)
            return
        if mouse.action == "press":
            self._draft.end_stroke()
            window.viewport.hold_still()
            self._last_cell = cell
            self._dragging = None if cell is None else self._tool(cell, erases=mouse.right)
        if self._dragging and cell is not None:
            for passed in line_of_cells(self._last_cell or cell, cell):
                self._dragging(passed)
            self._last_cell = window.cursor = cell
        if mouse.action == "release":
            self.end_drag()

    def end_drag(self) -> None:
        if self._dragging:
            self._draft.end_stroke()
        self._dragging = None

    def _tool(self, cell: Cell, *, erases: bool) -> Callable[[Cell], None]:
        """What a drag that begins here does to each cell that it passes."""
        draft = self._draft
        if erases:
            if cell in draft.ends.goals and len(draft.ends.goals) > 1:
                draft.remove_goal(cell)
            return lambda passed: draft.paint(passed, FLOOR)
        if cell == draft.ends.start:
            return draft.place_start
        if cell in draft.ends.goals:
            others = set(draft.ends.goals) - {cell}
            return lambda passed: draft.place_goal(passed, min(set(draft.ends.goals) - others))
        return lambda passed: draft.paint(passed, self.brush)


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
