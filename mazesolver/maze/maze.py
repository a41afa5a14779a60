"""The maze as users of the library see it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from mazesolver.errors import InputError, option
from mazesolver.files import FilePath
from mazesolver.maze.arrays import grid_from_cost_array, grid_from_wall_array
from mazesolver.maze.course import MazeCourse
from mazesolver.maze.grid import Cell, Grid, as_cell
from mazesolver.maze.movement import STRAIGHT, Movement
from mazesolver.maze.plan import plan_maze
from mazesolver.maze.prepared import Prepared
from mazesolver.maze.reading import native
from mazesolver.maze.reading.data import MazeData, Overrides, Place, is_several
from mazesolver.maze.reading.forms import load_maze, parse_maze
from mazesolver.numerals import tidy
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan
from mazesolver.text import LineRange

type Cells = Cell | Sequence[Cell]


class Maze:
    """A grid of walls and floor, with an optional start and goals. It never changes.

    Cells are `(row, column)` from 0. Make one with `load`, `parse`, `from_walls`, `from_costs`
    or `generate`.
    """

    def __init__(self, data: MazeData) -> None:
        if not isinstance(data, MazeData):
            raise InputError("make a maze with Maze.parse, load, from_walls or from_costs")
        self.data = data
        self.grid = grid = data.grid
        self.prepared = Prepared(grid, data.letters)
        self._start = None if data.start is None else self._node("start", data.start)
        self._goals = sorted({self._node("goal", goal) for goal in data.goals})

    @staticmethod
    def load(
        path: FilePath,
        *,
        wall: str | None = None,
        start: Place | None = None,
        goal: Place | Sequence[Place] | None = None,
        cost: Mapping[str, float] | None = None,
        lines: LineRange | None = None,
        encoding: str | None = None,
        threshold: int | None = None,
        cell: float | None = None,
    ) -> Maze:
        """Read a maze file in any supported form. The keywords override what the file says."""
        others = {"lines": lines, "encoding": encoding, "threshold": threshold, "cell": cell}
        return Maze(load_maze(path, Overrides.checked(wall, start, goal, cost, **others)))

    @staticmethod
    def parse(
        text: str | bytes,
        *,
        wall: str | None = None,
        start: Place | None = None,
        goal: Place | Sequence[Place] | None = None,
        cost: Mapping[str, float] | None = None,
        lines: LineRange | None = None,
        encoding: str | None = None,
        threshold: int | None = None,
        cell: float | None = None,
    ) -> Maze:
        """Read a maze from the text, or the bytes, of a file.

        >>> Maze.parse("s.x\\n..e").goals
        ((1, 2),)
        """
        others = {"lines": lines, "encoding": encoding, "threshold": threshold, "cell": cell}
        return Maze(parse_maze(text, Overrides.checked(wall, start, goal, cost, **others)))

    @staticmethod
    def from_walls(walls: object, *, start: Cell | None = None, goal: Cells | None = None) -> Maze:
        """Copy a maze from rows or a 2-D array, in which true is a wall."""
        return _with_ends(grid_from_wall_array(walls), start, goal)

    @staticmethod
    def from_costs(costs: object, *, start: Cell | None = None, goal: Cells | None = None) -> Maze:
        """Copy a maze from rows or a 2-D array of what it costs to enter each cell.

        Zero, a negative number, `inf` or `nan` is a wall.

        >>> Maze.from_costs([[1, 2.5, 0]]).cost((0, 1))
        2.5
        """
        return _with_ends(grid_from_cost_array(costs), start, goal)

    @property
    def rows(self) -> int:
        return self.grid.rows

    @property
    def columns(self) -> int:
        return self.grid.columns

    @property
    def start(self) -> Cell | None:
        return None if self._start is None else self.grid.cell(self._start)

    @property
    def goals(self) -> tuple[Cell, ...]:
        return tuple(map(self.grid.cell, self._goals))

    @property
    def read_as(self) -> tuple[str, ...]:
        """How its file was understood."""
        return tuple(self.data.notes)

    def cost(self, cell: Cell) -> float | None:
        """What it costs to enter `cell`, or None for a wall."""
        return tidy(self.grid.cost(self.grid.locate("cell", cell))) or None

    def __str__(self) -> str:
        """The maze in the native form, which `parse` reads back as the same maze."""
        return native.write(self.grid, self.start, self.goals, self.data.floor)

    def __repr__(self) -> str:
        return f"<Maze {self.rows} x {self.columns}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Maze, (self.data,)

    def plan(
        self, start: object, goal: object, options: Options, movement: Movement = STRAIGHT
    ) -> Plan[MazeCourse]:
        """Set up a search. `goal` is one cell or several."""
        node, goals = self.ends_for(start, goal)
        return plan_maze(
            self.layer_at(node), start=node, goals=goals, movement=movement, options=options
        )

    def layer_at(self, node: int) -> Prepared:
        """The grid on which one moves from this node: on a map with water, there are two."""
        return self.prepared if self.grid.cells[node] else self._other_prepared

    def ends_for(self, start: object, goal: object) -> tuple[int, list[int]]:
        """The nodes of these ends, or of the maze's own."""
        start_node = self._start if start is None else self._node("start", start)
        goals = self._goals if goal is None else self.nodes_of("goal", goal)
        if start_node is None:
            raise self._missing("start", "s")
        if not goals:
            raise self._missing("goal", "e")
        return start_node, goals

    def nodes_of(self, role: str, cells: object) -> list[int]:
        """The nodes of one cell or several."""
        if not is_several(cells):
            return [self._node(role, cells)]
        return sorted({self._node(role, cell) for cell in cells})

    def _missing(self, role: str, mark: str) -> InputError:
        if placement := self.data.placement:
            return InputError(
                f"the picture shows no {role}: {placement.missing};"
                f" give {option(role)} as ROW,COL in pixels"
            )
        return InputError(
            f"the maze has no {role}; mark one with {mark}, or give {option(role)} as ROW,COL"
        )

    def _node(self, role: str, cell: object) -> int:
        other = self.data.other_grid
        if other is not None and other.cells[node := other.locate(role, cell)]:
            return node
        return self.grid.floor_node(role, cell)

    @cached_property
    def _other_prepared(self) -> Prepared:
        assert self.data.other_grid is not None
        return Prepared(self.data.other_grid, self.data.letters)


class MazeWithMovement(NamedTuple):
    """How one may move is part of the problem, and not of the search."""

    maze: Maze
    movement: Movement

    def plan(self, start: object, goal: object, options: Options) -> Plan[MazeCourse]:
        return self.maze.plan(start, goal, options, self.movement)


def _with_ends(grid: Grid, start: Cell | None, goal: object) -> Maze:
    given = [] if goal is None else goal if is_several(goal) else [goal]
    goals = [as_cell("goal", cell) for cell in given]
    return Maze(MazeData(grid=grid, start=start, goals=goals))
