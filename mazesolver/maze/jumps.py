"""Jump point search: moves that skip every cell where no choice has to be made.

Of many equally short routes, only the one that takes its "sweeping" steps first is followed:
diagonal steps on an 8-way grid, vertical ones on a 4-way grid. A straight run then has to
turn only where it passes the end of a wall. See Harabor and Grastien, AAAI 2011.
"""

from typing import Final, final

from librt.strings import read_i8
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.maze.bitboards import Bitboards
from mazesolver.maze.corridors import Corridors
from mazesolver.maze.grid import Grid
from mazesolver.maze.moves import DOWN, RIGHT, exit_table, is_floor
from mazesolver.search.arrays import lowest_bit
from mazesolver.search.space import NO_HINT, NO_NODE, Space, hint_of, make_move, offset_of

# Sweeps pause here, so that a short query on open ground does not scan the whole map.
LONGEST_SWEEP: Final = 16
# A hint is the way in which a move ends. One along a corridor also has the way in which it began.
CORRIDOR: Final = 8


@final
class Jumps(Space):
    """Ways are numbered as in `moves`: 0 to 3 straight, 4 to 7 diagonal."""

    def __init__(
        self, grid: Grid, boards: Bitboards, goals: list[int], diagonal: bool, diagonal_cost: float
    ) -> None:
        self._grid: Final = grid
        self._boards: Final = boards
        self._corridors: Final = Corridors(grid, boards, goals)
        self._steps: Final = self._corridors.steps
        self._exits: Final = exit_table(0 if diagonal else -1)
        self._diagonal: Final = diagonal
        self._straight_cost: Final = grid.cheapest
        self._sweep_cost: Final = grid.cheapest * (diagonal_cost if diagonal else 1.0)
        self._count: i64 = 0
        super().__init__(grid.size, 16)
        self.mean_cost = 16.0 * grid.cheapest
        self.grain = 0.0 if diagonal else grid.grain

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        self._count = 0
        ways = self._ways_on(node, hint)
        while ways != 0:
            way = lowest_bit(ways)
            ways &= ways - 1
            if way >= 4 or (self._sweeps(way) and not self._corridors.begins(node, way)):
                self._sweep(node, way)
                continue
            end, length, last_way = self._corridors.follow(node, way)
            if end != NO_NODE and end != node:
                hint = way << 4 | CORRIDOR | last_way
                self._add(end - node, hint, float(i32(length)) * self._straight_cost)
        return i64(0), self._count

    def walk(self, start: i64, moves: vec[i64]) -> vec[i32]:
        path = vec[i32]([i32(start)], capacity=1024)
        for move in moves:
            end = start + offset_of(move)
            if hint_of(move) & CORRIDOR:
                path = self._corridors.walk(path, hint_of(move) >> 4, end)
            else:
                path = self._walk_sweep(path, start, end)
            start = end
        return path

    def _ways_on(self, node: i64, hint: i64) -> i64:
        """The directions worth trying, for one who came the way of `hint`."""
        around = self._grid.around(node)
        exits, way = i64(self._exits[around]), hint & 7
        if hint == NO_HINT:
            return exits
        if self._sweeps(way):
            one_side, other_side = self._sides(way)
            return exits & (1 << way | 1 << one_side | 1 << other_side)
        ways = 1 << way
        left, right = (way + 3) & 3, (way + 1) & 3
        # A turn is forced where a wall beside the run has just ended.
        ways |= (1 << left | 16 << left) * self._wall_behind(around, way, left)
        ways |= (1 << right | 16 << way) * self._wall_behind(around, way, right)
        return exits & ways

    def _wall_behind(self, around: i64, way: i64, side: i64) -> i64:
        return 1 - is_floor(around, DOWN[side] - DOWN[way], RIGHT[side] - RIGHT[way])

    def _sweeps(self, way: i64) -> bool:
        return way >= 4 if self._diagonal else way & 1 == 0

    def _sides(self, way: i64) -> tuple[i64, i64]:
        """The two straight ways in which a sweep looks."""
        return (way - 4, (way - 3) & 3) if self._diagonal else (i64(1), i64(3))

    def _sweep(self, origin: i64, way: i64) -> None:
        """What is seen to either side is a successor at once, so the turn is never opened."""
        boards, corridors = self._boards, self._corridors
        one, other = self._sides(way)
        node, cost, step = origin, 0.0, self._steps[way]
        one_place, other_place = boards.place(node, one), boards.place(node, other)
        one_step = boards.place(node + step, one) - one_place
        other_step = boards.place(node + step, other) - other_place
        cells = self._grid.cells
        one_side = self._steps[one] if self._diagonal else step  # a diagonal cuts no corner
        other_side = self._steps[other] if self._diagonal else step
        for _ in range(i64(LONGEST_SWEEP)):
            node, cost = node + step, cost + self._sweep_cost
            if corridors.goals.include(node):
                break
            one_place, other_place = one_place + one_step, other_place + other_step
            self._add_jump(node - origin, cost, one, corridors.jump(node, one, one_place))
            self._add_jump(node - origin, cost, other, corridors.jump(node, other, other_place))
            beside = read_i8(cells, node + one_side) & read_i8(cells, node + other_side)
            if beside & read_i8(cells, node + step) == 0:
                return
        else:
            node, cost = node + step, cost + self._sweep_cost
        self._add(node - origin, way, cost)

    def _add_jump(self, offset: i64, cost: float, way: i64, length: i64) -> None:
        self._add(
            offset + length * self._steps[way], way, cost + float(i32(length)) * self._straight_cost
        )
        self._count -= i64(length == 0)  # taking it back is quicker than a branch

    def _add(self, offset: i64, hint: i64, cost: float) -> None:
        self.write_move(self._count, make_move(offset, hint), cost)
        self._count += 1

    def _walk_sweep(self, path: vec[i32], node: i64, end: i64) -> vec[i32]:
        rows = self._grid.row(end) - self._grid.row(node)
        columns = self._grid.column(end) - self._grid.column(node)
        while rows != 0 or columns != 0:
            down = i64(rows > 0) - i64(rows < 0)
            right = i64(columns > 0) - i64(columns < 0) if self._diagonal or down == 0 else i64(0)
            rows, columns = rows - down, columns - right
            node += down * self._grid.stride + right
            path = append(path, i32(node))
        return path
