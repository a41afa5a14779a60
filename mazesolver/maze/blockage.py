"""Why a maze has no path, and the least that would give it one."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.maze.grid import WALL, Grid
from mazesolver.maze.heuristics import distance_to
from mazesolver.maze.moves import DOWN, RIGHT
from mazesolver.search.arrays import floats, ints
from mazesolver.search.best_first import BestFirst
from mazesolver.search.flood import run_to_end
from mazesolver.search.frontier import OLDEST
from mazesolver.search.space import END_OF_MOVES, INFINITY, Heuristic, Space
from mazesolver.search.strategy import Strategy
from mazesolver.search.workspace import Workspace


@final
class ThroughWalls(Space):
    """Floor is free and a wall costs 1. Diagonals open nothing, as they may not cut corners."""

    def __init__(self, grid: Grid) -> None:
        self._grid: Final = grid
        super().__init__(grid.size, ints(5), floats(5))

    def first_move(self, node: i64, parent: i64) -> i64:
        grid = self._grid
        row, column = grid.row(node), grid.column(node)
        count: i64 = 0
        for way in range(i64(4)):
            if 0 <= row + DOWN[way] < grid.rows and 0 <= column + RIGHT[way] < grid.columns:
                offset = DOWN[way] * grid.stride + RIGHT[way]
                self.offsets[count] = i32(offset)
                self.costs[count] = 1.0 if grid.cells[node + offset] == WALL else 0.0
                count += 1
        self.offsets[count] = END_OF_MOVES
        return 0


@final
class Blockage:
    """The cells that can be reached, the one nearest a goal, and the fewest walls to remove."""

    def __init__(self, grid: Grid, start: int, goals: list[int]) -> None:
        search = BestFirst(
            ThroughWalls(grid), Heuristic(), Strategy(ties=OLDEST), Workspace(grid.size)
        )
        search.begin([start], goals)
        run_to_end(search)
        self.walls: Final = vec[i32]([at for at in search.path() if grid.cells[i64(at)] == WALL])

        # What costs nothing was all closed before the first wall was crossed.
        self.reached = vec[i32]()
        self.nearest: i64 = start
        to_goal, least = distance_to(grid, goals, "manhattan"), INFINITY
        for node in range(grid.size):
            if search.table.cost_to(node) == 0.0:
                self.reached = append(self.reached, i32(node))
                if to_goal.estimate(node) < least:
                    self.nearest, least = node, to_goal.estimate(node)
