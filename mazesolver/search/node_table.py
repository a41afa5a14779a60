"""What a search knows about each node: its cost so far, its parent, and whether it is closed."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import floats, ints, longer_floats, longer_ints, reverse
from mazesolver.search.space import INFINITY, NO_NODE

PAGE_BITS: Final = 6
PAGE: Final = 64


# A `came_from` word holds the parent above one bit for "closed", which keeps a node at 12 bytes.


def open_from(parent: i64) -> i32:
    return i32(parent << 1)


def as_closed(word: i32) -> i32:
    return word | 1


def is_closed(word: i32) -> bool:
    return word & 1 != 0


def parent_in(word: i32) -> i64:
    return i64(word) >> 1


@final
class NodeTable:
    """One line a node, in pages that are handed out on first use.

    Starting and clearing therefore cost what a search touched, not what the problem holds.
    """

    def __init__(self, size: i64) -> None:
        self.size: Final = size
        # Untouched pages all read from the first page of lines, which stays blank.
        self._first_line: Final = ints((size >> PAGE_BITS) + 1)
        self._pages_in_use = vec[i32]()
        self.cost_so_far = floats(PAGE, INFINITY)  # g, or infinity if not reached
        self.came_from = ints(PAGE)

    def line(self, node: i64) -> i64:
        """The line to read about `node`."""
        return i64(self._first_line[node >> PAGE_BITS]) + (node & (PAGE - 1))

    def add_line(self, node: i64) -> i64:
        """A line to write on, for a node whose `line` is under `PAGE`. The arrays may move."""
        self._pages_in_use = append(self._pages_in_use, i32(node >> PAGE_BITS))
        first = len(self._pages_in_use) * PAGE
        if first == len(self.cost_so_far):
            self._grow()
        self._first_line[node >> PAGE_BITS] = i32(first)
        costs = self.cost_so_far
        for line in range(first, first + PAGE):
            costs[line] = INFINITY
        return self.line(node)

    def start_at(self, node: i64) -> None:
        line = self.line(node)
        if line < PAGE:
            line = self.add_line(node)
        self.cost_so_far[line], self.came_from[line] = 0.0, open_from(NO_NODE)

    def cost_to(self, node: i64) -> float:
        line = self.line(node)
        return self.cost_so_far[line]

    def path_to(self, node: i64) -> vec[i32]:
        """The nodes from the start to `node`, found by following parents back."""
        path = vec[i32](capacity=64)
        while node != NO_NODE:
            path = append(path, i32(node))
            line = self.line(node)
            node = parent_in(self.came_from[line])
        reverse(path)
        return path

    def clear(self) -> None:
        for page in self._pages_in_use:
            self._first_line[i64(page)] = 0
        self._pages_in_use = vec[i32]()

    def _grow(self) -> None:
        # Large steps that end exactly at the full size keep the old copy small beside it.
        pages = len(self._first_line) + 1
        while pages >> 5 > max(len(self._pages_in_use) + 1, i64(8)):
            pages >>= 5
        self.cost_so_far = longer_floats(self.cost_so_far, pages * PAGE)
        self.came_from = longer_ints(self.came_from, pages * PAGE)
