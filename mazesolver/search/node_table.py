"""What a search knows about each node: its cost so far, how it came there, and if it is closed."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u32

from mazesolver.search.arrays import Boxed, floats, ints, longs
from mazesolver.search.space import INFINITY, hint_of, offset_of
from mazesolver.search.strategy import REOPEN, SKIP, UPDATE, Strategy

PAGE_BITS: Final = 6
PAGE: Final = 64
CLOSED: Final = 256  # the bit that moves leave free
ALREADY_CLOSED: Final = -1
_BLANK_COSTS: Final = floats(PAGE, INFINITY)
_BLANK_MOVES: Final = longs(PAGE)


@final
class NodeTable:
    """One row a node, in pages that are handed out on first use.

    Starting and clearing therefore cost what a search touched, not what the problem holds.
    """

    def __init__(self) -> None:
        self._size: i64 = 0
        self._room: i64 = 256 * PAGE  # past this many rows, room is reserved for every node
        self._first_row = vec[u32]()  # of each page; the first page of rows stays blank
        self._pages = ints(0)  # those in use
        self._costs = floats(PAGE, INFINITY)
        self._moves = longs(PAGE)
        self._repeats: i64 = REOPEN
        self._newer_is_better = False
        self.open_count: i64 = 0
        self.most_open: i64 = 0
        self.improved: i64 = 0  # how often an open node took a better way

    def follow(self, strategy: Strategy, size: i64 = 0) -> None:
        """`size` is the number of nodes, if that is known."""
        self._size = size
        self._repeats = strategy.repeats
        self._newer_is_better = strategy.depth_weight < 0.0 and strategy.repeats == UPDATE

    def relax(self, node: i64, cost: float, move: i64) -> bool:
        """Offer a way to `node`. True if the node took it, and is now open."""
        row = self._row(node)
        known = self._costs[row]
        if cost >= known and not self._newer_is_better:
            return False
        if row < PAGE:
            row = self._add_page(node)
        elif known != INFINITY:
            is_open = self._moves[row] & CLOSED == 0
            if self._repeats == SKIP or (self._repeats == UPDATE and not is_open):
                return False
            self.open_count -= i64(is_open)
            self.improved += i64(is_open)
        self._costs[row] = cost
        self._moves[row] = move
        self.open_count += 1
        return True

    def close(self, node: i64) -> tuple[i64, float]:
        """The hint of the last move to `node`, or `ALREADY_CLOSED`; and the cost of the way."""
        row = self._row(node)
        move = self._moves[row]
        if move & CLOSED != 0:
            return i64(ALREADY_CLOSED), 0.0
        self._moves[row] = move | CLOSED
        self.most_open = max(self.most_open, self.open_count)
        self.open_count -= 1
        return hint_of(move), self._costs[row]

    def cost_to(self, node: i64) -> float:
        """g, or `INFINITY` for a node that has not been reached."""
        row = self._row(node)
        return self._costs[row]

    def way_to(self, node: i64) -> tuple[i64, vec[i64]]:
        """A start and the moves from there to `node`, found by following parents back."""
        moves = vec[i64](capacity=64)
        while True:
            row = self._row(node)
            move = self._moves[row]
            if offset_of(move) == 0:
                break
            moves = append(moves, move)
            node -= offset_of(move)
        last = len(moves) - 1
        for step in range(len(moves) >> 1):
            moves[step], moves[last - step] = moves[last - step], moves[step]
        return node, moves

    def within(self, limit: float) -> vec[i32]:
        """The nodes that were reached at `limit` or less."""
        nodes = vec[i32]()
        for page in self._pages:
            for node in range(i64(page) << PAGE_BITS, (i64(page) + 1) << PAGE_BITS):
                if self.cost_to(node) <= limit:
                    nodes = append(nodes, i32(node))
        return nodes

    def extent(self) -> tuple[i64, i64]:
        """A range of nodes outside which none has been reached."""
        first, last = len(self._first_row), i64(-1)
        for page in self._pages:
            first, last = min(first, i64(page)), max(last, i64(page))
        return first << PAGE_BITS, (last + 1) << PAGE_BITS

    def costs_between(self, first: i64, end: i64) -> vec[float]:
        """`cost_to` for each node of a range."""
        known, costs = self._costs, floats(end - first, INFINITY)
        for page in range(first >> PAGE_BITS, (end >> PAGE_BITS) + 1):
            low = max(page << PAGE_BITS, first)
            row = self._row(low)
            if row >= PAGE:
                for node in range(low, min((page + 1) << PAGE_BITS, end)):
                    costs[node - first] = known[row + node - low]
        return costs

    def rows(self) -> i64:
        """How many it has memory for."""
        return len(self._costs)

    def clear(self) -> None:
        for page in self._pages:
            self._first_row[i64(page)] = 0
        self._pages = ints(0)
        self.open_count = self.most_open = self.improved = 0

    def _row(self, node: i64) -> i64:
        page = node >> PAGE_BITS
        if page >= len(self._first_row):
            return 0
        return i64(self._first_row[page]) + (node & (PAGE - 1))

    def _add_page(self, node: i64) -> i64:
        page = node >> PAGE_BITS
        if page >= len(self._first_row):
            self._first_row = extend(
                self._first_row, vec[u32]([0] * (page + 64 - len(self._first_row)))
            )
        self._pages = append(self._pages, i32(page))
        first = len(self._pages) * PAGE
        if first < len(self._costs):
            costs = self._costs
            for row in range(first, first + PAGE):
                costs[row] = INFINITY
        else:
            if first + PAGE > self._room:  # it takes no memory until it is used, and saves copying
                self._room = max(self._size + 2 * PAGE, 2 * first)
                self._costs = vec[float](_as_buffer(self._costs), capacity=self._room)
                self._moves = vec[i64](_as_buffer(self._moves), capacity=self._room)
            self._costs = extend(self._costs, _BLANK_COSTS)
            self._moves = extend(self._moves, _BLANK_MOVES)
        self._first_row[page] = u32(first)
        return first + (node & (PAGE - 1))


def _as_buffer(items: Boxed) -> Boxed:
    """mypyc copies a buffer at once, but a `vec` item by item into memory that it has zeroed."""
    return items
