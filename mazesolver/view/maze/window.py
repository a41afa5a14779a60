"""A window onto a maze: the zoom that suits it, its cursor, and the cell under the mouse."""

from collections.abc import Callable
from functools import cached_property
from math import ceil, inf
from typing import NamedTuple

from mazesolver.maze.grid import Cell, Grid
from mazesolver.view import terminal
from mazesolver.view.layout import Block, block, placed
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.maze.painter import Painter
from mazesolver.view.maze.rulers import Rulers
from mazesolver.view.maze.theme import theme
from mazesolver.view.maze.values import WIDEST, Labels
from mazesolver.view.maze.zoom import CELLS, HALF_BLOCKS, LARGEST_CELL, Zoom, whole_maze
from mazesolver.view.viewport import Area, Share, Size, Spot, Viewport, Zooms

_FOLLOWABLE_SPEED = 200  # steps a second; any faster, and a view that follows only flickers
_FOLLOWABLE_SCALE = 3  # unless it holds a good part of the maze


class Contents(NamedTuple):
    """What is to be seen through the window."""

    canvas_at: Callable[[int], Canvas]  # for a scale
    labels_in: Callable[[Area, Zoom], Labels] | None = None
    least_wide: int = 0  # columns that the labels of a cell need
    focus: Cell = (0, 0)
    speed: float = inf  # of the focus


class MazeWindow:
    def __init__(
        self, grid: Grid, *, cursor: Cell | None = None, keeps_cells: bool = False
    ) -> None:
        """One that `keeps_cells` scrolls, and does not open on half blocks."""
        self._grid, self._keeps_cells = grid, keeps_cells
        self.shape = int(grid.rows), int(grid.columns)
        self.theme = theme(terminal.palette())
        self._painter = Painter(self.theme)
        self.viewport = Viewport()
        self.cursor = cursor
        # What was last drawn, which the mouse starts from.
        self.zoom = self.whole = CELLS
        self._corner = (0, 0)

    def picture(self, contents: Contents, width: int, height: int) -> Block:
        self.whole = whole = whole_maze(*self.shape, width, height)
        zooms = Zooms(
            farthest=min(whole.level, HALF_BLOCKS.level),
            closest=LARGEST_CELL,
            whole=whole.level,
            usual=self._usual(contents.speed, width, height).level,
        )
        zoom = Zoom.at(self.viewport.choose_level(zooms), whole)
        rulers = self._rulers(zoom, contents.least_wide, width, height)
        self.zoom = zoom = self._stretched(zoom, contents.least_wide, width - rulers.columns)
        row, column = self.cursor or contents.focus
        area = self.viewport.place(
            Size(rows=ceil(self.shape[0] / zoom.scale), columns=ceil(self.shape[1] / zoom.scale)),
            zoom.blocks_in(width - rulers.columns, height - rulers.lines),
            focus=(row // zoom.scale, column // zoom.scale),
            by_pages=True,
        )
        canvas = contents.canvas_at(zoom.scale)
        if zoom.size:
            labels = contents.labels_in(area, zoom) if contents.labels_in else {}
            lines = self._painter.cells(
                canvas, area, high=zoom.size, wide=zoom.wide, labels=labels, cursor=self.cursor
            )
        else:
            lines = self._painter.half_blocks(canvas, area)
        left = max((width - area.columns * (zoom.wide or 1)) // 2, rulers.columns)
        top = max((height - len(lines)) // 2, rulers.lines)
        self._corner = left, top
        lines = rulers.around(lines, area, zoom, self.cursor)
        return placed(
            block(lines), width, height, left=left - rulers.columns, top=top - rulers.lines
        )

    def cell_at(self, x: int, y: int, *, nearest: bool = False) -> Cell | None:
        """Outside the maze, None; or if asked for, the `nearest` cell."""
        zoom, area = self.zoom, self.viewport.area
        x, y = x - self._corner[0], y - self._corner[1]
        row, column = (y // zoom.size, x // zoom.wide) if zoom.size else (2 * y, x)
        if nearest:
            row, column = max(0, min(row, area.rows - 1)), max(0, min(column, area.columns - 1))
        row, column = area.top + row, area.left + column
        if not area.holds((row, column)):
            return None
        middle = zoom.scale // 2
        return self.clamped(row * zoom.scale + middle, column * zoom.scale + middle)

    def middle(self) -> Cell | None:
        """The cell that the window is held on, if it does not follow."""
        if (centre := self.viewport.centre) is None:
            return None
        return self.clamped(int(centre[0] * self.shape[0]), int(centre[1] * self.shape[1]))

    def share(self, cell: Cell | None) -> Share | None:
        return cell and ((cell[0] + 0.5) / self.shape[0], (cell[1] + 0.5) / self.shape[1])

    def zoom_around(self, cell: Cell | None, levels: int) -> None:
        self.viewport.zoom(levels, self.share(cell))

    def show_cells(self) -> None:
        if self.viewport.level < CELLS.level:
            self.viewport.zoom_to(CELLS.level)

    def move_cursor(self, direction: Spot) -> None:
        assert self.cursor is not None
        self.cursor = self.clamped(self.cursor[0] + direction[0], self.cursor[1] + direction[1])
        if not self.viewport.area.holds(self.cursor):
            self.viewport.follow()
        self.show_cells()

    def clamped(self, row: int, column: int) -> Cell:
        return max(0, min(row, self.shape[0] - 1)), max(0, min(column, self.shape[1] - 1))

    def _usual(self, speed: float, width: int, height: int) -> Zoom:
        """The whole maze wherever that is legible, or where following would only flicker."""
        whole = self.whole
        if whole.size > 1:  # give up a size for the rulers
            return whole_maze(*self.shape, width - len(str(self.shape[0])) - 1, height - 1)
        if self._keeps_cells:
            return CELLS
        if whole.scale == 1 or speed == inf or self._feature_size >= 2 * whole.scale:
            return whole
        if speed <= _FOLLOWABLE_SPEED:
            return CELLS
        return HALF_BLOCKS if whole.scale <= _FOLLOWABLE_SCALE else whole

    def _stretched(self, zoom: Zoom, least_wide: int, width: int) -> Zoom:
        """Cells that hold numbers take the room that they need, and any that is spare."""
        if not (zoom.size and least_wide):
            return zoom
        wide = max(least_wide, min(width // self.shape[1], WIDEST, 4 * zoom.size + 1))
        return zoom._replace(stretch=max(min(wide, width) - 2 * zoom.size, 0))

    def _rulers(self, zoom: Zoom, least_wide: int, width: int, height: int) -> Rulers:
        """A ruler is left out where the maze would only just fit without it."""
        if not zoom.size or width < 30 or height < 6:
            return Rulers()
        gutter = len(str(self.shape[0] - 1)) + 1
        spare_columns = width - self.shape[1] * max(2 * zoom.size, least_wide)
        spare_lines = height - self.shape[0] * zoom.size
        return Rulers(
            columns=0 if 0 <= spare_columns < gutter else gutter, lines=0 if spare_lines == 0 else 1
        )

    @cached_property
    def _feature_size(self) -> float:
        """The mean length of a run of floor or of wall, along a sample of rows."""
        grid = self._grid
        rows = range(0, self.shape[0], self.shape[0] // 32 + 1)
        lines = [grid.cells[grid.node(row, 0) : grid.node(row + 1, 0)] for row in rows]
        return sum(map(len, lines)) / max(2 * sum(line.count(b"\1\0") for line in lines), 1)
