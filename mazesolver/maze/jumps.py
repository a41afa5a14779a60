"""Jump point search: moves that skip every cell where no choice has to be made.

Of many equally short routes, only the one that takes its "sweeping" steps first is followed:
diagonal steps on an 8-way grid, vertical ones on a 4-way grid. A straight run then has to
turn only where it passes the end of a wall. See Harabor and Grastien, AAAI 2011.
"""

from typing import Final, final

from librt.strings import read_i64_be, read_i64_le
from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import MARGIN, WALL, Grid
from mazesolver.maze.moves import DIAGONAL, DOWN, RIGHT, diagonal_exits, straight_exits
from mazesolver.search.arrays import floats, ints
from mazesolver.search.goals import Goals
from mazesolver.search.space import END_OF_MOVES, NO_NODE, Space

# Jumps pause here, so that a short query on open ground does not scan the whole map.
LONGEST_JUMP: Final = 96
UNALIGNED: Final = -1
LOWEST_BIT: Final[vec[u8]] = vec[u8](
    [u8((bits & -bits or 1).bit_length() - 1) for bits in range(256)]
)
WAY_BY_HEADING: Final[vec[i64]] = vec[i64]([7, 0, 4, 3, UNALIGNED, 1, 6, 2, 5])
REMEMBERED: Final = 256
EACH_BYTE: Final = 0x0101010101010101


