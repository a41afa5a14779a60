"""What makes one best-first algorithm differ from another."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.frontier import NEWEST


@final
class Strategy:
    """Nodes leave the open list by lowest `g_weight * g + h_weight * h`, then by `ties`."""

    def __init__(
        self,
        g_weight: float = 1.0,
        h_weight: float = 1.0,
        ties: i64 = NEWEST,
        improves: bool = True,
        reopens: bool = True,
    ) -> None:
        self.g_weight: Final = g_weight
        self.h_weight: Final = h_weight
        self.ties: Final = ties
        self.improves: Final = improves  # a cheaper way to an open node replaces the first
        self.reopens: Final = reopens  # and so does a cheaper way to a closed node

    def priority(self, cost: float, estimate: float) -> float:
        return self.g_weight * cost + self.h_weight * estimate
