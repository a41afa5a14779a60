"""A block of characters that can be written on anywhere."""

from itertools import groupby

from rich.cells import cell_len

from mazesolver.view.layout import Runs
from mazesolver.view.styles import PLAIN

_BLANK = (" ", PLAIN)


class Surface:
    """A window onto a larger plane, with its corner at `left` and `top`."""

    def __init__(self, width: int, height: int, *, left: int = 0, top: int = 0) -> None:
        self.width, self.height, self.left, self.top = width, height, left, top
        self.cells: list[Runs] = [[_BLANK] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: str) -> None:
        """Whatever falls outside is dropped."""
        x, y = x - self.left, y - self.top
        if not 0 <= y < self.height or x >= self.width:
            return
        row, last = self.cells[y], None
        for mark in text:
            size = cell_len(mark)
            if size == 0 and last is not None:
                row[last] = (row[last][0] + mark, style)
            elif size and 0 <= x <= self.width - size:
                # A wide character fills two cells, the second with "". Never leave half of one.
                if not row[x][0]:
                    row[x - 1] = _BLANK
                if x + size < self.width and not row[x + size][0]:
                    row[x + size] = _BLANK
                row[x : x + size] = [(mark, style), ("", style)][:size]
                last = x
            x += size

    def write_runs(self, x: int, y: int, runs: Runs) -> None:
        for text, style in runs:
            self.write(x, y, text, style)
            x += cell_len(text)

    def lines(self) -> list[Runs]:
        return [
            [
                ("".join([mark for mark, _ in run]), style)
                for style, run in groupby(row, lambda cell: cell[1])
            ]
            for row in self.cells
        ]


def runs_width(runs: Runs) -> int:
    return sum(cell_len(text) for text, _ in runs)
