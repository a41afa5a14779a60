"""The open list: a priority queue of nodes."""

from typing import Final, final

from librt.vecs import extend
from mypy_extensions import i32, i64

from mazesolver.search.arrays import ints
from mazesolver.search.bucket_queue import BucketQueue
from mazesolver.search.strategy import NEWEST, Strategy

UNUSED: Final = -1.0  # no real priority is negative


@final
class Stack:
    """Nodes of one priority."""

    def __init__(self) -> None:
        self.priority = UNUSED
        self.size: i64 = 0
        self.nodes = ints(64)

    def push(self, node: i64) -> None:
        size = self.size
        if size == len(self.nodes):
            self.nodes = extend(self.nodes, ints(size))
        self.nodes[size] = i32(node)
        self.size = size + 1

    def take_over(self, other: "Stack") -> None:
        """Get all that `other` holds. This one must be empty."""
        self.nodes, other.nodes = other.nodes, self.nodes
        self.size, other.size = other.size, 0
        self.priority, other.priority = other.priority, UNUSED

    def pop(self) -> i64:
        size = self.size = self.size - 1
        return i64(self.nodes[size])


@final
class Frontier:
    """A queue, with two stacks in front of it for when the newest of equals goes first.

    In a maze or a puzzle, nearly every node is opened with the f being worked on or the next
    one, so most never reach the queue.
    """

    def __init__(self) -> None:
        self._queue: Final = BucketQueue()
        self._best: Final = Stack()  # nothing open has a lower priority
        self._other: Final = Stack()
        self._uses_stacks = False

    def follow(self, strategy: Strategy, scale: float, level: bool) -> None:
        """Start empty. `scale` is the number of the queue's buckets to a unit of priority.

        The stacks pay only where the ground is `level`, with every move costing about the same.
        """
        self._queue.follow(strategy, scale)
        self._best.size = self._other.size = 0
        self._best.priority = self._other.priority = UNUSED
        self._uses_stacks = strategy.ties == NEWEST and self._queue.is_plain and level

    def push(self, node: i64, priority: float, estimate: float) -> None:
        if priority == self._best.priority:
            self._best.push(node)
        elif priority == self._other.priority:
            self._other.push(node)
        else:
            if priority < self._best.priority:
                self._empty_best()
            if self._uses_stacks and self._other.priority == UNUSED:
                self._other.priority = priority
                self._other.push(node)
            else:
                self._queue.push(node, priority, estimate)

    def pop(self) -> i64:
        """Remove and return the node with the lowest priority. There must be one."""
        if self._best.size > 0:
            return self._best.pop()
        if not self._uses_stacks:
            return self._queue.pop()
        queued = self._queue.best()
        if self._other.size == 0 or queued < self._other.priority:
            self._best.priority = queued
            return self._queue.pop()
        self._best.take_over(self._other)
        return self._best.pop()

    def put_first(self, node: i64) -> None:
        """Make an open node the next to leave, whatever its priority."""
        self._best.push(node)

    def _empty_best(self) -> None:
        for place in range(self._best.size):
            self._queue.push(i64(self._best.nodes[place]), self._best.priority, 0.0)
        self._best.size, self._best.priority = 0, UNUSED
