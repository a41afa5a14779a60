"""How large a maze is drawn at each level of zoom."""

from math import ceil
from typing import NamedTuple

from mazesolver.view.viewport import Size

LARGEST_CELL = 4  # lines


class Zoom(NamedTuple):
    """Cells `size` lines high; or, at size 0, half blocks that each stand for `scale` squared."""

    size: int
    scale: int = 1
    stretch: int = 0  # columns beyond a square, to make room for numbers

    @staticmethod
    def at(level: int, whole: Zoom) -> Zoom:
        """Above 0 a level is the size of a cell. Each below halves it, as far as `whole`."""
        return Zoom(size=level) if level >= 0 else Zoom(size=0, scale=min(1 << -level, whole.scale))

    @property
    def level(self) -> int:
        return self.size or -(self.scale - 1).bit_length()

    @property
    def wide(self) -> int:
        return 2 * self.size + self.stretch

    def blocks_in(self, width: int, height: int) -> Size:
        """How many a window has room for."""
        if self.size:
            return Size(rows=height // self.size, columns=width // self.wide)
        return Size(rows=2 * height, columns=width)

    def magnification(self) -> float:
        return 2 * self.size or 1 / self.scale


HALF_BLOCKS = Zoom(size=0)
CELLS = Zoom(size=1)


def whole_maze(
    rows: int, columns: int, width: int, height: int, largest: int = LARGEST_CELL
) -> Zoom:
    """The closest zoom at which everything is in view."""
    size = min(height // rows, width // (2 * columns), largest)
    if size:
        return Zoom(size=size)
    return Zoom(size=0, scale=ceil(max(rows / max(2 * height, 1), columns / max(width, 1))))
