"""A search problem of one's own."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from mazesolver.errors import InputError, quoted
from mazesolver.search.estimates import UserFunction
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan
from mazesolver.states.numbering import NumberedStates
from mazesolver.states.plan import StateCourse, plan_states


@dataclass(frozen=True)
class StateSpace:
    """Any hashable states, of which there may be no end.

    Args:
        start: the first state.
        successors: gives `(state, cost)` for each move from a state; costs are 0 or more.
        is_goal: says whether a state is a goal.

    >>> from mazesolver import solve
    >>> solve(StateSpace(1, lambda n: [(n + 1, 1), (2 * n, 1)], lambda n: n == 10)).path
    [1, 2, 4, 5, 10]
    """

    start: Hashable
    successors: UserFunction[Iterable[tuple[Hashable, float]]]
    is_goal: UserFunction[bool]

    def __post_init__(self) -> None:
        for name in ("successors", "is_goal"):
            if not callable(getattr(self, name)):
                raise InputError(f"{name} must be a function, not {quoted(getattr(self, name))}")

    def plan(self, start: object, goal: object, options: Options) -> Plan[StateCourse]:
        return plan_states(
            NumberedStates(self.successors),
            start=self.start if start is None else start,
            is_goal=self.is_goal if goal is None else lambda state: state == goal,
            options=options,
        )
