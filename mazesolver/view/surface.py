"""A block of characters that can be written on anywhere."""

from itertools import groupby

from mazesolver.view.text import PLAIN, Line, Span, text_width

_BLANK = (" ", PLAIN)


class Surface:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells: list[list[Span]] = [[_BLANK] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: str) -> None:
        """Whatever falls outside is dropped."""
        if not 0 <= y < self.height:
            return
        row, last = self._cells[y], None
        for mark in text:
            size = text_width(mark)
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

    def set_row(self, y: int, cells: list[Span]) -> None:
        self._cells[y] = cells

    def lines(self) -> list[Line]:
        return [
            [
                ("".join([mark for mark, _ in run]), style)
                for style, run in groupby(row, lambda cell: cell[1])
            ]
            for row in self._cells
        ]
