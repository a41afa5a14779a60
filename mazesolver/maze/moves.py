"""Steps from a cell to its neighbours."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import WALL, Grid
from mazesolver.search.arrays import floats, ints
from mazesolver.search.space import END_OF_MOVES, NO_NODE, Space

# The square root of 2 to 30 binary places. Sums of it are exact, so equal routes really tie.
DIAGONAL: Final = 1518500250 / 1073741824

# A cell's exits are one bit a direction, in this order. Diagonals are named as on a keypad.
NAMES: Final = "URDL9317"
DOWN: Final = vec[i64]([-1, 0, 1, 0, -1, 1, 1, -1])
RIGHT: Final = vec[i64]([0, 1, 0, -1, 1, 1, -1, -1])
ROOM: Final = 9  # table entries for one set of exits: up to eight moves, and their end
NO_HEADING: Final = 4


def straight_exits(passable: vec[u8], node: i64, stride: i64) -> i64:
    up, down = i64(passable[node - stride]), i64(passable[node + stride])
    return up | i64(passable[node + 1]) << 1 | down << 2 | i64(passable[node - 1]) << 3


def diagonal_exits(passable: vec[u8], node: i64, stride: i64, straight: i64) -> i64:
    """A diagonal is open only if both cells beside it are: no cutting of corners."""
    above, below = node - stride, node + stride
    corners = i64(passable[above + 1]) | i64(passable[below + 1]) << 1
    corners |= i64(passable[below - 1]) << 2 | i64(passable[above - 1]) << 3
    return (corners & straight & (straight >> 1 | straight << 3)) << 4


def heading(offset: i64, stride: i64) -> i64:
    """The direction of one step, as its place in a 3 x 3 block read row by row."""
    down = i64(offset > 1) - i64(offset < -1)
    return 3 * down + (offset - down * stride) + 4


def _useful_exits(flat: bool) -> vec[u8]:
    """For each heading and set of exits, those that the parent has not already served better."""
    table = vec[u8]([0] * (9 * 256))
    for came in range(i64(9)):
        down, right = came // 3 - 1, came % 3 - 1
        needless: i64 = 0
        for way in range(i64(8)):
            beyond = abs(DOWN[way] + down) + abs(RIGHT[way] + right)  # steps from the parent
            if came != NO_HEADING and (beyond == 0 or (flat and beyond == 1)):
                needless |= 1 << way
        for exits in range(i64(256)):
            table[came * 256 + exits] = u8(exits & ~needless)
    return table


USEFUL_ON_FLAT: Final = _useful_exits(True)
USEFUL_ON_TERRAIN: Final = _useful_exits(False)


class GridMoves(Space):
    """Moves on a maze without terrain. The table is fixed, so searches can share it."""

    def __init__(self, grid: Grid, order: str, diagonal: bool) -> None:
        self.grid: Final = grid
        self._passable: Final = grid.passable
        self._stride: Final = grid.stride
        self._diagonal: Final = diagonal
        self._useful: Final = USEFUL_ON_TERRAIN if grid.has_terrain else USEFUL_ON_FLAT
        patterns: i64 = 256 if diagonal else 16
        offsets, costs = ints(patterns * ROOM, END_OF_MOVES), floats(patterns * ROOM)
        ways = vec[i64]([NAMES.index(name) for name in order + NAMES[4:]])
        for exits in range(patterns):
            move = exits * ROOM
            for way in ways:
                if exits >> way & 1:
                    offsets[move] = i32(DOWN[way] * grid.stride + RIGHT[way])
                    costs[move] = 1.0 if way < 4 else DIAGONAL
                    move += 1
        super().__init__(grid.size, offsets, costs)

    def first_move(self, node: i64, parent: i64) -> i64:
        exits = straight_exits(self._passable, node, self._stride)
        if self._diagonal:
            exits |= diagonal_exits(self._passable, node, self._stride, exits)
        came = i64(NO_HEADING) if parent == NO_NODE else heading(node - parent, self._stride)
        return i64(self._useful[came * 256 + exits]) * ROOM

    def holds(self, node: i64) -> bool:
        return self._passable[node] != WALL


@final
class TerrainMoves(GridMoves):
    """Moves that cost what the entered cell costs; `backward`, what the cell left costs."""

    def __init__(self, grid: Grid, order: str, diagonal: bool, backward: bool) -> None:
        super().__init__(grid, order, diagonal)
        self._lengths: Final = self.costs[:]
        self._backward: Final = backward

    def first_move(self, node: i64, parent: i64) -> i64:
        first = move = super().first_move(node, parent)
        while self.offsets[move] != END_OF_MOVES:
            entered = node if self._backward else node + i64(self.offsets[move])
            self.costs[move] = self._lengths[move] * float(self.grid.cells[entered])
            move += 1
        return first


def walking_cost(grid: Grid, path: vec[i32]) -> float:
    """The cost of a path, with the true square root of 2."""
    straight: i64 = 0
    diagonal: i64 = 0
    for step in range(1, len(path)):
        cost = i64(grid.cells[i64(path[step])])
        slanted = 1 - (heading(i64(path[step] - path[step - 1]), grid.stride) & 1)
        diagonal += cost * slanted
        straight += cost * (1 - slanted)
    return float(straight) + float(diagonal) * sqrt(2.0)
