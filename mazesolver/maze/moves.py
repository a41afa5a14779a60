"""Steps from a cell to its neighbours."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import WALL, Grid
from mazesolver.search.arrays import floats
from mazesolver.search.space import NO_HINT, Space, grain_of, make_move

# The eight directions, or "ways". A set of them is one bit each. Diagonals are as on a keypad.
NAMES: Final = "URDL9317"
DOWN: Final = vec[i64]([-1, 0, 1, 0, -1, 1, 1, -1])
RIGHT: Final = vec[i64]([0, 1, 0, -1, 1, 1, -1, -1])


def is_floor(around: i64, down: i64, right: i64) -> i64:
    """1 or 0, for one of the cells in `Grid.around`."""
    return around >> (3 * right + down + 4) & 1


def _exit_table(walls_passed: i64) -> vec[u8]:
    """For each `Grid.around`, the ways out."""
    table = vec[u8]([0] * 512)
    for around in range(i64(512)):
        for way in range(i64(8)):
            beside = 2 - is_floor(around, DOWN[way], 0) - is_floor(around, 0, RIGHT[way])
            if is_floor(around, DOWN[way], RIGHT[way]) and (way < 4 or beside <= walls_passed):
                table[around] |= u8(1 << way)
    return table


_EXITS: Final[dict[int, vec[u8]]] = {}


def exit_table(walls_passed: int) -> vec[u8]:
    if walls_passed not in _EXITS:
        _EXITS[walls_passed] = _exit_table(walls_passed)
    return _EXITS[walls_passed]


def _worth_trying(came: i64, flat: bool) -> i64:
    """After a step this way, the ways that lead where the parent could not go as cheaply."""
    ways: i64 = 0
    for way in range(i64(8)):
        from_parent = abs(DOWN[way] + DOWN[came]) + abs(RIGHT[way] + RIGHT[came])
        ways |= i64(from_parent > i64(flat)) << way
    return ways


@final
class GridMoves(Space):
    """The table holds the moves for each set of exits. Searches can share it."""

    def __init__(
        self,
        grid: Grid,
        order: str,
        walls_passed: int,
        diagonal_cost: float,
        prunes: bool,
        backward: bool,
    ) -> None:
        """If it `prunes`, it leaves out moves that no search for the cheapest way would keep."""
        self._grid: Final = grid
        self._exits: Final = exit_table(walls_passed)
        self._exits_of: Final = vec[u8]([0] * grid.size)  # by node, once it has been expanded
        sets: i64 = 16 if walls_passed < 0 else 256
        self._counts: Final = vec[u8]([0] * sets)
        super().__init__(grid.size, 8 * sets)
        self.terrain, self.backward, self.mean_cost = grid.costs, backward, grid.mean_cost
        self.grain = grid.grain * (1.0 if walls_passed < 0 else grain_of(floats(1, diagonal_cost)))
        for name in order + NAMES[4:]:
            way: i64 = NAMES.index(name)
            hint = _worth_trying(way, not grid.has_terrain) if prunes else i64(NO_HINT)
            move = make_move(DOWN[way] * grid.stride + RIGHT[way], hint)
            for exits in range(sets):
                if exits >> way & 1:
                    index = 8 * exits + i64(self._counts[exits])
                    self.write_move(index, move, 1.0 if way < 4 else diagonal_cost)
                    self._counts[exits] += 1

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        exits = i64(self._exits_of[node])
        if exits == 0:
            self._exits_of[node] = self._exits[self._grid.around(node)]
            exits = i64(self._exits_of[node])
        exits &= hint
        return 8 * exits, 8 * exits + i64(self._counts[exits])

    def holds(self, node: i64) -> bool:
        return self._grid.cells[node] != WALL


def walking_cost(grid: Grid, path: vec[i32], diagonal_cost: float) -> float:
    """The cost of a path, with the diagonal's own cost and not the rounded one."""
    straight = diagonal = 0.0
    for step in range(1, len(path)):
        node, before = i64(path[step]), i64(path[step - 1])
        cost = grid.costs[node] if grid.has_terrain else 1.0
        down = grid.row(node) - grid.row(before)
        slanted = float(i32(down != 0) & i32(node - before != down * grid.stride))
        straight, diagonal = straight + (1.0 - slanted) * cost, diagonal + slanted * cost
    return straight + diagonal * diagonal_cost
