"""A binary heap of numbers."""

from typing import final

from librt.vecs import extend
from mypy_extensions import i64

from mazesolver.search.alphabet import Alphabet
from mazesolver.search.arrays import floats, longs


@final
class Heap:
    """Items leave by lowest priority, then first rank, then lowest turn."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.size: i64 = 0
        self._alphabet = alphabet  # it compares ranks
        self._priorities = floats(8)
        self._ranks = floats(8)
        self._turns = longs(8)
        self._items = longs(8)

    def clear(self, alphabet: Alphabet) -> None:
        self.size, self._alphabet = 0, alphabet

    def top(self) -> tuple[float, float, i64]:
        """The priority, rank and turn of the item that would leave next."""
        return self._priorities[0], self._ranks[0], self._turns[0]

    def push(self, item: i64, priority: float, rank: float, turn: i64) -> None:
        size = self.size
        if size == len(self._items):
            self._priorities = extend(self._priorities, floats(size))
            self._ranks = extend(self._ranks, floats(size))
            self._turns = extend(self._turns, longs(size))
            self._items = extend(self._items, longs(size))
        self.size = size + 1
        self._sift_up(size, item, priority, rank, turn)

    def pop(self) -> i64:
        item = self._items[0]
        last = self.size = self.size - 1
        # Sinking the hole to the bottom first takes one comparison a level instead of two.
        hole: i64 = 0
        child: i64 = 1
        while child < last:
            right = child + 1
            if self._priorities[right] == self._priorities[child]:
                child += i64(self._wins_tie(right, self._ranks[child], self._turns[child]))
            else:
                child += i64(self._priorities[right] < self._priorities[child])
            self._copy(child, hole)
            hole, child = child, 2 * child + 1
        if hole != last:
            priority, rank = self._priorities[last], self._ranks[last]
            self._sift_up(hole, self._items[last], priority, rank, self._turns[last])
        return item

    def _sift_up(self, hole: i64, item: i64, priority: float, rank: float, turn: i64) -> None:
        while hole > 0:
            parent = (hole - 1) >> 1
            above = self._priorities[parent]
            if above < priority or (above == priority and self._wins_tie(parent, rank, turn)):
                break
            self._copy(parent, hole)
            hole = parent
        self._priorities[hole], self._ranks[hole] = priority, rank
        self._turns[hole], self._items[hole] = turn, item

    def _wins_tie(self, place: i64, rank: float, turn: i64) -> bool:
        own = self._ranks[place]
        return self._alphabet.precedes(own, rank) if own != rank else self._turns[place] < turn

    def _copy(self, source: i64, target: i64) -> None:
        self._priorities[target] = self._priorities[source]
        self._ranks[target] = self._ranks[source]
        self._turns[target] = self._turns[source]
        self._items[target] = self._items[source]
