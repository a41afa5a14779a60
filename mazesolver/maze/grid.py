"""A maze's cells, laid out for searching."""

from array import array
from operator import index
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from mazesolver.errors import InputError, quoted
from mazesolver.numerals import HEAVIEST
from mazesolver.search.arrays import Boxed, floats
from mazesolver.search.rounding import grain_of, has_decimals
from mazesolver.search.space import INFINITY

type Cell = tuple[int, int]

WALL: Final = 0
FLOOR: Final = 1
MOST_CELLS: Final = 8192 * 8192


def check_size(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise InputError(
            f"the maze reaches {quoted(rows)[1:-1]} x {quoted(columns)[1:-1]},"
            " over the limit of 8192 x 8192 cells in area"
        )


def as_cell(role: str, value: Any) -> Cell:
    try:
        row, column = value
        return index(row), index(column)
    except TypeError, ValueError:
        raise InputError(f"the {role} must be a row and a column, not {quoted(value)}") from None


@final
class Grid:
    """One byte a cell, `WALL` or `FLOOR`. A cell's index is its node.

    A row of wall lies above and below, and a wall cell between rows, so that
    every cell has eight neighbours and no move needs to test for the edge.
    """

    def __init__(self, cells: bytes, rows: i64, columns: i64, terrain: Boxed) -> None:
        """`terrain` is empty, or has the cost of entering each cell, with 0 for a wall."""
        costs: vec[float] = terrain
        self.cells: Final = cells
        self.rows: Final = rows
        self.columns: Final = columns
        self.stride: Final = columns + 1
        self.size: Final[i64] = len(cells)
        cheapest, dearest, mean = _range_and_mean(costs)
        self.cheapest: Final = cheapest
        self.dearest: Final = dearest
        self.mean_cost: Final = mean
        self.has_terrain: Final = not cheapest == dearest == 1.0
        self.costs: Final = costs if self.has_terrain else floats(0)
        self.grain: Final = grain_of(self.costs)
        self.decimal: Final = has_decimals(self.costs, self.grain)
        # Dividing by the stride is slow; multiplying and shifting is exact for every node.
        self._shift: Final[i64] = 28 + int(self.stride).bit_length()
        self._inverse: Final = (1 << self._shift) // self.stride + 1

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.cells, self.rows, self.columns, array("d", self.costs))

    def node(self, row: i64, column: i64) -> i64:
        return (row + 1) * self.stride + column + 1

    def row(self, node: i64) -> i64:
        return (node * self._inverse >> self._shift) - 1

    def column(self, node: i64) -> i64:
        return node - (self.row(node) + 1) * self.stride - 1

    def cell(self, node: i64) -> Cell:
        return self.row(node), self.column(node)

    def cost(self, node: i64) -> float:
        """What it costs to enter a cell, or 0 for a wall."""
        return self.costs[node] if self.has_terrain else float(self.cells[node])

    def locate(self, role: str, cell: object) -> i64:
        """The node of a cell that a user gave."""
        row, column = as_cell(role, cell)
        if not self.contains(row, column):
            raise InputError(
                f"the {role} {quoted(row)[1:-1]},{quoted(column)[1:-1]} is off the map, which has"
                f" rows 0 to {self.rows - 1} and columns 0 to {self.columns - 1}"
            )
        return self.node(row, column)

    def floor_node(self, role: str, cell: object) -> i64:
        node = self.locate(role, cell)
        if self.cells[node] == WALL:
            row, column = self.cell(node)
            raise InputError(f"the {role} {row},{column} is on a wall", "choose a floor cell")
        return node

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < int(self.rows) and 0 <= column < int(self.columns)


def solid_grid(rows: int, columns: int) -> Grid:
    return Grid(bytes(_padded_size(rows, columns)), rows, columns, floats(0))


def grid_from_codes(codes: bytes, rows: int, columns: int, costs: dict[int, float]) -> Grid:
    """A grid from one byte a cell, row after row. A code that has no cost is a wall."""
    if any(cost != 1.0 for cost in costs.values()):
        table = vec[float]([costs.get(code, 0.0) for code in range(256)])
        values = vec[float]([table[i64(code)] for code in vec[u8](codes)])
        return grid_from_costs(values, rows, columns)
    view = memoryview(codes.translate(bytes([code in costs for code in range(256)])))
    lines = [view[start : start + columns] for start in range(0, rows * columns, columns)]
    edges = memoryview(bytes(columns + 1)), memoryview(bytes(columns + 2))
    return Grid(b"\0".join([edges[0], *lines, edges[1]]), rows, columns, floats(0))


def grid_from_costs(numbers: Boxed, rows: i64, columns: i64) -> Grid:
    """A grid from one number a cell, row after row. Any but a finite, positive one is a wall."""
    values: vec[float] = numbers
    size = _padded_size(rows, columns)
    cells, costs = vec[u8]([0] * size), floats(size)
    for row in range(rows):
        for column in range(columns):
            cost = values[row * columns + column]
            if 0.0 < cost < INFINITY:
                node = (row + 1) * (columns + 1) + column + 1
                cells[node], costs[node] = FLOOR, cost
    grid = Grid(bytes(memoryview(cells)), rows, columns, costs)
    if grid.dearest > HEAVIEST:
        raise InputError(f"a cost of {grid.dearest:g} is too large; the limit is 1e150")
    return grid


def changed_grid(grid: Grid, changes: dict[int, float]) -> Grid:
    """A copy in which some nodes have another cost; 0 makes a wall."""
    cells, costs = vec[u8](grid.cells), grid.costs[:]
    if not grid.has_terrain and any(cost not in (0.0, 1.0) for cost in changes.values()):
        costs = floats(grid.size)
        for at in range(grid.size):
            costs[at] = float(cells[at])
    for node, cost in changes.items():
        cells[node] = u8(cost > 0.0)
        if len(costs) > 0:
            costs[node] = cost
    return Grid(bytes(memoryview(cells)), grid.rows, grid.columns, costs)


def _padded_size(rows: i64, columns: i64) -> i64:
    return (rows + 2) * (columns + 1) + 2  # `Exits` reads one byte more than it needs


def _range_and_mean(costs: vec[float]) -> tuple[float, float, float]:
    cheapest, dearest, total = INFINITY, 0.0, 0.0
    floors: i64 = 0
    for cost in costs:
        if 0.0 < cost < cheapest or cost > dearest:
            cheapest, dearest = min(cheapest, cost), max(dearest, cost)
        total, floors = total + cost, floors + i64(cost > 0.0)
    return (cheapest, dearest, total / float(floors)) if floors else (1.0, 1.0, 1.0)


def _unpickled(cells: bytes, rows: int, columns: int, costs: array[float]) -> Grid:
    return Grid(cells, rows, columns, vec[float](costs))
