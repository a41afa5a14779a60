"""How a search ended."""

from dataclasses import dataclass
from typing import Literal

from mazesolver.search.route import Route

type Status = Literal["solved", "no-path", "gave-up"]
type Limit = Literal["expansions", "memory", "depth"]


@dataclass(slots=True, kw_only=True, unsafe_hash=True)
class Outcome:
    status: Status
    route: Route | None
    optimal: bool
    stopped_by: Limit | None
    expanded: int
    generated: int
    peak_frontier: int
    algorithm: str
    heuristic: str
    seconds: float
    notes: tuple[str, ...]

    @property
    def cost(self) -> float | None:
        return None if self.route is None else self.route.cost

    @property
    def steps(self) -> int | None:
        return None if self.route is None else len(self.route) - 1
