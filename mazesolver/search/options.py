"""How to search: the choices that every kind of problem shares."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazesolver.errors import InputError, quoted

ALGORITHMS = ("astar", "dijkstra", "bfs", "dfs", "greedy", "bidirectional")
UNINFORMED = ("dijkstra", "bfs", "dfs", "bidirectional")
TIE_RULES = ("newest", "oldest", "nearest")  # in the order of the frontier's constants

Progress = Callable[[float], None]


class Options(NamedTuple):
    """None leaves a choice to the problem. `solve` describes the fields."""

    algorithm: str | None = None
    heuristic: str | None = None
    diagonal: bool = False
    weight: float = 1.0
    max_expansions: int | None = None
    ties: str = "newest"
    order: str | None = None
    traced: bool = False
    progress: Progress | None = None  # told the share done while tables are built

    def check(self, algorithms: Sequence[str], heuristics: Sequence[str]) -> None:
        """Refuse values that are wrong for a problem with these algorithms and heuristics."""
        check_choice("algorithm", self.algorithm, algorithms)
        check_choice("heuristic", self.heuristic, heuristics)
        check_choice("tie rule", self.ties, TIE_RULES)
        if not (isinstance(self.weight, (float, int)) and 0 <= self.weight < math.inf):
            raise InputError(f"the weight must be a finite number, 0 or more, not {self.weight}")
        limit = self.max_expansions
        if limit is not None and not (isinstance(limit, int) and limit >= 0):
            raise InputError(f"the most expansions must be a whole number, 0 or more, not {limit}")

    def heuristic_for(self, algorithm: str) -> str | None:
        """The heuristic that was asked for, unless `algorithm` uses none."""
        return "zero" if algorithm in UNINFORMED else self.heuristic

    def directions(self) -> str:
        """The order in which up, down, left and right are tried."""
        if self.order is None:
            return "URDL"
        order = str(self.order).upper()
        if sorted(order) != sorted("URDL"):
            raise InputError(
                f"the order must hold U, R, D and L once each, such as UDLR, not {quoted(order)}"
            )
        return order


def check_choice(what: str, value: str | None, choices: Sequence[str]) -> None:
    if value is not None and value not in choices:
        raise InputError(f"unknown {what} {quoted(value)}; choose from {', '.join(choices)}")
