"""A graph and its search, drawn in Braille dots."""

from math import cos, isnan, pi
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazesolver.graph.edges import EdgeList
from mazesolver.graph.geometry import Positions
from mazesolver.search.arrays import ints
from mazesolver.search.history import NEVER, plain
from mazesolver.search.space import INFINITY
from mazesolver.search.trace import Trace
from mazesolver.view.text import ACCENT, FAINT, NOTICE, Span

UNPLACED: Final = -1
BRAILLE: Final = [" "] + [chr(0x2800 + dots) for dots in range(1, 256)]
DOT_BITS: Final = vec[i64]([1, 8, 2, 16, 4, 32, 64, 128])  # row by row in a character
PATH_STYLE: Final = f"bold {NOTICE}"


@final
class Plot:
    """Made for one window size. Each dot knows the step at which it lights up."""

    def __init__(
        self, positions: Positions, edges: EdgeList, width: i64, height: i64, margin: i64
    ) -> None:
        """`margin` characters at each side are left free for labels."""
        self._width: Final = width
        self._x: Final = ints(len(positions.x), UNPLACED)
        self._y: Final = ints(len(positions.x), UNPLACED)
        self._edge_at: Final = ints(8 * width * height, NEVER)
        self._searched_at: Final = self._edge_at[:]
        self._path_at: Final = self._edge_at[:]
        self._noted: i64 = 0
        self._project(positions, 2 * width, 4 * height, 2 * margin)
        for edge in range(len(edges.sources)):
            self._line(self._edge_at, i64(edges.sources[edge]), i64(edges.targets[edge]), 0)

    def place(self, node: i64) -> tuple[int, int] | None:
        """The column and line of a node's character."""
        if self._x[node] == UNPLACED:
            return None
        return int(self._x[node] >> 1), int(self._y[node] >> 2)

    def note_search(self, trace: Trace, step: i64) -> None:
        while self._noted < step:
            node = plain(i64(trace.step_nodes[self._noted]))
            self._noted += 1
            for entry in range(
                trace.entries_after(self._noted - 1), trace.entries_after(self._noted)
            ):
                self._line(
                    self._searched_at, node, plain(i64(trace.entry_nodes[entry])), self._noted
                )

    def lay_path(self, path: vec[i32]) -> None:
        for index in range(1, len(path)):
            self._line(self._path_at, i64(path[index - 1]), i64(path[index]), index)

    def row(self, line: i64, step: i64, walked: i64) -> list[Span]:
        """A character has one colour, so it shows only the topmost thing in it."""
        cells: list[Span] = []
        for column in range(self._width):
            dots, style = self._dots(self._path_at, line, column, walked), PATH_STYLE
            if dots == 0:
                dots, style = self._dots(self._searched_at, line, column, step), ACCENT
            if dots == 0:
                dots, style = self._dots(self._edge_at, line, column, 0), FAINT
            cells.append((BRAILLE[dots], style))
        return cells

    def _dots(self, lit_at: vec[i32], line: i64, column: i64, step: i64) -> i64:
        dots: i64 = 0
        for dot in range(i64(8)):
            at = (4 * line + (dot >> 1)) * 2 * self._width + 2 * column + (dot & 1)
            dots |= DOT_BITS[dot] * i64(i64(lit_at[at]) <= step)
        return dots

    def _line(self, lit_at: vec[i32], one: i64, other: i64, step: i64) -> None:
        if self._x[one] == UNPLACED or self._x[other] == UNPLACED:
            return
        one, other = min(one, other), max(one, other)  # the same dots in either direction
        x, y = i64(self._x[one]), i64(self._y[one])
        across, down = i64(self._x[other]) - x, i64(self._y[other]) - y
        length = max(max(max(across, -across), max(down, -down)), i64(1))
        for along in range(length + 1):
            dot_x = x + (2 * across * along + length) // (2 * length)
            dot_y = y + (2 * down * along + length) // (2 * length)
            at = dot_y * 2 * self._width + dot_x
            lit_at[at] = min(lit_at[at], i32(step))

    def _project(self, positions: Positions, width: i64, height: i64, margin: i64) -> None:
        left, right, low, high = INFINITY, -INFINITY, INFINITY, -INFINITY
        for node in range(len(positions.x)):
            x, y = positions.x[node], positions.y[node]
            if not isnan(x):
                left, right, low, high = min(left, x), max(right, x), min(low, y), max(high, y)
        squeeze = max(cos((low + high) * pi / 360), 0.1) if positions.geographic else 1.0
        across, up = max((right - left) * squeeze, 1e-300), max(high - low, 1e-300)
        room_x, room_y = float(width - 1 - 2 * margin), float(max(height - 5, i64(0)))
        scale = min(room_x / across, room_y / up)
        # A little stretch uses the window better, and still looks like the map.
        scale_x, scale_y = min(room_x / across, 1.5 * scale), min(room_y / up, 1.5 * scale)
        for node in range(len(positions.x)):
            x, y = positions.x[node], positions.y[node]
            if not isnan(x):
                off_x, off_y = (x - (left + right) / 2) * squeeze, y - (low + high) / 2
                self._x[node] = i32(int(float(width) / 2 + off_x * scale_x))
                self._y[node] = i32(int(float(height) / 2 - off_y * scale_y))
