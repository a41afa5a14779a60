"""Estimates that the user supplies, and the checks that they deserve."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.arrays import floats
from mazesolver.search.space import END_OF_MOVES, NO_NODE, Heuristic, Space

ROUNDING: Final = 1.0 + 1e-12  # 0.7 + 0.1 falls just short of 0.8


@final
class EstimateTable(Heuristic):
    """One number a node; 0 where none was given."""

    def __init__(self, size: i64) -> None:
        self.values: Final = floats(size)

    def estimate(self, node: i64) -> float:
        return self.values[node]

    def first_overestimate(self, truth: Heuristic) -> i64:
        for node in range(len(self.values)):
            if self.values[node] > truth.estimate(node) * ROUNDING:
                return node
        return NO_NODE

    def first_inconsistency(self, space: Space) -> tuple[int, int] | None:
        """The first edge along which the estimate drops by more than the edge costs."""
        for node in range(space.size):
            move = space.first_move(node, NO_NODE)
            while space.offsets[move] != END_OF_MOVES:
                neighbour = node + i64(space.offsets[move])
                if self.values[node] > (space.costs[move] + self.values[neighbour]) * ROUNDING:
                    return node, neighbour
                move += 1
        return None
