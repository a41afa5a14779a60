"""Building one pattern table, by breadth-first search outward from the goal."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8, u32

from mazesolver.puzzle.board import Board
from mazesolver.puzzle.slides import EXITS, NO_CELL, neighbour_table
from mazesolver.search.arrays import ints


@final
class PatternSearch:
    """The fewest moves of a group's own tiles that bring them home, from everywhere.

    The other tiles move for free, so what matters of the blank is only the region that
    the group's tiles leave it. A region is a set of cells, one bit each. An entry of the
    table is the group's cells, written as the digits of one number.
    """

    def __init__(self, shape: Board, homes: list[int], blank: int) -> None:
        self._cells: Final[i64] = len(shape.tiles)
        self._columns: Final[i64] = shape.columns
        self._exits: Final = neighbour_table(shape, "URDL")
        self._powers: Final = vec[i64]([len(shape.tiles) ** at for at in range(len(homes))])
        left_edge = sum(1 << cell for cell in range(0, len(shape.tiles), shape.columns))
        self._not_left: Final[i64] = ~left_edge
        self._not_right: Final[i64] = ~(left_edge << (shape.columns - 1))
        size: i64 = len(shape.tiles) ** len(homes)
        self.table: Final = vec[u8]([0] * size)
        self.filled: i64 = 0
        self._regions_seen: Final = ints(size)
        self._places: Final = vec[i64]([0] * len(homes))
        self._depth: i64 = 0
        self._layer = vec[i64]()  # each an entry, above a region
        self._next_layer = vec[i64]()
        self._done: i64 = 0
        entry = sum(home * len(shape.tiles) ** at for at, home in enumerate(homes))
        self._reach(entry, blank, sum(1 << home for home in homes))

    def advance(self, budget: i64) -> bool:
        """Work through `budget` states; False once there are none left."""
        for _step in range(budget):
            if self._done == len(self._layer):
                if len(self._next_layer) == 0:
                    return False
                self._layer, self._next_layer = self._next_layer, vec[i64]()
                self._done = 0
                self._depth += 1
            state = self._layer[self._done]
            self._done += 1
            self._expand(state >> 32, state & 0xFFFFFFFF)
        return True

    def _expand(self, entry: i64, region: i64) -> None:
        places = self._places
        taken: i64 = 0
        digits = u32(entry)
        for tile in range(len(places)):
            places[tile] = i64(digits % u32(self._cells))
            digits //= u32(self._cells)
            taken |= 1 << places[tile]
        for tile in range(len(places)):
            cell = places[tile]
            at = cell * EXITS
            while self._exits[at] != NO_CELL:
                target = i64(self._exits[at])
                at += 1
                if region >> target & 1:
                    moved = entry + (target - cell) * self._powers[tile]
                    if i64(self._regions_seen[moved]) >> cell & 1 == 0:
                        self._reach(moved, cell, taken ^ (1 << cell) ^ (1 << target))

    def _reach(self, entry: i64, blank: i64, taken: i64) -> None:
        free = ((1 << self._cells) - 1) & ~taken
        region: i64 = 0
        grown = 1 << blank
        while grown != region:
            region = grown
            sideways = (region << 1 & self._not_left) | (region >> 1 & self._not_right)
            grown = (region | sideways | region << self._columns | region >> self._columns) & free
        if self._regions_seen[entry] == 0:
            self.table[entry] = u8(self._depth)
            self.filled += 1
        self._regions_seen[entry] |= i32(region)
        self._next_layer = append(self._next_layer, entry << 32 | region)
