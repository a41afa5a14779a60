"""The maze as users of the library see it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, NamedTuple, TypeAlias

from mazesolver.errors import InputError
from mazesolver.maze.grid import FLOOR, WALL, Grid, check_size, grid_from_bytes
from mazesolver.maze.plan import MazePlan, Prepared
from mazesolver.search.options import Options

Cell: TypeAlias = tuple[int, int]
Place: TypeAlias = Cell | str  # a cell, or the character that marks it in a file

_TRUE_IS_WALL = bytes([FLOOR] + [WALL] * 255)


class Origin(NamedTuple):
    """How a maze's file was read."""

    notes: tuple[str, ...] = ()  # empty for the native form
    floor: str = " "  # how to draw plain floor when writing it back


class Maze:
    """A grid of walls and floor, with an optional start and goals. It never changes.

    Cells are `(row, column)` from 0. Make one with `load`, `parse`, `from_walls` or `generate`.
    """

    def __init__(
        self,
        grid: Grid,
        start: Cell | None = None,
        goals: Iterable[Cell] = (),
        origin: Origin = Origin(),
    ) -> None:
        self.grid = grid
        self.origin = origin
        self.prepared = Prepared(grid)
        self._start = None if start is None else grid.floor_node("start", start)
        self._goals = self._goal_nodes(goals)

    # Reading sits a layer above this module, so these import it only when called.

    @staticmethod
    def load(
        path: str | PathLike[str],
        *,
        wall: str | None = None,
        start: Place | None = None,
        goal: Place | None = None,
    ) -> Maze:
        """Read a maze file in any supported form. The options override what the file says."""
        from mazesolver.formats.markers import Overrides
        from mazesolver.formats.mazes import load_maze

        return load_maze(path, Overrides(wall, start, goal))

    @staticmethod
    def parse(
        text: str | bytes,
        *,
        wall: str | None = None,
        start: Place | None = None,
        goal: Place | None = None,
    ) -> Maze:
        """Read a maze from the text, or the bytes, of a file.

        >>> Maze.parse("s.x\\n..e").goals
        ((1, 2),)
        """
        from mazesolver.formats.markers import Overrides
        from mazesolver.formats.mazes import parse_maze

        return parse_maze(text, Overrides(wall, start, goal))

    @staticmethod
    def from_walls(walls: Any, *, start: Cell | None = None, goal: Cell | None = None) -> Maze:
        """Copy a maze from rows or a 2-D array, in which true is a wall."""
        if hasattr(walls, "__array_interface__") and hasattr(walls, "astype"):
            if len(walls.shape) != 2 or walls.dtype.kind not in "biuf":
                raise InputError("walls must be a 2-D array of booleans or numbers")
            rows, columns = walls.shape
            check_size(rows, columns)
            data = walls.astype(bool, copy=False).tobytes()
        else:
            data, rows, columns = _flatten(walls)
        if not data:
            raise InputError("a maze needs at least one cell")
        grid = grid_from_bytes(data, rows, columns, _TRUE_IS_WALL)
        return Maze(grid, start, () if goal is None else [goal])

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

    def cost(self, cell: Cell) -> int | None:
        """What it costs to enter `cell`, or None for a wall."""
        return self.grid.cells[self.grid.locate("cell", cell)] or None

    def __str__(self) -> str:
        """The maze in the native form."""
        from mazesolver.formats.native import draw, packed

        start = [] if self._start is None else [self._start]
        marks = [("e", packed(self._goals)), ("s", packed(start))]
        return draw(self.grid, self.origin.floor, marks)[:-1]

    def __repr__(self) -> str:
        return f"<Maze {self.rows} x {self.columns}>"

    def plan(self, start: Any, goal: Any, options: Options) -> MazePlan:
        """Set up a search. `goal` is one cell or several."""
        start_node = self._start if start is None else self.grid.floor_node("start", start)
        goals = self._goals
        if goal is not None:
            goals = (
                self._goal_nodes(goal)
                if _is_several(goal)
                else [self.grid.floor_node("goal", goal)]
            )
        if start_node is None:
            raise InputError("the maze has no start; mark one with s, or give --start ROW,COL")
        if not goals:
            raise InputError("the maze has no goal; mark one with e, or give --goal ROW,COL")
        return MazePlan(self.prepared, start_node, goals, options)

    def _goal_nodes(self, goals: Iterable[Cell]) -> list[int]:
        return sorted({self.grid.floor_node("goal", goal) for goal in goals})


def _is_several(goal: Any) -> bool:
    if isinstance(goal, tuple) and goal and isinstance(goal[0], int):
        return False
    has_items = hasattr(goal, "__len__") and not isinstance(goal, str)
    return has_items and all(hasattr(item, "__len__") for item in goal)


def _flatten(walls: Iterable[Sequence[object]]) -> tuple[bytes, int, int]:
    lines: list[bytes] = []
    try:
        for row in walls:
            if isinstance(row, str):
                raise InputError("walls must be true or false values; for text, use Maze.parse")
            lines.append(bytes(map(bool, row)))
            check_size(len(lines), len(lines[0]))
            if len(lines[-1]) != len(lines[0]):
                raise InputError(
                    f"row {len(lines) - 1} has {len(lines[-1])} cells but row 0 has {len(lines[0])}"
                )
    except TypeError:
        raise InputError("walls must be rows of true or false values") from None
    return b"".join(lines), len(lines), len(lines[0]) if lines else 0
