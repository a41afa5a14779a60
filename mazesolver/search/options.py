"""How to search, as the user asked for it."""

from collections.abc import Callable
from dataclasses import dataclass

from mazesolver.errors import InputError, check_choice, quoted
from mazesolver.numerals import real, whole_number
from mazesolver.search.estimates import UserFunction
from mazesolver.search.strategy import REPEAT_RULES, TIE_RULES

GOAL_TESTS = ("taken", "generated")
DEFAULT_TIES = "default"
HEAVIEST_WEIGHT = 1e100

type Progress = Callable[[float], None]


@dataclass(slots=True, kw_only=True)
class Options:
    """None leaves a choice to the problem. `solve` describes the fields."""

    algorithm: str | None = None
    heuristic: str | UserFunction[float] | None = None
    weight: float = 1.0
    ties: str = DEFAULT_TIES
    order: str | None = None
    repeats: str | None = None
    goal_test: str = "taken"
    depth_limit: int | None = None
    max_expansions: int | None = None
    traced: bool = False
    progress: Progress | None = None  # told the share done while tables are built

    def check(self) -> None:
        """Refuse values that are wrong whatever the problem."""
        if self.ties != DEFAULT_TIES:
            check_choice("tie rule", self.ties, TIE_RULES)
        if self.repeats is not None:
            check_choice("rule for repeats", self.repeats, REPEAT_RULES)
        if self.goal_test != "taken":
            check_choice("goal test", self.goal_test, GOAL_TESTS)
        if self.weight != 1 and not 0 <= real(self.weight) <= HEAVIEST_WEIGHT:
            shown = quoted(self.weight)
            raise InputError(f"the weight must be a number from 0 to 1e100, not {shown}")
        if self.max_expansions is not None:
            whole_number("the most expansions", self.max_expansions)
        if self.depth_limit is not None:
            whole_number("the depth limit", self.depth_limit)
