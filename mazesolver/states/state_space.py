"""A search problem of one's own."""

import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from mazesolver.errors import InputError, quoted
from mazesolver.search.algorithms import BIDIRECTIONAL, FOR_ANY_PROBLEM
from mazesolver.search.alphabet import Alphabet, ByName, NameKey, name_key
from mazesolver.search.goals import Goals
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, refuse_diagonals
from mazesolver.search.result import Nodes, Route
from mazesolver.search.workspace import WorkspacePool
from mazesolver.states.numbering import NumberedStates, UserGoals

MOST_BYTES = 1_000_000_000  # of states, judged by the newest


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
    successors: Callable[[Any], Iterable[tuple[Any, float]]]
    is_goal: Callable[[Any], bool]

    def __post_init__(self) -> None:
        for name in ("successors", "is_goal"):
            if not callable(getattr(self, name)):
                raise InputError(f"{name} must be a function, not {quoted(getattr(self, name))}")

    def plan(self, start: Any, goal: Any, options: Options) -> StatePlan:
        is_goal = self.is_goal if goal is None else lambda state: state == goal
        start = self.start if start is None else start
        return StatePlan(StateSpace(start, self.successors, is_goal), options)


class StatePlan(Plan):
    algorithms = tuple(one for one in FOR_ANY_PROBLEM if one is not BIDIRECTIONAL)
    equal_costs = False  # for all that is known
    slice = 500  # states can be large, so memory is looked at often

    def __init__(self, problem: StateSpace, options: Options) -> None:
        super().__init__(options)
        refuse_diagonals(options)
        if options.order is not None:
            raise InputError("a StateSpace tries its successors in the order that it gives them")
        self.space = self._numbered = NumberedStates(problem.successors)
        self._is_goal = problem.is_goal
        self.pool = WorkspacePool()
        self.start, self.goals = self._numbered.number(problem.start), []
        self.choose_heuristic()

    def goal_test(self) -> Goals:
        return UserGoals(self._is_goal, self._numbered)

    def out_of_room(self) -> bool:
        states = self._numbered.states
        return self._numbered.overflowed or len(states) * sys.getsizeof(states[-1]) > MOST_BYTES

    def guarantees_optimal(self, cut_off: bool) -> bool:
        return super().guarantees_optimal(cut_off) and not self._numbered.overflowed

    def alphabet(self) -> Alphabet:
        def key(node: int) -> NameKey:
            state = self.state(node)
            return name_key(*state) if isinstance(state, tuple) else name_key(state)

        return ByName(key)

    def route(self, nodes: Nodes) -> Route:
        return Route(nodes, self.space.path_cost(nodes), [self.state(int(n)) for n in nodes])

    def state(self, node: int) -> Any:
        return self._numbered.states[node]

    def node_of(self, state: Any) -> int:
        return int(self._numbered.number(state))

    def state_of(self) -> Callable[[int], Any]:
        return self._numbered.states.__getitem__
