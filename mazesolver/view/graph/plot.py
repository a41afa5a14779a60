"""A large graph and its search, drawn in Braille dots."""

from math import isnan
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazesolver.graph.edges import EdgeList
from mazesolver.search.arrays import Boxed, ints
from mazesolver.search.trace import NEVER, Trace
from mazesolver.view.looks import LOOKS

UNPLACED: Final = -0x7FFFFFFF
BRAILLE: Final = [" "] + [chr(0x2800 + dots) for dots in range(1, 256)]
DOT_BITS: Final = vec[i64]([1, 8, 2, 16, 4, 32, 64, 128])  # row by row in a character
_PATH: Final = LOOKS["path"].style
_SEARCHED: Final = LOOKS["closed"].style
_UNSEEN: Final = LOOKS["unseen"].style


@final
class Plot:
    """Made for one view. Each dot knows the step at which it lights up."""

    def __init__(
        self,
        *,
        across: Boxed,
        down: Boxed,
        edges: EdgeList,
        width: i64,
        height: i64,
        middle: tuple[float, float],
        scale: tuple[float, float],
    ) -> None:
        """`middle` is the point that is drawn there, and `scale` the dots to a unit."""
        x: vec[float] = across
        y: vec[float] = down
        self._width: Final = width
        self._height: Final = height
        self._x: Final = ints(len(x), UNPLACED)
        self._y: Final = ints(len(x), UNPLACED)
        self._edge_at: Final = ints(8 * width * height, NEVER)
        self._searched_at: Final = self._edge_at[:]
        self._path_at: Final = self._edge_at[:]
        self._noted: i64 = 0
        for node in range(len(x)):
            if not isnan(x[node]):
                self._x[node] = i32(width + i64((x[node] - middle[0]) * scale[0]))
                self._y[node] = i32(2 * height + i64((y[node] - middle[1]) * scale[1]))
        for edge in range(len(edges.sources)):
            self._line(self._edge_at, i64(edges.sources[edge]), i64(edges.targets[edge]), 0)

    def place(self, node: i64) -> tuple[int, int] | None:
        """The column and line of a node's character, if it is in view."""
        x, y = i64(self._x[node]) >> 1, i64(self._y[node]) >> 2
        return (int(x), int(y)) if 0 <= x < self._width and 0 <= y < self._height else None

    def in_view(self, most: i64) -> list[int]:
        """The nodes in view, or none if there are more than `most`."""
        nodes: list[int] = []
        for node in range(len(self._x)):
            if self.place(node) is not None:
                nodes.append(node)
                if len(nodes) > most:
                    return []
        return nodes

    def note_search(self, trace: Trace, step: i64) -> None:
        while self._noted < step:
            node = trace.node(i64(trace.taken[self._noted]))
            self._noted += 1
            for entry in range(trace.entries_at(self._noted - 1), trace.entries_at(self._noted)):
                self._line(self._searched_at, node, trace.node(entry), self._noted)

    def lay_path(self, nodes: Boxed) -> None:
        path: vec[i32] = nodes
        for index in range(1, len(path)):
            self._line(self._path_at, i64(path[index - 1]), i64(path[index]), index)

    def row(self, line: i64, step: i64, walked: i64) -> list[tuple[str, str]]:
        """A character has one colour, so it shows only the topmost thing in it."""
        cells: list[tuple[str, str]] = []
        for column in range(self._width):
            dots, style = self._dots(self._path_at, line, column, walked), _PATH
            if dots == 0:
                dots, style = self._dots(self._searched_at, line, column, step), _SEARCHED
            if dots == 0:
                dots, style = self._dots(self._edge_at, line, column, 0), _UNSEEN
            cells.append((BRAILLE[dots], style))
        return cells

    def _dots(self, lit_at: vec[i32], line: i64, column: i64, step: i64) -> i64:
        dots: i64 = 0
        for dot in range(i64(8)):
            at = (4 * line + (dot >> 1)) * 2 * self._width + 2 * column + (dot & 1)
            if i64(lit_at[at]) <= step:
                dots |= DOT_BITS[dot]
        return dots

    def _line(self, lit_at: vec[i32], one: i64, other: i64, step: i64) -> None:
        if self._x[one] == UNPLACED or self._x[other] == UNPLACED:
            return
        one, other = min(one, other), max(one, other)  # the same dots in either direction
        x, y = i64(self._x[one]), i64(self._y[one])
        across, down = i64(self._x[other]) - x, i64(self._y[other]) - y
        if max(x, x + across) < 0 or min(x, x + across) >= 2 * self._width:
            return
        if max(y, y + down) < 0 or min(y, y + down) >= 4 * self._height:
            return
        length = max(max(max(across, -across), max(down, -down)), i64(1))
        for along in range(length + 1):
            dot_x = x + (2 * across * along + length) // (2 * length)
            dot_y = y + (2 * down * along + length) // (2 * length)
            if 0 <= dot_x < 2 * self._width and 0 <= dot_y < 4 * self._height:
                at = dot_y * 2 * self._width + dot_x
                lit_at[at] = min(lit_at[at], i32(step))
