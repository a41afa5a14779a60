"""From a user's states and functions to a plan for the search."""

import sys
from collections.abc import Callable

from mazesolver.errors import InputError
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.search.alphabet import Alphabet, ByName, NameKey, name_key
from mazesolver.search.choosing import Menu
from mazesolver.search.course import Course
from mazesolver.search.estimates import UserFunction
from mazesolver.search.goals import Goals
from mazesolver.search.heuristics import NO_ESTIMATE, ZERO, by_name
from mazesolver.search.names import Names
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, make_plan
from mazesolver.search.route import Nodes, Route
from mazesolver.search.rules import rules_for
from mazesolver.search.workspace import WorkspacePool
from mazesolver.states.numbering import NumberedStates, UserGoals

MOST_BYTES = 1_000_000_000  # of states, judged by the newest


class StateNames(Names):
    def __init__(self, numbered: NumberedStates) -> None:
        self._numbered = numbered

    def state(self, node: int) -> object:
        return self._numbered.states[node]

    def state_of(self) -> Callable[[int], object]:
        return self._numbered.states.__getitem__

    def node_of(self, state: object) -> int:
        return int(self._numbered.number(state))

    def alphabet(self) -> Alphabet:
        def key(node: int) -> NameKey:
            state = self.state(node)
            return name_key(*state) if isinstance(state, tuple) else name_key(state)

        return ByName(key)


class StateCourse(Course):
    slice = 500  # states can be large, so memory is looked at often

    def __init__(
        self, numbered: NumberedStates, start: object, is_goal: UserFunction[object]
    ) -> None:
        self._numbered, self._is_goal = numbered, is_goal
        super().__init__(
            space=numbered,
            start=numbered.number(start),
            goals=[],
            pool=WorkspacePool(),
            equal_costs=False,  # for all that is known
            hopeless=False,
        )

    def goal_test(self) -> Goals:
        return UserGoals(self._is_goal, self._numbered)

    def route(self, nodes: Nodes) -> Route:
        states = [self._numbered.states[node] for node in nodes]
        return Route(nodes, cost=self.space.path_cost(nodes), states=states)

    def lost_moves(self) -> bool:
        return self._numbered.overflowed

    def out_of_room(self) -> bool:
        states = self._numbered.states
        return self._numbered.overflowed or len(states) * sys.getsizeof(states[-1]) > MOST_BYTES


# A user's moves cannot be reversed.
_ALGORITHMS = {name: one for name, one in ALGORITHMS.items() if one.loop != "both ways"}
_MENU = Menu[StateCourse](named=by_name(ZERO), default=lambda course, rules: NO_ESTIMATE)


def plan_states(
    numbered: NumberedStates, *, start: object, is_goal: UserFunction[object], options: Options
) -> Plan[StateCourse]:
    rules = rules_for(options, _ALGORITHMS)
    if options.order is not None:
        raise InputError("a StateSpace tries its successors in the order that it gives them")
    course, names = StateCourse(numbered, start, is_goal), StateNames(numbered)
    return make_plan(options=options, rules=rules, course=course, names=names, menu=_MENU)
