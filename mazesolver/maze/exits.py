"""The eight directions, and which of them lead out of a cell."""

from typing import Final, final

from librt.strings import read_u32_le
from librt.vecs import vec
from mypy_extensions import i64, u8

from mazesolver.maze.grid import Grid

# The directions, or "ways". A set of them is one bit each. Diagonals are as on a keypad, and
# diagonal `4 + way` lies clockwise of `way`.
NAMES: Final = "URDL9317"
DOWN: Final = vec[i64]([-1, 0, 1, 0, -1, 1, 1, -1])
RIGHT: Final = vec[i64]([0, 1, 0, -1, 1, 1, -1, -1])
STRAIGHT: Final = 0b1111


@final
class Exits:
    """The set of ways out of each cell, worked out when first asked for."""

    def __init__(self, grid: Grid, walls_passed: int) -> None:
        """A diagonal may pass that many walls; -1 allows no diagonals."""
        if walls_passed not in _TABLES:
            _TABLES[walls_passed] = _table(walls_passed)
        self.has_diagonals: Final = walls_passed >= 0
        self.steps: Final = vec[i64]([DOWN[way] * grid.stride + RIGHT[way] for way in range(8)])
        self._cells: Final = grid.cells
        self._stride: Final = grid.stride
        self._by_surroundings: Final = _TABLES[walls_passed]
        self._by_node: Final = vec[u8]([0] * grid.size)

    def of(self, node: i64) -> i64:
        exits = self._by_node[node]
        if exits == 0:
            exits = self._by_node[node] = self._by_surroundings[self._surroundings(node)]
        return i64(exits)

    def _surroundings(self, node: i64) -> i64:
        """The 3 x 3 cells about `node`, a bit each: down the left column, and so on rightward."""
        above = i64(read_u32_le(self._cells, node - self._stride - 1))
        level = i64(read_u32_le(self._cells, node - 1))
        below = i64(read_u32_le(self._cells, node + self._stride - 1))
        columns = above | level << 1 | below << 2
        return (columns & 0o7) | (columns >> 5 & 0o70) | (columns >> 10 & 0o700)


_TABLES: Final[dict[int, vec[u8]]] = {}


def _table(walls_passed: i64) -> vec[u8]:
    table = vec[u8]([0] * 512)
    for cells in range(i64(512)):
        for way in range(i64(8)):
            beside = 2 - _is_floor(cells, DOWN[way], 0) - _is_floor(cells, 0, RIGHT[way])
            if _is_floor(cells, DOWN[way], RIGHT[way]) and (way < 4 or beside <= walls_passed):
                table[cells] |= u8(1 << way)
    return table


def _is_floor(surroundings: i64, down: i64, right: i64) -> i64:
    return surroundings >> (3 * right + down + 4) & 1
