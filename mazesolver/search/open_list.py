"""The open list of a traced search at any step, in the order in which it would be taken."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from mazesolver.search.heap import Heap
from mazesolver.search.strategy import Strategy
from mazesolver.search.trace import NO_ENTRY, Trace


@final
class OpenList:
    """A heap that holds at least the open entries; others are dropped as they come to the top.

    Moving to another step costs what happened in between, however long the list is.
    """

    def __init__(self, trace: Trace, strategy: Strategy) -> None:
        self._trace: Final = trace
        self._strategy: Final = strategy
        self._heap: Final = Heap(strategy.alphabet)
        self._queued = vec[bool]()
        self._step: i64 = 0
        self._made: i64 = 0

    def priority(self, entry: i64) -> float:
        """What the entry is taken by: its f, or its depth."""
        trace, strategy = self._trace, self._strategy
        if len(trace.bounds) > 0:
            return -float(trace.depths[entry])
        f = strategy.priority(trace.costs[entry], trace.estimates[entry])
        return f + strategy.depth_weight * float(trace.depths[entry])

    def best(self, step: i64, limit: i64) -> list[int]:
        self._move_to(step)
        best: list[int] = []
        while self._heap.size > 0 and len(best) < limit:
            entry = self._heap.pop()
            self._queued[entry] = False
            if self._is_open(entry):
                best.append(entry)
        for kept in best:
            self._queue(kept)
        return best

    def _move_to(self, step: i64) -> None:
        trace, was, made = self._trace, self._step, self._made
        self._step, self._made = step, trace.entries_at(step)
        while len(self._queued) < self._made:
            self._queued = append(self._queued, False)
        for entry in range(made, self._made):
            self._queue(entry)
        for undone in range(step, was):
            self._queue(i64(trace.taken[undone]))
        for entry in range(self._made, made):
            if trace.replaced(entry) != NO_ENTRY:
                self._queue(trace.replaced(entry))

    def _is_open(self, entry: i64) -> bool:
        return entry < self._made and i64(self._trace.left_at[entry]) > self._step

    def _queue(self, entry: i64) -> None:
        if self._is_open(entry) and not self._queued[entry]:
            self._queued[entry] = True
            rank = self._strategy.rank(self._trace.node(entry), self._trace.estimates[entry])
            self._heap.push(entry, self.priority(entry), rank, self._strategy.turn(entry))
