"""Heuristics that suit any problem: a table, the true cost, and a user's function."""

from collections.abc import Callable
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mazesolver.errors import InputError, quoted
from mazesolver.numerals import real
from mazesolver.search.arrays import Boxed
from mazesolver.search.flood import flood
from mazesolver.search.rounding import exceeds
from mazesolver.search.space import NO_HINT, NO_NODE, Heuristic, Space

type UserFunction[Answer] = Callable[[Any], Answer]  # of a state, whose type only its author knows


@final
class EstimateTable(Heuristic):
    def __init__(self, values: Boxed) -> None:
        self.values: Final[vec[float]] = values

    def estimate(self, node: i64) -> float:
        return self.values[node]


@final
class Exact(Heuristic):
    """Looks the cost up in one full search from the goals, along the moves reversed."""

    def __init__(self, backward: Space, goals: list[int]) -> None:
        self._remaining: Final = flood(backward, goals)

    def estimate(self, node: i64) -> float:
        return self._remaining.cost_to(node)


@final
class UserHeuristic(Heuristic):
    """Calls `function` with the state that a node stands for."""

    def __init__(self, function: UserFunction[object], state: Callable[[int], object]) -> None:
        self._function: Final = function
        self._state: Final = state

    def estimate(self, node: i64) -> float:
        state = self._state(node)
        return checked_estimate(self._function(state), state)


def as_float(value: object) -> float:
    if isinstance(value, int) and -(2**53) < value < 2**53:
        return float(value)
    return value + 0.0 if type(value) is float else real(value)


def checked_estimate(value: object, state: object) -> float:
    estimate = as_float(value)
    if not estimate >= 0.0:
        raise InputError(
            f"the heuristic gave {quoted(value)} for {quoted(state)}; it must give a number,"
            " 0 or more"
        )
    return estimate


def first_overestimate(heuristic: Heuristic, truth: Heuristic, space: Space, size: i64) -> i64:
    for node in range(size):
        if space.holds(node) and exceeds(heuristic.estimate(node), truth.estimate(node)):
            return node
    return NO_NODE


def first_inconsistency(heuristic: Heuristic, space: Space, size: i64) -> tuple[int, int] | None:
    """The first move along which the estimate drops by more than the move costs."""
    for node in range(size):
        if space.holds(node):
            here = heuristic.estimate(node)
            first, end = space.moves_from(node, NO_HINT)
            for index in range(first, end):
                neighbour, cost, _move = space.successor(node, index)
                if exceeds(here, cost + heuristic.estimate(neighbour)):
                    return node, neighbour
    return None
