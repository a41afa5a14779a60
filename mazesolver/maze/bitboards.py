"""The maze as bits, so that a straight jump tests 56 cells with a few word operations.

There is one board for each straight direction, with the cells in the order in which a jump
that way meets them. See Harabor and Grastien, "Improving Jump Point Search", ICAPS 2014.
"""

from typing import Final, final

from librt.strings import read_i64_le
from mypy_extensions import i64

from mazesolver.maze.grid import Grid
from mazesolver.search.arrays import lowest_bit

WORD: Final = 56  # bits that one read gives, wherever in a byte it begins
_AS_DIGITS: Final = b"01".ljust(256)


@final
class Bitboards:
    """A bit is set where a jump must stop: at a wall, or just past the end of one beside it."""

    def __init__(self, grid: Grid) -> None:
        self._grid: Final = grid
        self._height: Final = grid.rows + 2
        self._area: Final = self._height * grid.stride
        self._length: Final = 8 * (self._area // 8 + 9)  # of one board, in bits
        by_rows = grid.cells[1 : self._area + 1].translate(_AS_DIGITS)
        by_columns = b"".join(
            [by_rows[column :: int(grid.stride)] for column in range(grid.stride)]
        )
        self._stops: Final = b"".join(
            [
                self._board(by_columns[::-1], self._height),
                self._board(by_rows, grid.stride),
                self._board(by_columns, self._height),
                self._board(by_rows[::-1], grid.stride),
            ]
        )

    def place(self, node: i64, way: i64) -> i64:
        """Where a cell's bit is, among those for jumps this way."""
        along = node - 1
        if way & 1 == 0:
            along = self._grid.column(node) * self._height + self._grid.row(node) + 1
        return way * self._length + (along if way == 1 or way == 2 else self._area - 1 - along)

    def run(self, place: i64) -> i64:
        """How many steps lead from a place to the next stop."""
        ahead = place + 1
        while True:
            word = read_i64_le(self._stops, ahead >> 3) >> (ahead & 7) & ((1 << WORD) - 1)
            if word != 0:
                return ahead + lowest_bit(word) - place
            ahead += WORD

    def _board(self, digits: bytes, side: int) -> bytes:
        """`side` is how far apart two cells lie that are side by side for such a jump."""
        floor = int(digits[::-1], 2)
        everywhere = (1 << int(self._length)) - 1
        wall = floor ^ everywhere
        opens = floor & wall << 1
        stops = (wall | opens << side | opens >> side) & everywhere
        return stops.to_bytes(int(self._length) // 8, "little")
