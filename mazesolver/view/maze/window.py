"""A window onto a maze: its zoom and place, the rulers round it, and the cell under the mouse."""

from collections.abc import Callable
from functools import cached_property

from mazesolver.maze.grid import Cell, Grid
from mazesolver.view import terminal
from mazesolver.view.layout import Block, Runs, block, placed
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.maze.painter import Painter
from mazesolver.view.maze.theme import theme
from mazesolver.view.maze.values import WIDEST, Labels
from mazesolver.view.maze.viewport import CELLS, HALF_BLOCKS, Area, Zoom, area_around, whole_maze
from mazesolver.view.styles import FAINT, STRONG

_FOLLOWABLE_SPEED = 200  # steps a second; any faster, and a view that follows only flickers
_FOLLOWABLE_SCALE = 3  # unless it holds a good part of the maze


class MazeWindow:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.shape = int(grid.rows), int(grid.columns)
        self.theme = theme(terminal.palette())
        self._painter = Painter(self.theme)
        self.cursor: Cell | None = None
        self.centre: Cell | None = None  # None follows the cursor, or the search
        self.speed = 0.0  # of what it follows
        self.least_wide = 0  # columns that the labels of a cell need
        self.keeps_cells = False  # scroll rather than open on half blocks
        self._chosen: Zoom | None = None
        self._wants_whole = False
        # What was last drawn, which the keys and the mouse start from.
        self.zoom = self.whole = CELLS
        self._area = Area(0, 0, 1, 1)
        self._corner = (0, 0)

    def picture(
        self,
        canvas_at: Callable[[int], Canvas],
        labels_in: Callable[[Area, Zoom], Labels],
        focus: Cell,
        width: int,
        height: int,
    ) -> Block:
        self.whole = whole_maze(*self.shape, width, height)
        zoom = self.whole if self._wants_whole else self._chosen or self._natural(width, height)
        zoom = self.whole if zoom.scale > self.whole.scale else zoom
        gutter, ruler = self._rulers(zoom, width, height)
        zoom = self._stretched(zoom, width - gutter)
        held = self.centre or self.cursor or focus
        area = area_around(self.shape, zoom, width - gutter, height - ruler, held, not self.centre)
        self.zoom, self._area = zoom, area
        canvas = canvas_at(zoom.scale)
        if zoom.size:
            labels = labels_in(area, zoom)
            lines = self._painter.cells(canvas, area, zoom.size, zoom.wide, labels, self.cursor)
        else:
            lines = self._painter.half_blocks(canvas, area)
        wide = area.columns * (zoom.wide or 1)
        left, top = max((width - wide) // 2, gutter), max((height - len(lines)) // 2, ruler)
        self._corner = left, top
        lines = self._numbered(lines, gutter, ruler)
        return placed(block(lines), left - gutter, top - ruler, width, height)

    def cell_at(self, x: int, y: int, nearest: bool = False) -> Cell | None:
        """Outside the maze, None; or if asked for, the `nearest` cell."""
        zoom, area = self.zoom, self._area
        x, y = x - self._corner[0], y - self._corner[1]
        row, column = (y // zoom.size, x // zoom.wide) if zoom.size else (2 * y, x)
        if nearest:
            row, column = max(0, min(row, area.rows - 1)), max(0, min(column, area.columns - 1))
        if not (0 <= row < area.rows and 0 <= column < area.columns):
            return None
        middle = zoom.scale // 2
        return self.clamped(
            (area.top + row) * zoom.scale + middle, (area.left + column) * zoom.scale + middle
        )

    def zoom_by(self, closer: bool, around: Cell | None = None) -> None:
        self._set_zoom(self.zoom.closer() if closer else self.zoom.farther(self.whole))
        self.centre = around or self.centre

    def show_whole(self) -> None:
        self._wants_whole, self.centre = True, None

    def show_cells(self) -> None:
        if not self.zoom.size:
            self._set_zoom(CELLS)

    def follow(self) -> None:
        if self.zoom == self.whole and self.zoom.scale > 1:
            self._set_zoom(HALF_BLOCKS)
        self.centre = self.cursor = None

    def hold_still(self) -> None:
        """Stop following, so that nothing moves under the mouse."""
        self.pan(0, 0)

    def pan(self, down: int, right: int) -> None:
        area, scale = self._area, self.zoom.scale
        top = area.top + down * max(area.rows // 4, 1)
        left = area.left + right * max(area.columns // 4, 1)
        self._area = area._replace(top=top, left=left)
        self.centre = self.clamped(
            (top + area.rows // 2) * scale, (left + area.columns // 2) * scale
        )

    def move_cursor(self, down: int, right: int) -> None:
        assert self.cursor is not None
        self.cursor = row, column = self.clamped(self.cursor[0] + down, self.cursor[1] + right)
        top, left, rows, columns = self._area
        if not (top <= row < top + rows and left <= column < left + columns):
            self.centre = None
        self.show_cells()

    def clamped(self, row: int, column: int) -> Cell:
        return max(0, min(row, self.shape[0] - 1)), max(0, min(column, self.shape[1] - 1))

    def _set_zoom(self, zoom: Zoom) -> None:
        self.zoom = self._chosen = zoom
        self._wants_whole = False

    def _natural(self, width: int, height: int) -> Zoom:
        """The whole maze wherever that is legible, or where following would only flicker."""
        whole = self.whole
        if whole.size > 1:  # give up a size for the rulers
            return whole_maze(*self.shape, width - len(str(self.shape[0])) - 1, height - 1)
        if self.keeps_cells:
            return CELLS
        if whole.scale == 1 or self.speed == float("inf") or self._feature_size >= 2 * whole.scale:
            return whole
        if self.speed <= _FOLLOWABLE_SPEED:
            return CELLS
        return HALF_BLOCKS if whole.scale <= _FOLLOWABLE_SCALE else whole

    def _stretched(self, zoom: Zoom, width: int) -> Zoom:
        """Cells that hold numbers take the room that they need, and any that is spare."""
        if not (zoom.size and self.least_wide):
            return zoom._replace(stretch=0)
        wide = max(self.least_wide, min(width // self.shape[1], WIDEST, 4 * zoom.size + 1))
        return zoom._replace(stretch=max(min(wide, width) - 2 * zoom.size, 0))

    def _rulers(self, zoom: Zoom, width: int, height: int) -> tuple[int, int]:
        """The columns for row numbers and the lines for column numbers, where they hide nothing."""
        if not zoom.size or width < 30 or height < 6:
            return 0, 0
        gutter = len(str(self.shape[0] - 1)) + 1
        spare_x = width - self.shape[1] * max(2 * zoom.size, self.least_wide)
        spare_y = height - self.shape[0] * zoom.size
        return (0 if 0 <= spare_x < gutter else gutter), int(spare_y != 0)

    def _numbered(self, lines: list[Runs], gutter: int, ruler: int) -> list[Runs]:
        (top, left, _, columns), zoom = self._area, self.zoom
        marked_row, marked_column = self.cursor or (-1, -1)
        if gutter:
            for at, line in enumerate(lines):
                row, part = divmod(at, zoom.size)
                number = str(top + row) if part == (zoom.size - 1) // 2 else ""
                line.insert(
                    0, (f"{number} ".rjust(gutter), STRONG if top + row == marked_row else FAINT)
                )
        if not ruler:
            return lines
        numbers, used = [(" " * gutter, FAINT)], 0
        for column in range(left, left + columns):
            text = str(column)
            every = next(n for n in (1, 2, 5) if n * zoom.wide > len(text) or n == 5)
            x = (column - left) * zoom.wide + max(zoom.wide - len(text), 0) // 2
            if column % every == 0 and used <= x <= columns * zoom.wide - len(text):
                numbers.append(
                    (" " * (x - used) + text + " ", STRONG if column == marked_column else FAINT)
                )
                used = x + len(text) + 1
        return [numbers, *lines]

    @cached_property
    def _feature_size(self) -> float:
        """The mean length of a run of floor or of wall, along a sample of rows."""
        grid = self._grid
        rows = range(0, self.shape[0], self.shape[0] // 32 + 1)
        lines = [grid.cells[grid.node(row, 0) : grid.node(row + 1, 0)] for row in rows]
        return sum(map(len, lines)) / max(2 * sum(line.count(b"\1\0") for line in lines), 1)
