"""The numbers of the rows and columns, round a maze."""

from typing import NamedTuple

from mazesolver.maze.grid import Cell
from mazesolver.view.layout import Runs
from mazesolver.view.maze.zoom import Zoom
from mazesolver.view.styles import FAINT, STRONG
from mazesolver.view.viewport import Area


class Rulers(NamedTuple):
    columns: int = 0  # for the numbers of the rows
    lines: int = 0  # for those of the columns

    def around(self, maze: list[Runs], area: Area, zoom: Zoom, cursor: Cell | None) -> list[Runs]:
        marked_row, marked_column = cursor or (-1, -1)
        if self.columns:
            for at, line in enumerate(maze):
                down, part = divmod(at, zoom.size)
                number = str(area.top + down) if part == (zoom.size - 1) // 2 else ""
                style = STRONG if area.top + down == marked_row else FAINT
                line.insert(0, (f"{number} ".rjust(self.columns), style))
        return [self._column_numbers(area, zoom, marked_column), *maze] if self.lines else maze

    def _column_numbers(self, area: Area, zoom: Zoom, marked: int) -> Runs:
        numbers, used = [(" " * self.columns, FAINT)], 0
        for column in range(area.left, area.left + area.columns):
            text = str(column)
            every = next((gap for gap in (1, 2) if gap * zoom.wide > len(text)), 5)
            x = (column - area.left) * zoom.wide + max(zoom.wide - len(text), 0) // 2
            if column % every == 0 and used <= x <= area.columns * zoom.wide - len(text):
                numbers.append(
                    (" " * (x - used) + text + " ", STRONG if column == marked else FAINT)
                )
                used = x + len(text) + 1
        return numbers
