"""Steps from a cell to its neighbours."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.canonical import Canonical
from mazesolver.maze.exits import DOWN, NAMES, RIGHT, Exits
from mazesolver.maze.grid import WALL, Grid
from mazesolver.search.arrays import Boxed, floats
from mazesolver.search.rounding import as_decimal, grain_of, is_decimal
from mazesolver.search.space import NO_HINT, Space, make_move


def _worth_trying(came: i64, flat: bool) -> i64:
    """After a step this way, the ways that lead where the parent could not go as cheaply."""
    ways: i64 = 0
    for way in range(i64(8)):
        down, right = DOWN[way] + DOWN[came], RIGHT[way] + RIGHT[came]
        ways |= i64(down * down + right * right > i64(flat)) << way
    return ways


@final
class GridMoves(Space):
    """The table holds the moves for each set of exits. Searches can share it."""

    def __init__(
        self,
        grid: Grid,
        exits: Exits,
        *,
        order: str,
        diagonal_cost: float,
        prunes: bool,
        backward: bool,
        ordering: Canonical | None = None,
    ) -> None:
        """If it `prunes`, it leaves out moves that no search for the cheapest way would keep.

        With an `ordering` it leaves out more. That changes which way is found, but not its cost.
        """
        self._ordering: Final = ordering
        self._grid: Final = grid
        self._exits: Final = exits
        diagonal = exits.has_diagonals if ordering is None else ordering.diagonal
        sets: i64 = 256 if diagonal else 16
        self._counts: Final = vec[u8]([0] * sets)
        super().__init__(grid.size, 8 * sets)
        self.tolls, self.backward, self.mean_cost = grid.costs, backward, grid.mean_cost
        self.grain = grid.grain * (grain_of(floats(1, diagonal_cost)) if diagonal else 1.0)
        self.decimal = grid.decimal or is_decimal(diagonal_cost)
        for name in order + NAMES[4:]:
            way: i64 = NAMES.index(name)
            hint = _worth_trying(way, not grid.has_terrain) if prunes else i64(NO_HINT)
            move = make_move(exits.steps[way], hint if ordering is None else way)
            for ways in range(sets):
                if ways >> way & 1:
                    index = 8 * ways + i64(self._counts[ways])
                    self.write_move(index, move, 1.0 if way < 4 else diagonal_cost)
                    self._counts[ways] += 1

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        exits = self._exits.of(node)
        ways = exits & hint if self._ordering is None else self._ordering.ways_on(exits, hint)
        return 8 * ways, 8 * ways + i64(self._counts[ways])

    def holds(self, node: i64) -> bool:
        return self._grid.cells[node] != WALL


def walking_cost(grid: Grid, nodes: Boxed, diagonal_cost: float) -> float:
    """The cost of a path, with the diagonal's own cost and not the rounded one."""
    path: vec[i32] = nodes
    straight = diagonal = 0.0
    slants: i64 = 0
    for step in range(1, len(path)):
        offset = i64(path[step]) - i64(path[step - 1])
        offset = max(offset, -offset)
        slanted = i64(offset != 1) & i64(offset != grid.stride)
        slants += slanted
        if grid.has_terrain and slanted:
            diagonal = _sum(grid, diagonal, grid.costs[i64(path[step])])
        elif grid.has_terrain:
            straight = _sum(grid, straight, grid.costs[i64(path[step])])
    if not grid.has_terrain:
        straight, diagonal = float(len(path) - 1 - slants), float(slants)
    return as_decimal(straight + diagonal * diagonal_cost)


def _sum(grid: Grid, cost: float, more: float) -> float:
    return as_decimal(cost + more) if grid.decimal else cost + more
