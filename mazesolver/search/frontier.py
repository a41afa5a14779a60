"""The open list: a priority queue of nodes."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, u32

from mazesolver.search.bucket_queue import BucketQueue
from mazesolver.search.rounding import is_whole
from mazesolver.search.strategy import NEWEST, Strategy

STACKS: Final = 128
UNUSED: Final = -1e999
COUNTABLE: Final = 1e15  # far below where adding 1 would be lost to rounding


@final
class Stack:
    """Nodes of one priority."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self.nodes = vec[u32]()

    def push(self, node: i64) -> None:
        size = self.size
        if size == len(self.nodes):
            self.nodes = extend(self.nodes, vec[u32]([0] * (size + 64)))
        self.nodes[size] = u32(node)
        self.size = size + 1

    def pop(self) -> i64:
        size = self.size = self.size - 1
        return i64(self.nodes[size])

    def take_over(self, other: Stack) -> None:
        """Get all that `other` holds. This one must be empty."""
        self.nodes, other.nodes = other.nodes, self.nodes
        self.size, other.size = other.size, 0


@final
class Frontier:
    """A stack for each priority (Dial's algorithm) for as long as that will do, and then a queue.

    It will do while the newest of equals goes first, and each priority is a small whole number
    above the lowest. Where every move costs the same, that is usually to the end.
    """

    def __init__(self) -> None:
        self._queue: Final = BucketQueue()
        self._uses_stacks = False
        self._lowest = UNUSED
        self._best: Final = Stack()  # for the lowest priority
        self._ring: Final = vec[Stack]([Stack() for _ in range(STACKS)])  # for those above it
        self._place: i64 = 0  # of the lowest priority in the ring
        # Often every rise is the same, and need not be checked and converted again.
        self._last_rise = 1.0
        self._last_places: i64 = 1
        self._most_places: i64 = 1  # no stack farther round the ring holds anything

    def follow(self, strategy: Strategy, scale: float) -> None:
        """Start empty. `scale` is the number of the queue's buckets to a unit of priority."""
        self._queue.follow(strategy, scale)
        self._empty_stacks()
        self._uses_stacks = strategy.ties == NEWEST and self._queue.is_plain

    def push(self, node: i64, priority: float, estimate: float) -> None:
        if priority == self._lowest:
            self._best.push(node)
        elif not self._uses_stacks:
            self._queue.push(node, priority, estimate)
        elif priority == self._lowest + self._last_rise:
            self._push_above(node, self._last_places)
        elif self._lowest < priority < self._lowest + STACKS and is_whole(priority):
            self._last_rise = priority - self._lowest
            self._last_places = i64(self._last_rise)
            self._most_places = max(self._most_places, self._last_places)
            self._push_above(node, self._last_places)
        elif self._lowest == UNUSED and priority < COUNTABLE and is_whole(priority):
            self._lowest = priority
            self._best.push(node)
        else:
            self._give_up_stacks()
            self._queue.push(node, priority, estimate)

    def pop(self) -> i64:
        """Remove and return the node with the lowest priority. There must be one."""
        while self._best.size == 0:
            if not self._uses_stacks:
                return self._queue.pop()
            place = self._place = (self._place + 1) & (STACKS - 1)
            self._lowest += 1.0
            if self._ring[place].size > 0:
                self._best.take_over(self._ring[place])
        return self._best.pop()

    def put_first(self, node: i64) -> None:
        """Make an open node the next to leave, whatever its priority."""
        self._best.push(node)

    def _push_above(self, node: i64, places: i64) -> None:
        place = (self._place + places) & (STACKS - 1)
        self._ring[place].push(node)

    def _give_up_stacks(self) -> None:
        for above in range(i64(0) if self._lowest == UNUSED else i64(STACKS)):
            stack = self._ring[(self._place + above) & (STACKS - 1)] if above > 0 else self._best
            for index in range(stack.size):
                self._queue.push(i64(stack.nodes[index]), self._lowest + float(above), 0.0)
        self._empty_stacks()
        self._uses_stacks = False

    def _empty_stacks(self) -> None:
        for above in range(1, self._most_places + 1):
            self._ring[(self._place + above) & (STACKS - 1)].size = 0
        self._lowest, self._best.size = UNUSED, 0
        self._most_places = self._last_places
