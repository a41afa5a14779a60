"""Two Dijkstra searches, one from each end, that stop when no better meeting is possible."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import reverse
from mazesolver.search.best_first import BestFirst, Search
from mazesolver.search.space import INFINITY, NO_NODE


@final
class Bidirectional(Search):
    """Steps the two halves in turn. `backward` must search the problem's moves reversed."""

    def __init__(self, forward: BestFirst, backward: BestFirst) -> None:
        self._forward: Final = forward
        self._backward: Final = backward
        self._forward_radius = 0.0
        self._backward_radius = 0.0
        self._best_cost = INFINITY
        self._meeting: i64 = NO_NODE
        super().__init__()

    def begin(self, start: int, goals: list[int]) -> None:
        self._forward.begin([start], [])
        self._turn_to(self._backward)
        self._backward.begin(goals, [])
        self._count()

    def advance(self, budget: i64) -> None:
        while budget > 0 and not self.finished:
            budget -= 1
            if self.expanded & 1 == 0:
                self._forward_radius = self._step(self._forward, self._backward)
            else:
                self._backward_radius = self._step(self._backward, self._forward)
            # The first meeting need not be the best; but any new one costs both radii or more.
            if self._forward_radius + self._backward_radius >= self._best_cost:
                self.finished = True

    def path(self) -> vec[i32]:
        if self._meeting == NO_NODE:
            return vec[i32]()
        second_half = self._backward.table.path_to(self._meeting)
        reverse(second_half)
        return extend(self._forward.table.path_to(self._meeting), second_half[1:])

    def _step(self, half: BestFirst, other: BestFirst) -> float:
        """Expand one node of `half`, and return its cost."""
        self._turn_to(half)
        half.advance(1)
        cost = half.table.cost_to(half.current)
        through = cost + other.table.cost_to(half.current)
        if through < self._best_cost:
            self._best_cost, self._meeting = through, half.current
        self.finished = half.finished
        self._count()
        return cost

    def _turn_to(self, half: BestFirst) -> None:
        if half.trace is not None:
            half.trace.backward = half is self._backward

    def _count(self) -> None:
        self.expanded = self._forward.expanded + self._backward.expanded
        self.generated = self._forward.generated + self._backward.generated
        open_count = self._forward.open_count + self._backward.open_count
        self.peak_frontier = max(self.peak_frontier, open_count)
