"""Two Dijkstra searches, one from each end, that stop when no better meeting is possible."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.best_first import BestFirst
from mazesolver.search.search import Search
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
        self._most_open: i64 = 0
        super().__init__()

    def begin(self, start: int, goals: list[int], scale: float) -> None:
        self._forward.begin([start], scale)
        self._turn_to(self._backward)
        self._backward.begin(goals, scale)
        self._count_open()

    def advance(self, budget: i64) -> None:
        while budget > 0 and not self.finished:
            budget -= 1
            if self.expanded & 1 == 0:
                self._forward_radius = self._step(self._forward, self._backward)
            else:
                self._backward_radius = self._step(self._backward, self._forward)
            # The first meeting need not be the best; but any new one costs both radii or more.
            radii = self._forward.space.add(self._forward_radius, self._backward_radius)
            if radii >= self._best_cost:
                self.finished = True

    def path(self) -> vec[i32]:
        if self._meeting == NO_NODE:
            return vec[i32]()
        path = self._forward.path_to(self._meeting)
        rest = self._backward.path_to(self._meeting)
        for step in range(len(rest) - 2, -1, -1):
            path = append(path, rest[step])
        return path

    def generated(self) -> i64:
        return self._forward.generated() + self._backward.generated()

    def peak_frontier(self) -> i64:
        return self._most_open

    def _step(self, half: BestFirst, other: BestFirst) -> float:
        """Expand one node of `half`, and return its cost."""
        self._turn_to(half)
        half.advance(1)
        cost = half.table.cost_to(half.current)
        through = half.space.add(cost, other.table.cost_to(half.current))
        if through < self._best_cost:
            self._best_cost, self._meeting = through, half.current
        self.finished = half.finished
        self.expanded += 1
        self._count_open()
        return cost

    def _turn_to(self, half: BestFirst) -> None:
        if half.trace is not None:
            half.trace.backward = half is self._backward

    def _count_open(self) -> None:
        open_count = self._forward.table.open_count + self._backward.table.open_count
        self._most_open = max(self._most_open, open_count)
