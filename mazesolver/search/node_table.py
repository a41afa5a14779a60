"""What a search knows about each node: its cost so far, how it came there, and if it is closed."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import floats, ints, longs
from mazesolver.search.space import INFINITY, hint_of, offset_of
from mazesolver.search.strategy import REOPEN, SKIP, UPDATE, Strategy

PAGE_BITS: Final = 6
PAGE: Final = 64
SMALL: Final = 256 * PAGE  # past this, room is reserved for every node, so nothing is copied again
CLOSED: Final = 256  # the bit that moves leave free
ALREADY_CLOSED: Final = -1.0
_BLANK_COSTS: Final = floats(PAGE, INFINITY)
_BLANK_MOVES: Final = longs(PAGE)


@final
class NodeTable:
    """One row a node, in pages that are handed out on first use.

    Starting and clearing therefore cost what a search touched, not what the problem holds.
    """

    def __init__(self, size: i64) -> None:
        self._size: Final = size
        self._first_row = ints(0)  # of each page; the first page of rows stays blank
        self._pages = ints(0)  # those in use
        self._costs = floats(PAGE, INFINITY)
        self._moves = longs(PAGE)
        self._repeats: i64 = REOPEN
        self._newer_is_better = False
        self.open_count: i64 = 0
        self.most_open: i64 = 0
        self.improved: i64 = 0  # how often an open node took a better way

    def follow(self, strategy: Strategy) -> None:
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

    def close(self, node: i64) -> tuple[float, i64]:
        """The cost of the way to `node`, or `ALREADY_CLOSED`; and the hint of its last move."""
        row = self._row(node)
        move = self._moves[row]
        if move & CLOSED != 0:
            return ALREADY_CLOSED, i64(0)
        self._moves[row] = move | CLOSED
        self.most_open = max(self.most_open, self.open_count)
        self.open_count -= 1
        return self._costs[row], hint_of(move)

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

    def within(self, limit: float) -> tuple[vec[i32], vec[float]]:
        """The nodes that were reached at `limit` or less, and their costs."""
        room = PAGE * len(self._pages)
        nodes, costs = vec[i32](capacity=room), vec[float](capacity=room)
        for page in range(len(self._pages)):
            first = i64(self._pages[page]) << PAGE_BITS
            for place in range(i64(PAGE)):
                cost = self._costs[(page + 1) * PAGE + place]
                if cost <= limit and cost != INFINITY:
                    nodes, costs = append(nodes, i32(first + place)), append(costs, cost)
        return nodes, costs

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
            self._first_row = extend(self._first_row, ints(page + 64 - len(self._first_row)))
        self._pages = append(self._pages, i32(page))
        first = len(self._pages) * PAGE
        if first < len(self._costs):
            costs = self._costs
            for row in range(first, first + PAGE):
                costs[row] = INFINITY
        else:
            if first == SMALL and self._size > SMALL:
                self._costs = extend(vec[float](capacity=self._size + 2 * PAGE), self._costs)
                self._moves = extend(vec[i64](capacity=self._size + 2 * PAGE), self._moves)
            self._costs = extend(self._costs, _BLANK_COSTS)
            self._moves = extend(self._moves, _BLANK_MOVES)
        self._first_row[page] = i32(first)
        return first + (node & (PAGE - 1))
