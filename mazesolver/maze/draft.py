"""A maze that is being drawn, with undo and redo by stroke."""

from collections.abc import Iterator
from typing import NamedTuple

from mazesolver.maze.grid import Cell, Grid, changed_grid, grid_from_codes
from mazesolver.maze.maze import Maze
from mazesolver.maze.reading.data import MazeData


class Ends(NamedTuple):
    start: Cell | None
    goals: tuple[Cell, ...]


class Change(NamedTuple):
    """What puts things back: the former costs of some cells, or a whole former grid."""

    ends: Ends
    costs: dict[int, float]
    grid: Grid | None = None
    origin: Maze | None = None  # comes with a grid


def blank_maze(rows: int, columns: int) -> Maze:
    grid = grid_from_codes(bytes(rows * columns), rows, columns, {0: 1.0})
    if columns == 1:
        return Maze(MazeData(grid=grid, start=(0, 0), goals=[(rows - 1, 0)], native=True))
    row, inset = rows // 2, columns // 6
    goals = [(row, columns - 1 - inset)]
    return Maze(MazeData(grid=grid, start=(row, inset), goals=goals, native=True))


def line_of_cells(first: Cell, last: Cell) -> Iterator[Cell]:
    """Each shares a side with the one before, so that not even a diagonal move gets through."""
    (row, column), rows, columns = first, abs(last[0] - first[0]), abs(last[1] - first[1])
    down = across = 0
    yield first
    while (row, column) != last:
        if (2 * across + 1) * rows < (2 * down + 1) * columns:
            across, column = across + 1, column + (1 if last[1] > column else -1)
        else:
            down, row = down + 1, row + (1 if last[0] > row else -1)
        yield row, column


class Draft:
    """Changes belong to one stroke until `end_stroke`. A cost of 0 is a wall."""

    def __init__(self, maze: Maze) -> None:
        self.origin = maze  # what the strokes are drawn on: the first maze, or its replacement
        self._floor = maze.data.floor
        self._grid, self.ends = maze.grid, Ends(maze.start, maze.goals)
        self._pending: dict[int, float] = {}  # a grid is copied once a frame, not once a cell
        self._maze: Maze | None = maze
        self._stroke: Change | None = None
        self._undo: list[Change] = []
        self._redo: list[Change] = []

    @property
    def maze(self) -> Maze:
        """The same object until something changes."""
        if self._maze is None:
            if self._pending:
                self._grid, self._pending = changed_grid(self._grid, self._pending), {}
            self._maze = Maze(MazeData(self._grid, *self.ends, floor=self._floor))
        return self._maze

    @property
    def shape(self) -> tuple[int, int]:
        return int(self._grid.rows), int(self._grid.columns)

    def cost(self, cell: Cell) -> float:
        node = self._grid.node(*cell)
        return self._pending.get(node, self._grid.cost(node))

    def is_end(self, cell: Cell) -> bool:
        return cell == self.ends.start or cell in self.ends.goals

    def paint(self, cell: Cell, cost: float) -> None:
        """The start and the goals are not painted over."""
        if not self.is_end(cell):
            self._set(cell, cost)

    def place_start(self, cell: Cell) -> None:
        if not self.is_end(cell):
            self._move(self.ends.start, cell, self.ends._replace(start=cell))

    def place_goal(self, cell: Cell, instead_of: Cell | None) -> None:
        if not self.is_end(cell):
            others = (goal for goal in self.ends.goals if goal != instead_of)
            self._move(instead_of, cell, self.ends._replace(goals=(*others, cell)))

    def remove_goal(self, cell: Cell) -> None:
        self._begin()
        self.ends = self.ends._replace(goals=tuple(g for g in self.ends.goals if g != cell))

    def replace(self, maze: Maze) -> None:
        self.end_stroke()
        self._undo.append(
            self._apply(
                Change(ends=Ends(maze.start, maze.goals), costs={}, grid=maze.grid, origin=maze)
            )
        )
        self._redo.clear()

    def end_stroke(self) -> None:
        if self._stroke is not None:
            self._undo.append(self._stroke)
            self._redo.clear()
        self._stroke = None

    def undo(self) -> bool:
        return self._step(self._undo, self._redo)

    def redo(self) -> bool:
        return self._step(self._redo, self._undo)

    def _step(self, source: list[Change], target: list[Change]) -> bool:
        self.end_stroke()
        if not source:
            return False
        target.append(self._apply(source.pop()))
        return True

    def _apply(self, change: Change) -> Change:
        """Returns the change that reverses it."""
        grid = self.maze.grid
        costs = {node: grid.cost(node) for node in change.costs}
        reverse = Change(self.ends, costs)
        if change.origin is not None:
            reverse, self.origin = reverse._replace(grid=grid, origin=self.origin), change.origin
        self._grid, self._pending = change.grid or grid, dict(change.costs)
        self.ends, self._maze = change.ends, None
        return reverse

    def _begin(self) -> Change:
        self._stroke, self._maze = self._stroke or Change(self.ends, {}), None
        return self._stroke

    def _set(self, cell: Cell, cost: float) -> None:
        if (before := self.cost(cell)) != cost:
            node = self._grid.node(*cell)
            self._begin().costs.setdefault(node, before)
            self._pending[node] = cost

    def _move(self, old: Cell | None, new: Cell, ends: Ends) -> None:
        """An end stands on plain floor; what it passes over in a drag comes back."""
        stroke = self._begin()
        if old is not None:
            self._set(old, stroke.costs.get(self._grid.node(*old), self.cost(old)))
        self._set(new, 1.0)
        self.ends = ends
