"""The styles of maze, each a way of carving floor out of solid wall.

Rooms lie on odd rows and columns, with a wall cell between each two. A style that
opens just enough of those walls to join every room makes a perfect maze.
"""

from math import ceil
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import FLOOR, WALL, Grid
from mazesolver.maze.rng import Rng
from mazesolver.search.arrays import ints

# While carving, a cell may also be one of these.
UNVISITED: Final = 10
ON_FRONTIER: Final = 11
WALKED: Final = 12  # plus the direction in which a random walk last left the room


@final
class Carver:
    def __init__(self, grid: Grid, rng: Rng) -> None:
        """`grid` is all wall, and gives the size; the maze is carved in `cells`."""
        self.grid: Final = grid
        self.cells: Final = vec[u8](grid.cells)
        self.rng: Final = rng
        self.steps: Final = vec[i64]([-grid.stride, 1, grid.stride, -1])
        self.room_rows: Final = (grid.rows - 1) // 2
        self.room_columns: Final = (grid.columns - 1) // 2
        self.rooms: Final = ints(self.room_rows * self.room_columns)
        self._choices: Final = vec[i64]([0] * 4)
        for row in range(self.room_rows):
            for column in range(self.room_columns):
                room = grid.node(2 * row + 1, 2 * column + 1)
                self.rooms[row * self.room_columns + column] = i32(room)
                self.cells[room] = UNVISITED

    def backtracker(self) -> None:
        """Wander until stuck, then back up: long winding corridors."""
        trail = ints(len(self.rooms), self._open_any_room())
        depth: i64 = 0
        while depth >= 0:
            room = i64(trail[depth])
            step = self._step_to(room, UNVISITED)
            if step == 0:
                depth -= 1
            else:
                self.cells[room + step] = self.cells[room + 2 * step] = FLOOR
                depth += 1
                trail[depth] = i32(room + 2 * step)

    def prim(self) -> None:
        """Grow outward from a random edge of what is carved: many short dead ends."""
        frontier = ints(len(self.rooms))
        count: i64 = 0
        room = self._open_any_room()
        while True:
            for step in self.steps:
                if self.cells[room + 2 * step] == UNVISITED:
                    self.cells[room + 2 * step] = ON_FRONTIER
                    frontier[count] = i32(room + 2 * step)
                    count += 1
            if count == 0:
                return
            chosen = self.rng.below(count)
            room = i64(frontier[chosen])
            count -= 1
            frontier[chosen] = frontier[count]
            self.cells[room] = self.cells[room + self._step_to(room, FLOOR)] = FLOOR

    def kruskal(self) -> None:
        """Open the walls in random order, unless both sides are already joined."""
        width = self.room_columns
        leader = ints(len(self.rooms))
        doors = vec[i32]()  # twice a room's number, plus one for the door below it
        for number in range(len(self.rooms)):
            leader[number] = i32(number)
            self.cells[i64(self.rooms[number])] = FLOOR
            if (number + 1) % width:
                doors = append(doors, i32(2 * number))
            if number + width < len(self.rooms):
                doors = append(doors, i32(2 * number + 1))
        self.rng.shuffle(doors)
        for door in doors:
            number, below = i64(door) >> 1, i64(door) & 1
            one = _find_leader(leader, number)
            other = _find_leader(leader, number + 1 + below * (width - 1))
            if one != other:
                leader[max(one, other)] = i32(min(one, other))
                self.cells[i64(self.rooms[number]) + self.steps[1 + below]] = FLOOR

    def wilson(self) -> None:
        """Loop-erased random walks: every possible perfect maze is equally likely."""
        cells, steps = self.cells, self.steps
        self._open_any_room()
        for first in self.rooms:
            room = i64(first)
            while cells[room] != FLOOR:
                way = self.rng.below(4)
                if cells[room + 2 * steps[way]] != WALL:
                    cells[room] = u8(WALKED + way)  # a later visit overwrites it: loop erased
                    room += 2 * steps[way]
            room = i64(first)
            while cells[room] != FLOOR:
                step = steps[i64(cells[room]) - WALKED]
                cells[room] = cells[room + step] = FLOOR
                room += 2 * step

    def division(self) -> None:
        """Split each area in two, joined by one door: long straight walls."""
        pending = ints(4 * (self.room_rows + self.room_columns))  # top, left, height, width
        pending[2], pending[3] = i32(self.room_rows), i32(self.room_columns)
        end: i64 = 4
        while end > 0:
            at = end - 4
            top, left = i64(pending[at]), i64(pending[at + 1])
            height, width = i64(pending[at + 2]), i64(pending[at + 3])
            if height == 1 and width == 1:
                self.cells[self.grid.node(2 * top + 1, 2 * left + 1)] = FLOOR
                end = at
                continue
            across = height > width or (height == width and self.rng.below(2) == 0)
            cut = 1 + self.rng.below((height if across else width) - 1)
            door = 2 * self.rng.below(width if across else height) + 1
            down, right = (2 * cut, door) if across else (door, 2 * cut)
            self.cells[self.grid.node(2 * top + down, 2 * left + right)] = FLOOR
            for field in range(i64(4)):
                pending[end + field] = pending[at + field]
            axis = i64(not across)
            pending[at + 2 + axis] = i32(cut)
            pending[end + axis] += i32(cut)
            pending[end + 2 + axis] -= i32(cut)
            end += 4

    def open_loops(self, share: float) -> None:
        """Open this share of the walls that have floor on two opposite sides."""
        cells, stride = self.cells, self.grid.stride
        walls = vec[i32]()
        for row in range(1, self.grid.rows - 1):
            for node in range(self.grid.node(row, 1), self.grid.node(row, self.grid.columns - 1)):
                sideways = cells[node - 1] + cells[node + 1]
                upright = cells[node - stride] + cells[node + stride]
                if cells[node] == WALL and sideways + upright == 2 and sideways != upright:
                    walls = append(walls, i32(node))
        self.rng.shuffle(walls)
        for wall in walls[: ceil(share * float(len(walls)))]:
            cells[i64(wall)] = FLOOR

    def _open_any_room(self) -> i64:
        room = i64(self.rooms[self.rng.below(len(self.rooms))])
        self.cells[room] = FLOOR
        return room

    def _step_to(self, room: i64, wanted: u8) -> i64:
        """A random step toward a neighbouring room that holds `wanted`, or 0."""
        count: i64 = 0
        for step in self.steps:
            self._choices[count] = step
            count += i64(self.cells[room + 2 * step] == wanted)
        return self._choices[self.rng.below(count)] if count else i64(0)


def _find_leader(leader: vec[i32], number: i64) -> i64:
    while i64(leader[number]) != number:
        leader[number] = leader[i64(leader[number])]
        number = i64(leader[number])
    return number
