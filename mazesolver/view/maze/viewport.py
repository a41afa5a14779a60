"""Which part of a maze is in the window, and how large it is drawn."""

from typing import NamedTuple

from mazesolver.maze.grid import Cell

LARGEST_CELL = 4  # lines


class Zoom(NamedTuple):
    """Cells `size` lines high; or, at size 0, half blocks that each stand for `scale` squared."""

    size: int
    scale: int = 1
    stretch: int = 0  # columns beyond a square, to make room for numbers

    @property
    def wide(self) -> int:
        return 2 * self.size + self.stretch

    def blocks_in(self, width: int, height: int) -> tuple[int, int]:
        """The rows and columns that a window has room for."""
        if self.size:
            return height // self.size, width // self.wide
        return 2 * height, width

    def closer(self) -> Zoom:
        if self.scale > 1:
            return Zoom(0, 1 << ((self.scale - 1).bit_length() - 1))
        return Zoom(min(self.size + 1, LARGEST_CELL))

    def farther(self, whole: Zoom) -> Zoom:
        if self.size:
            return Zoom(self.size - 1)
        return Zoom(0, min(2 * self.scale, whole.scale))

    def magnification(self) -> float:
        return 2 * self.size or 1 / self.scale


HALF_BLOCKS = Zoom(0)
CELLS = Zoom(1)


def whole_maze(
    rows: int, columns: int, width: int, height: int, largest: int = LARGEST_CELL
) -> Zoom:
    """The closest zoom at which everything is in view."""
    size = min(height // rows, width // (2 * columns), largest)
    if size:
        return Zoom(size)
    return Zoom(0, max(-(-rows // max(2 * height, 1)), -(-columns // max(width, 1))))


class Area(NamedTuple):
    """In blocks of the zoom's scale."""

    top: int
    left: int
    rows: int
    columns: int


def area_around(
    shape: Cell, zoom: Zoom, width: int, height: int, focus: Cell, steady: bool
) -> Area:
    """A `steady` view turns by the page, so that it does not shake with every step."""

    def axis(cells: int, room: int, at: int) -> tuple[int, int]:
        blocks, at = -(-cells // zoom.scale), at // zoom.scale
        if steady:
            page = max(room * 2 // 3, 1)
            at = at // page * page + page // 2
        return max(0, min(at - room // 2, blocks - room)), min(room, blocks)

    rooms = zoom.blocks_in(width, height)
    (top, rows), (left, columns) = map(axis, shape, rooms, focus, strict=True)
    return Area(top, left, rows, columns)