@final
class Jumps(Space):
    """Directions ("ways") are numbered as in `moves`: 0 to 3 straight, 4 to 7 diagonal."""

    def __init__(self, grid: Grid, goals: list[int], diagonal: bool) -> None:
        self._grid: Final = grid
        self._passable: Final = grid.passable
        self._padded: Final = grid.padded()
        self._stride: Final = grid.stride
        self._diagonal: Final = diagonal
        self._step: Final = vec[i64]([DOWN[way] * grid.stride + RIGHT[way] for way in range(8)])
        self._goals: Final = Goals(goals)
        # What the last corridor run found.
        self._corridor_length: i64 = 0
        self._corridor_way: i64 = 0
        self._walked = vec[i32]()
        # How recent corridor runs came out, so that none is run again backward.
        self._arrivals: Final = vec[i64]([0] * REMEMBERED)
        super().__init__(grid.size, ints(9), floats(9))

    def first_move(self, node: i64, parent: i64) -> i64:
        ways = self._ways_on(node, parent)
        count: i64 = 0
        while ways != 0:
            way = i64(LOWEST_BIT[ways])
            ways &= ways - 1
            landing, length = node, i64(0)
            if way < 4:
                landing = self._run_corridor(node, way, False)
                if landing == NO_NODE:
                    continue
                length = self._corridor_length
            if length > 1 and self._way_between(node, landing) == UNALIGNED:
                slot = landing & (REMEMBERED - 1)
                self._arrivals[slot] = _pair(node, landing) + self._corridor_way
            elif length <= 1 or landing != node + length * self._step[way]:
                # A landing in line with its origin must always mean a straight jump.
                length = self._jump(node, way)
                landing = node + length * self._step[way]
                if length == 0:
                    continue
            self.offsets[count] = i32(landing - node)
            self.costs[count] = float(i32(length)) * (1.0 if way < 4 else DIAGONAL)
            count += 1
        self.offsets[count] = END_OF_MOVES
        return 0

    def fill_in(self, waypoints: vec[i32]) -> vec[i32]:
        self._walked = waypoints[:1]
        for index in range(1, len(waypoints)):
            node, target = i64(waypoints[index - 1]), i64(waypoints[index])
            way = self._way_between(node, target)
            if way == UNALIGNED:
                self._run_corridor(node, self._shortest_corridor(node, target), True)
                continue
            while node != target:
                node += self._step[way]
                self._walked = append(self._walked, i32(node))
        return self._walked

    def _ways_on(self, node: i64, parent: i64) -> i64:
        """The directions worth trying from `node`, as bits."""
        exits = straight_exits(self._passable, node, self._stride)
        if self._diagonal:
            exits |= diagonal_exits(self._passable, node, self._stride, exits)
        if parent == NO_NODE:
            return exits
        way = self._way_between(parent, node)
        if way == UNALIGNED:
            way_in = self._arrivals[node & (REMEMBERED - 1)] - _pair(parent, node)
            return exits & ~(1 << (way_in ^ 2)) if 0 <= way_in < 4 else exits
        if way >= 4:
            return exits & (1 << way | 1 << (way - 4) | 1 << ((way - 3) & 3))
        left, right = (way + 3) & 3, (way + 1) & 3
        if self._sweeps(way):
            return exits & (1 << way | 1 << left | 1 << right)
        ways = 1 << way
        behind = node - self._step[way]
        if self._passable[behind + self._step[left]] == WALL:
            ways |= 1 << left | 16 << left
        if self._passable[behind + self._step[right]] == WALL:
            ways |= 1 << right | 16 << way
        return exits & ways

    def _sweeps(self, way: i64) -> bool:
        return way >= 4 if self._diagonal else way & 1 == 0

    def _jump(self, node: i64, way: i64) -> i64:
        """How many steps lead to the next jump point, or 0 if there is none that way."""
        if not self._sweeps(way):
            return self._run_straight(node, way)
        passable, step = self._passable, self._step[way]
        one_side = way - 4 if self._diagonal else i64(1)
        other_side = (way - 3) & 3 if self._diagonal else i64(3)
        one_step, other_step = self._step[one_side], self._step[other_side]
        one_open, other_open = passable[node + one_step], passable[node + other_step]
        for length in range(1, i64(LONGEST_JUMP)):
            node += step
            if passable[node] == WALL or (self._diagonal and one_open & other_open == 0):
                return 0
            one_open, other_open = passable[node + one_step], passable[node + other_step]
            if (
                self._goals.include(node)
                or (one_open and self._run_straight(node, one_side))
                or (other_open and self._run_straight(node, other_side))
            ):
                return length
        return LONGEST_JUMP - 1

    def _run_straight(self, node: i64, way: i64) -> i64:
        """Along a row, eight cells are looked at together, as the bytes of one word."""
        step, side = self._step[way], self._step[(way + 1) & 3]
        width, all_open = (i64(8), i64(EACH_BYTE)) if way & 1 else (i64(1), i64(1))
        length: i64 = 0
        stops: i64 = 0
        while stops == 0 and length < LONGEST_JUMP:
            here = node + length * step
            ahead = here + step
            # The end of a wall: open at the side, where one cell back it was not.
            stops = self._cells(ahead + side, step) & ~self._cells(here + side, step)
            stops |= self._cells(ahead - side, step) & ~self._cells(here - side, step)
            stops |= self._cells(ahead, step) ^ all_open
            length += width
        if stops != 0:
            length += _first_byte(stops) + 1 - width
        blocked = self._passable[node + length * step] == WALL
        to_goal = self._goals.steps_along(node, step, length - i64(blocked))
        return to_goal if to_goal != 0 or blocked else length

    def _cells(self, node: i64, step: i64) -> i64:
        """The cells from `node` on, nearest in the lowest byte."""
        if step == 1:
            return read_i64_le(self._padded, node + MARGIN)
        if step == -1:
            return read_i64_be(self._padded, node + MARGIN - 7)
        return i64(self._passable[node])

    def _run_corridor(self, origin: i64, way: i64, record: bool) -> i64:
        """Step once, then on while there is one way on. Returns the end; none for a dead end."""
        passable, stride = self._passable, self._stride
        node, length = origin, i64(0)
        while True:
            node += self._step[way]
            length += 1
            if record:
                self._walked = append(self._walked, i32(node))
            if node == origin:
                return NO_NODE
            exits = straight_exits(passable, node, stride)
            onward = exits & ~(1 << (way ^ 2))
            if onward & (onward - 1) != 0 or self._goals.include(node):
                break
            if onward == 0:
                return NO_NODE
            # With the inside of its bend open, this is the corner of a room and no corridor.
            if (self._diagonal or length == 1) and diagonal_exits(passable, node, stride, exits):
                break
            way = i64(LOWEST_BIT[onward])
        self._corridor_length, self._corridor_way = length, way
        return node

    def _shortest_corridor(self, node: i64, target: i64) -> i64:
        """The way out of `node` that the shortest corridor to `target` takes."""
        best_way, best_length = i64(0), self.size
        for way in range(i64(4)):
            is_open = self._passable[node + self._step[way]] != WALL
            arrives = is_open and self._run_corridor(node, way, False) == target
            if arrives and self._corridor_length < best_length:
                best_way, best_length = way, self._corridor_length
        return best_way

    def _way_between(self, node: i64, target: i64) -> i64:
        down = self._grid.row(target) - self._grid.row(node)
        right = target - node - down * self._stride
        slanted = self._diagonal and (down == right or down == -right)
        if down != 0 and right != 0 and not slanted:
            return UNALIGNED
        return WAY_BY_HEADING[3 * _sign(down) + _sign(right) + 4]


def _pair(origin: i64, end: i64) -> i64:
    """One number for two nodes, with room for a direction."""
    return origin << 32 | end << 2


def _sign(number: i64) -> i64:
    return i64(number > 0) - i64(number < 0)


def _first_byte(word: i64) -> i64:
    """The place of the lowest byte that is 1, in a word whose bytes are 0 or 1."""
    below = (word & -word) - 1 & EACH_BYTE
    below += below >> 32
    below += below >> 16
    return (below + (below >> 8)) & 7
