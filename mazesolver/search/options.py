"""How to search: the choices that every kind of problem shares."""

import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

from mazesolver.errors import InputError, check_choice, quoted
from mazesolver.numerals import real
from mazesolver.search.strategy import REPEAT_RULES, TIE_RULES

GOAL_TESTS = ("taken", "generated")
DEFAULT_TIES = "default"
HEAVIEST_WEIGHT = 1e100

type Progress = Callable[[float], None]


class Options(NamedTuple):
    """None leaves a choice to the problem. `solve` describes the fields."""

    algorithm: str | None = None
    heuristic: str | Callable[[Any], float] | None = None
    weight: float = 1.0
    diagonal: bool = False
    corners: str | None = None
    diagonal_cost: float | None = None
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
        if not isinstance(self.diagonal, bool):
            check_switch("diagonal", self.diagonal)

    @property
    def moves_diagonally(self) -> bool:
        return bool(self.diagonal) or self.corners is not None or self.diagonal_cost is not None

    def movement_only(self) -> Options:
        """The default search, which finds a shortest path, with these rules for moving."""
        return Options(
            diagonal=self.diagonal, corners=self.corners, diagonal_cost=self.diagonal_cost
        )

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


def whole_number(what: str, value: Any) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        number = -1
    if number < 0:
        raise InputError(f"{what} must be a whole number, 0 or more, not {quoted(value)}")
    return number


def check_switch(what: str, value: object) -> None:
    if math.isnan(real(value)) or value not in (0, 1):
        raise InputError(f"{what} must be True or False, not {quoted(value)}")
