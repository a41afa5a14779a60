"""What a search knows about each node: its cost so far, its parent, and whether it is closed."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import floats, ints, longer_floats, longer_ints, reverse
from mazesolver.search.space import INFINITY, NO_NODE

PAGE_BITS: Final = 6
PAGE: Final = 64

# The lowest bit of a node's parent says that it is closed, which keeps a node at 12 bytes.
CLOSED: Final = 1


@final
class Ledger:
    """One line a node, in pages that are handed out on first use.

    Starting and clearing therefore cost what a search touched, not what the problem holds.
    """

    def __init__(self, size: i64) -> None:
        self.size: Final = size
        # Untouched pages all read from the first page of lines, which stays blank.
        self._first_line: Final = ints((size >> PAGE_BITS) + 1)
        self._pages_in_use = vec[i32]()
        self._cost_so_far = floats(PAGE, INFINITY)
        self._came_from = ints(PAGE)

    def line(self, node: i64) -> i64:
        """The line to read about `node`."""
        return i64(self._first_line[node >> PAGE_BITS]) + (node & (PAGE - 1))

    def cost_so_far(self, line: i64) -> float:
        """The cheapest known cost from the start (g), or `INFINITY` if not reached."""
        return self._cost_so_far[line]

    def came_from(self, line: i64) -> i64:
        """The parent. Like `is_closed`, it means something only once the node is reached."""
        return i64(self._came_from[line]) >> 1

    def is_closed(self, line: i64) -> bool:
        return self._came_from[line] & CLOSED != 0

    def close(self, line: i64) -> None:
        self._came_from[line] |= CLOSED

    def open(self, line: i64, node: i64, cost: float, parent: i64) -> None:
        """Note that `node` can be reached from `parent` at `cost`."""
        if line < PAGE:
            line = self._hand_out_page(node)
        self._cost_so_far[line] = cost
        self._came_from[line] = i32(parent << 1)

    def cost_to(self, node: i64) -> float:
        return self.cost_so_far(self.line(node))

    def path_to(self, node: i64) -> vec[i32]:
        """The nodes from the start to `node`, found by following parents back."""
        path = vec[i32](capacity=64)
        while node != NO_NODE:
            path = append(path, i32(node))
            node = self.came_from(self.line(node))
        reverse(path)
        return path

    def clear(self) -> None:
        for page in self._pages_in_use:
            self._first_line[i64(page)] = 0
        self._pages_in_use = vec[i32]()

    def _hand_out_page(self, node: i64) -> i64:
        self._pages_in_use = append(self._pages_in_use, i32(node >> PAGE_BITS))
        first = len(self._pages_in_use) * PAGE
        if first == len(self._cost_so_far):
            self._grow()
        self._first_line[node >> PAGE_BITS] = i32(first)
        costs = self._cost_so_far
        for line in range(first, first + PAGE):
            costs[line] = INFINITY
        return self.line(node)

    def _grow(self) -> None:
        # Eightfold steps that end exactly at the full size keep the old copy small beside it.
        pages = len(self._first_line) + 1
        while pages >> 3 > max(len(self._pages_in_use) + 1, i64(8)):
            pages >>= 3
        self._cost_so_far = longer_floats(self._cost_so_far, pages * PAGE)
        self._came_from = longer_ints(self._came_from, pages * PAGE)
