"""The maze as bits, so that a straight jump tests 56 cells with a few word operations.

There is one board for each straight direction, with the cells in the order in which a jump
that way meets them. See Harabor and Grastien, "Improving Jump Point Search", ICAPS 2014.
"""

from typing import Final, final

from librt.strings import read_i64_le
from librt.vecs import vec
from mypy_extensions import i64

from mazesolver.maze.exits import DOWN, RIGHT
from mazesolver.maze.grid import Grid
from mazesolver.search.arrays import longs, lowest_bit

WORD: Final = 56  # bits that one read gives, wherever in a byte it begins
RIGHTWARD: Final = 1
DOWNWARD: Final = 2
_AS_DIGITS: Final = b"01".ljust(256)


@final
class Bitboards:
    """A jump stops at a wall, or at a jump point: a cell just past the end of a wall beside it."""

    def __init__(self, grid: Grid) -> None:
        self._grid: Final = grid
        height = grid.rows + 2
        area = int(height * grid.stride)
        length: i64 = 8 * (area // 8 + 1)  # of one board, in bits
        self._last: Final = 4 * length - 1
        by_rows = grid.cells[1 : area + 1].translate(_AS_DIGITS)
        by_columns = b"".join(
            [by_rows[column :: int(grid.stride)] for column in range(grid.stride)]
        )
        rows, columns = (b"0" + cells.ljust(length - 1, b"0") for cells in (by_rows, by_columns))
        # Right, down, up and left: read from the other end, each board is the opposite one.
        boards = [
            _board(rows, grid.stride),
            _board(columns, height),
            _board(columns[::-1], height),
            _board(rows[::-1], grid.stride),
        ]
        self._stops: Final = b"".join([stops for stops, _ in boards]) + bytes(8)
        self._in_sight: Final = b"".join([in_sight for _, in_sight in boards])
        self._steps: Final = longs(32)
        for moving in range(i64(8)):
            by_row = DOWN[moving] * grid.stride + RIGHT[moving]
            by_column = RIGHT[moving] * height + DOWN[moving]
            for way, step in enumerate([-by_column, by_row, by_column, -by_row]):
                self._steps[4 * moving + way] = step
        in_rows, in_columns = grid.node(0, 0), length + 2  # the top left cell's places
        self._corner: Final = vec[i64](
            [self._last - in_columns, in_rows, in_columns, self._last - in_rows]
        )

    def place(self, node: i64, way: i64) -> i64:
        """Where a cell's bit is, among those for jumps this way."""
        row, column = self._grid.row(node), self._grid.column(node)
        down, right = self.step(DOWNWARD, way), self.step(RIGHTWARD, way)
        return self._corner[way] + row * down + column * right

    def step(self, moving: i64, way: i64) -> i64:
        """How far that place shifts when the cell moves one step."""
        return self._steps[4 * moving + way]

    def sees_jump_point(self, place: i64) -> bool:
        """Whether the next stop is one."""
        mirrored = self._last - place
        return i64(self._in_sight[mirrored >> 3]) >> (mirrored & 7) & 1 != 0

    def run(self, place: i64) -> i64:
        """How many steps lead from a place to the next stop."""
        ahead = place + 1
        while True:
            word = read_i64_le(self._stops, ahead >> 3) >> (ahead & 7) & ((1 << WORD) - 1)
            if word != 0:
                return ahead + lowest_bit(word) - place
            ahead += WORD


def _board(digits: bytes, side: int) -> tuple[bytes, bytes]:
    """The stops of a jump along `digits`; and the cells that see a jump point the opposite way.

    `side` is how far apart two cells lie that are side by side for such a jump.
    """
    floor, everywhere = int(digits[::-1], 2), (1 << len(digits)) - 1
    wall = floor ^ everywhere
    ahead, behind = floor & wall << 1, floor & wall >> 1  # the floor at either end of a wall
    stops = wall | (ahead << side | ahead >> side) & everywhere
    points_behind = floor & (behind << side | behind >> side)
    # A 1 that is added just after each of those points carries as far as the next stop.
    between = floor ^ points_behind
    in_sight = (between + (points_behind << 1)) ^ between
    size = len(digits) // 8
    return stops.to_bytes(size, "little"), in_sight.to_bytes(size, "little")
