"""The maze as one who can remove walls sees it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazesolver.maze.exits import DOWN, RIGHT
from mazesolver.maze.grid import WALL, Grid
from mazesolver.search.arrays import Boxed
from mazesolver.search.space import INFINITY, NO_NODE, Heuristic, Space, make_move


@final
class ThroughWalls(Space):
    """Floor is free and a wall costs 1. Only diagonals that squeeze between walls open anything."""

    def __init__(self, grid: Grid, squeezes: bool) -> None:
        self._grid: Final = grid
        self._ways: Final[i64] = 8 if squeezes else 4
        super().__init__(grid.size, 8)

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        grid = self._grid
        row, column = grid.row(node), grid.column(node)
        count: i64 = 0
        for way in range(self._ways):
            if 0 <= row + DOWN[way] < grid.rows and 0 <= column + RIGHT[way] < grid.columns:
                offset = DOWN[way] * grid.stride + RIGHT[way]
                cost = 1.0 if grid.cells[node + offset] == WALL else 0.0
                self.write_move(count, make_move(offset), cost)
                count += 1
        return i64(0), count


def walls_among(grid: Grid, path: Boxed) -> vec[i32]:
    nodes: vec[i32] = path
    return vec[i32]([node for node in nodes if grid.cells[i64(node)] == WALL])


def nearest_of(reached: Boxed, distance: Heuristic) -> i64:
    """Of equally near nodes, the first in reading order."""
    nodes: vec[i32] = reached
    nearest, least = i64(NO_NODE), INFINITY
    for node in nodes:
        gap = distance.estimate(i64(node))
        if gap < least or (gap == least and i64(node) < nearest):
            nearest, least = i64(node), gap
    return nearest
