"""The perfect heuristic: the true remaining cost."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.flood import flood
from mazesolver.search.space import Heuristic, Space


@final
class Exact(Heuristic):
    """Looks the cost up in one full search from the goals, along the moves reversed."""

    def __init__(self, backward: Space, goals: list[int]) -> None:
        self._remaining: Final = flood(backward, goals)

    def estimate(self, node: i64) -> float:
        return self._remaining.cost_to(node)
