"""Straight jumps, and corridors: runs of them joined by bends, where there is nothing to choose."""

from typing import Final, final

from librt.strings import read_i8
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.maze.bitboards import Bitboards
from mazesolver.maze.grid import Grid
from mazesolver.maze.moves import DOWN, RIGHT, exit_table, is_floor
from mazesolver.search.arrays import count_at_most, lowest_bit, packed
from mazesolver.search.goals import goals_of
from mazesolver.search.space import NO_NODE


@final
class Corridors:
    """No run passes a goal."""

    def __init__(self, grid: Grid, boards: Bitboards, goals: list[int]) -> None:
        self._grid: Final = grid
        self._boards: Final = boards
        self._exits: Final = exit_table(0)
        self.goals: Final = goals_of(goals)
        self.steps: Final = vec[i64]([DOWN[way] * grid.stride + RIGHT[way] for way in range(8)])
        places = vec[i32]([i32(boards.place(goal, way)) for way in range(4) for goal in goals])
        self._goal_places: Final = places if len(goals) == 1 else packed(sorted(map(int, places)))

    def jump(self, node: i64, way: i64, place: i64) -> i64:
        """How many steps lead straight to a goal or a jump point; 0 if a wall comes first."""
        length = self._boards.run(place)
        goals = self._goal_places
        if len(goals) == 4:
            to_goal = i64(goals[way]) - place
        else:
            passed = count_at_most(goals, place)
            to_goal = i64(goals[passed]) - place if passed < len(goals) else i64(0)
        if (to_goal - 1) | (length - to_goal) >= 0:  # 0 < to_goal <= length, in one branch
            return to_goal
        return length * i64(read_i8(self._grid.cells, node + length * self.steps[way]))

    def follow(self, node: i64, way: i64) -> tuple[i64, i64, i64]:
        """Jump, and on round every bend. The end (or `NO_NODE`), the steps and the last way."""
        first_bend: i64 = NO_NODE
        total: i64 = 0
        while True:
            length = self.jump(node, way, self._boards.place(node, way))
            node += length * self.steps[way]
            total += length
            if length == 0 or node == first_bend:  # a dead end, or a ring
                return i64(NO_NODE), total, way
            turn = self._turn_at(node, way)
            if turn == way:
                return node, total, way
            way, first_bend = turn, node if first_bend == NO_NODE else first_bend

    def walk(self, path: vec[i32], way: i64, end: i64) -> vec[i32]:
        """Extend `path` by every cell of the corridor that `follow` took to `end`."""
        node = i64(path[len(path) - 1])
        while node != end:
            for _ in range(self.jump(node, way, self._boards.place(node, way))):
                node += self.steps[way]
                path = append(path, i32(node))
            way = self._turn_at(node, way)
        return path

    def begins(self, node: i64, way: i64) -> bool:
        """Whether the next cell this way has a wall on each side."""
        around = self._grid.around(node)
        down, right = DOWN[way], RIGHT[way]
        sides = is_floor(around, down + right, right + down)
        return sides + is_floor(around, down - right, right - down) == 0

    def _turn_at(self, node: i64, way: i64) -> i64:
        """The only way on, if this is a bend and no goal; otherwise `way` itself."""
        around = self._grid.around(node)
        onward = i64(self._exits[around]) & ~(1 << (way ^ 2))
        if onward & (onward - 1) != 0 or onward == 0 or self.goals.include(node):
            return way
        return lowest_bit(onward)
