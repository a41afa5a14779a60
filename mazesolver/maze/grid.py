"""A maze's cells, laid out for searching."""

from operator import index
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from mazesolver.errors import InputError, quoted

WALL: Final = 0
FLOOR: Final = 1
MOST_CELLS: Final = 8192 * 8192
MARGIN: Final = 8
TO_PASSABLE: Final = bytes([WALL] + [FLOOR] * 255)


def check_size(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise InputError(
            f"the maze reaches {rows} x {columns}, over the limit of 8192 x 8192 cells in area"
        )


def as_cell(role: str, value: Any) -> tuple[int, int]:
    try:
        row, column = value
        return index(row), index(column)
    except (TypeError, ValueError):
        raise InputError(f"the {role} must be a row and a column, not {quoted(value)}") from None


def blank_cells(rows: i64, columns: i64) -> vec[u8]:
    """Cells for a `Grid` of this size, all wall."""
    return vec[u8]([0] * ((rows + 2) * (columns + 1) + 1))


@final
class Grid:
    """One byte a cell: `WALL`, or the cost of entering it. A cell's index is its node.

    A row of wall lies above and below, and a wall cell between rows, so that
    every cell has eight neighbours and no move needs to test for the edge.
    """

    def __init__(self, cells: vec[u8], rows: i64, columns: i64, has_terrain: bool) -> None:
        self.cells: Final = cells
        self.rows: Final = rows
        self.columns: Final = columns
        self.stride: Final = columns + 1
        self.size: Final = len(cells)
        self.has_terrain: Final = has_terrain
        self.passable: Final = (  # the same cells as 0 or 1
            vec[u8](bytes(memoryview(cells)).translate(TO_PASSABLE)) if has_terrain else cells
        )
        self._padded = b""
        # Dividing by the stride is slow; multiplying and shifting is exact for every node.
        self._shift: Final[i64] = 28 + int(self.stride).bit_length()
        self._inverse: Final = (1 << self._shift) // self.stride + 1

    def padded(self) -> bytes:
        """`passable` with a `MARGIN` of wall at each end, to be read a word at a time."""
        if not self._padded:
            self._padded = bytes(MARGIN) + memoryview(self.passable) + bytes(MARGIN)
        return self._padded

    def node(self, row: i64, column: i64) -> i64:
        return (row + 1) * self.stride + column + 1

    def row(self, node: i64) -> i64:
        return (node * self._inverse >> self._shift) - 1

    def column(self, node: i64) -> i64:
        return node - (self.row(node) + 1) * self.stride - 1

    def cell(self, node: i64) -> tuple[int, int]:
        return self.row(node), self.column(node)

    def locate(self, role: str, cell: object) -> i64:
        """The node of a cell that a user gave."""
        row, column = as_cell(role, cell)
        if not self.contains(row, column):
            raise InputError(
                f"the {role} {row},{column} is off the map, which has"
                f" rows 0 to {self.rows - 1} and columns 0 to {self.columns - 1}"
            )
        return self.node(row, column)

    def floor_node(self, role: str, cell: object) -> i64:
        node = self.locate(role, cell)
        if self.cells[node] == WALL:
            row, column = self.cell(node)
            raise InputError(f"the {role} {row},{column} is on a wall; choose a floor cell")
        return node

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < int(self.rows) and 0 <= column < int(self.columns)


def grid_from_bytes(data: bytes, rows: int, columns: int, costs: bytes) -> Grid:
    """A grid from one byte a cell, row after row; `costs` translates each byte to a cell."""
    cells = data.translate(costs)
    view = memoryview(cells)
    edge = bytes(columns + 1)
    lines = [view[start : start + columns] for start in range(0, rows * columns, columns)]
    padded = b"\0".join([memoryview(edge), *lines, memoryview(edge)])
    has_terrain = any(cost in cells for cost in range(2, max(costs) + 1))
    return Grid(vec[u8](padded), rows, columns, has_terrain)
