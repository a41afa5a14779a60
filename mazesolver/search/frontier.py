"""The open list: a priority queue of nodes."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import floats, ints, longer_floats, longer_ints

# Which of several nodes with equal priority leaves first.
NEWEST: Final = 0
OLDEST: Final = 1
NEAREST: Final = 2  # lowest estimate, then oldest

RETIRED: Final = -1.0  # no real priority is negative
SLOTS: Final = 1024


@final
class Bucket:
    """Nodes of one priority, in the order they came."""

    def __init__(self, number: i64) -> None:
        self.number: Final = number
        self.priority = RETIRED
        self.rank = 0.0  # with `age`, orders buckets of equal priority
        self.age: i64 = 0
        self.nodes = ints(2)
        self.first: i64 = 0
        self.end: i64 = 0

    def add(self, node: i64) -> None:
        end = self.end
        if end == len(self.nodes):
            self.nodes = longer_ints(self.nodes, 4 * end)
        self.nodes[end] = i32(node)
        self.end = end + 1


@final
class Frontier:
    """A binary heap of buckets.

    On grids and puzzles most priorities repeat, so most pushes and pops never touch the heap.
    """

    def __init__(self) -> None:
        self.ties: i64 = NEWEST
        self._best = Bucket(0)  # bucket 0 is never used, and stands for "none"
        self._last = self._best
        self._buckets = vec[Bucket]([self._best])
        self._by_hash: Final = ints(SLOTS)  # a miss only costs a second bucket of that priority
        # The heap holds bucket numbers; past its end lie the retired ones, ready for use.
        self._heap = ints(4)
        self._heap_priority = floats(4)
        self._heap_size: i64 = 0
        self._age: i64 = 0

    def push(self, node: i64, priority: float, estimate: float) -> None:
        if priority == self._best.priority and self.ties == NEWEST:
            self._best.add(node)
            return
        if priority != self._last.priority or self.ties == NEAREST:
            self._choose_bucket(priority, estimate)
        self._last.add(node)

    def pop(self) -> i64:
        """Remove and return the node with the lowest priority. There must be one."""
        while self._best.first == self._best.end:
            self._retire_best()
        if self.ties == NEWEST:
            index = self._best.end - 1
            self._best.end = index
        else:
            index = self._best.first
            self._best.first = index + 1
        return i64(self._best.nodes[index])

    def clear(self) -> None:
        for place in range(self._heap_size):
            self._buckets[i64(self._heap[place])].priority = RETIRED
        self._heap_size = 0
        self._best = self._buckets[0]

    def _choose_bucket(self, priority: float, estimate: float) -> None:
        slot = i64(int(min(priority, 1e12) * 1000003.0)) & (SLOTS - 1)
        number = i64(self._by_hash[slot])
        if self._buckets[number].priority != priority or self.ties == NEAREST:
            number = self._add_bucket(priority, estimate)
            self._by_hash[slot] = i32(number)
        self._last = self._buckets[number]

    def _add_bucket(self, priority: float, estimate: float) -> i64:
        place = self._heap_size
        if place + 1 == len(self._buckets):
            self._make_bucket()
        bucket = self._buckets[i64(self._heap[place])]
        self._age += -1 if self.ties == NEWEST else 1
        bucket.priority = priority
        bucket.rank = estimate if self.ties == NEAREST else 0.0
        bucket.age = self._age
        bucket.first = bucket.end = 0
        self._heap_size += 1
        if self._sift_up(place, bucket.number, priority) == 0:
            self._best = bucket
        return bucket.number

    def _make_bucket(self) -> None:
        number = len(self._buckets)
        self._buckets = append(self._buckets, Bucket(number))
        if number == len(self._heap):
            self._heap = longer_ints(self._heap, 4 * number)
            self._heap_priority = longer_floats(self._heap_priority, 4 * number)
        self._heap[number - 1] = i32(number)

    def _retire_best(self) -> None:
        heap, priorities = self._heap, self._heap_priority
        self._best.priority = RETIRED
        self._heap_size -= 1
        last = self._heap_size
        # Sinking the hole to the bottom first takes one comparison a level instead of two.
        hole: i64 = 0
        child: i64 = 1
        while child < last:
            left, right = priorities[child], priorities[child + 1]
            if left == right:
                child += i64(self._wins_tie(i64(heap[child + 1]), i64(heap[child])))
            else:
                child += i64(right < left)
            heap[hole] = heap[child]
            priorities[hole] = priorities[child]
            hole = child
            child = 2 * hole + 1
        if hole != last:
            self._sift_up(hole, i64(heap[last]), priorities[last])
        heap[last] = i32(self._best.number)
        self._best = self._buckets[i64(heap[0])]

    def _sift_up(self, hole: i64, number: i64, priority: float) -> i64:
        heap, priorities = self._heap, self._heap_priority
        while hole > 0:
            parent = (hole - 1) >> 1
            above = priorities[parent]
            if above < priority:
                break
            if above == priority and self._wins_tie(i64(heap[parent]), number):
                break
            heap[hole] = heap[parent]
            priorities[hole] = above
            hole = parent
        heap[hole] = i32(number)
        priorities[hole] = priority
        return hole

    def _wins_tie(self, number: i64, other_number: i64) -> bool:
        bucket, other = self._buckets[number], self._buckets[other_number]
        return bucket.rank < other.rank if bucket.rank != other.rank else bucket.age < other.age
