"""Jump point search: the canonical ordering, in moves that skip every cell where no choice arises.

See Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", AAAI 2011.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.maze.bitboards import Bitboards
from mazesolver.maze.canonical import canonical
from mazesolver.maze.corridors import Corridors
from mazesolver.maze.exits import Exits
from mazesolver.maze.grid import Grid
from mazesolver.search.arrays import count_at_most, lowest_bit, packed
from mazesolver.search.goals import goals_of
from mazesolver.search.rounding import is_decimal
from mazesolver.search.space import NO_NODE, Space, hint_of, make_move, offset_of

# Sweeps pause here, so that a short query on open ground does not scan the whole map.
LONGEST_SWEEP: Final = 64
# A hint is the way in which a move ends. One along a corridor also has the way in which it began.
CORRIDOR: Final = 8
FAR: Final = (1 << 40) - 1


@final
class Jumps(Space):
    """Ways are numbered as in `exits`: 0 to 3 straight, 4 to 7 diagonal."""

    def __init__(
        self,
        grid: Grid,
        exits: Exits,
        boards: Bitboards,
        corridors: Corridors,
        goals: list[int],
        diagonal: bool,
        diagonal_cost: float,
    ) -> None:
        self._grid: Final = grid
        self._exits: Final = exits
        self._steps: Final = exits.steps
        self._boards: Final = boards
        self._goals: Final = goals_of(goals)
        self._corridors: Final = corridors
        places = vec[i32]([i32(boards.place(goal, way)) for way in range(4) for goal in goals])
        self._goal_places: Final = places if len(goals) == 1 else packed(sorted(map(int, places)))
        self._longest_jump: Final = max(grid.rows, grid.columns)
        self._diagonal: Final = diagonal
        self._ordering: Final = canonical(diagonal)
        self._straight_cost: Final = grid.cheapest
        self._sweep_cost: Final = grid.cheapest * (diagonal_cost if diagonal else 1.0)
        self._count: i64 = 0
        super().__init__(grid.size, 40)
        self.mean_cost = 32.0 * grid.cheapest
        self.grain = 0.0 if diagonal else grid.grain
        self.decimal = grid.decimal or is_decimal(diagonal_cost)

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        self._count = 0
        ways = self._ordering.ways_on(self._exits.of(node), hint)
        while ways != 0:
            way = lowest_bit(ways)
            ways &= ways - 1
            if way < 4 and self._corridors.holds(node + self._steps[way]):
                self._add_corridor(node, way)
            elif self._ordering.sweeps(way):
                self._add_sweep(node, way)
            else:
                self._add_jump(0, 0.0, way, self._jump(way, self._boards.place(node, way)))
        return i64(0), self._count

    def _jump(self, way: i64, place: i64) -> i64:
        """How many steps lead straight to a goal or a jump point; 0 if a wall comes first."""
        goals = len(self._goal_places)
        index = way if goals == 4 else min(count_at_most(self._goal_places, place), goals - 1)
        to_goal = (i64(self._goal_places[index]) - place) & FAR  # one that lies behind is far ahead
        if self._boards.sees_jump_point(place):
            return min(self._boards.run(place), to_goal)
        if to_goal < self._longest_jump and to_goal < self._boards.run(place):
            return to_goal
        return 0

    def _add_corridor(self, origin: i64, way: i64) -> None:
        length, last, end = self._corridors.follow(origin, self._steps[way], self._goals)
        if end != NO_NODE:
            last_way = i64(last == 1) + 2 * i64(last > 1) + 3 * i64(last == -1)
            cost = float(i32(length)) * self._straight_cost
            self._add(end - origin, way << 4 | CORRIDOR | last_way, cost)

    def _add_sweep(self, origin: i64, way: i64) -> None:
        """What is seen to either side is a successor at once, so the turn is never opened."""
        one, other = self._ordering.sides(way)
        node, cost, step = origin, 0.0, self._steps[way]
        one_place, other_place = self._boards.place(node, one), self._boards.place(node, other)
        one_step, other_step = self._boards.step(way, one), self._boards.step(way, other)
        last = origin + LONGEST_SWEEP * step
        while self._exits.of(node) >> way & 1:
            node, cost = node + step, self.add(cost, self._sweep_cost)
            if node == last or self._goals.include(node):
                self._add(node - origin, way, cost)
                return
            one_place, other_place = one_place + one_step, other_place + other_step
            self._add_jump(node - origin, cost, one, self._jump(one, one_place))
            self._add_jump(node - origin, cost, other, self._jump(other, other_place))

    def _add_jump(self, offset: i64, cost: float, way: i64, length: i64) -> None:
        if length > 0:
            cost += float(i32(length)) * self._straight_cost
            self._add(offset + length * self._steps[way], way, cost)

    def _add(self, offset: i64, hint: i64, cost: float) -> None:
        self.write_move(self._count, make_move(offset, hint), cost)
        self._count += 1

    def walk(self, start: i64, moves: vec[i64]) -> vec[i32]:
        path = vec[i32]([i32(start)], capacity=512)
        for move in moves:
            end = start + offset_of(move)
            if hint_of(move) & CORRIDOR:
                path = self._corridors.walk(path, start, self._steps[hint_of(move) >> 4], end)
            else:
                path = self._walk_sweep(path, start, end)
            start = end
        return path

    def _walk_sweep(self, path: vec[i32], node: i64, end: i64) -> vec[i32]:
        grid = self._grid
        rows, columns = grid.row(end) - grid.row(node), grid.column(end) - grid.column(node)
        down, right = i64(rows > 0) - i64(rows < 0), i64(columns > 0) - i64(columns < 0)
        rows, columns = rows * down, columns * right
        sweep = down * grid.stride + right * i64(self._diagonal)
        turn = node + sweep * (min(rows, columns) if self._diagonal else rows)
        straight = down * grid.stride if self._diagonal and rows > columns else right
        while node != turn:
            node += sweep
            path = append(path, i32(node))
        while node != end:
            node += straight
            path = append(path, i32(node))
        return path
