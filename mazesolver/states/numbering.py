"""A user's states and functions, as the integer nodes that the search works on."""

from collections.abc import Hashable, Iterable
from typing import Final, cast, final

from mypy_extensions import i64

from mazesolver.errors import InputError, quoted
from mazesolver.numerals import HEAVIEST, weight_fault
from mazesolver.search.estimates import UserFunction, as_float
from mazesolver.search.goals import Goals
from mazesolver.search.space import Space, make_move

MOST_STATES: Final = 5_000_000


@final
class NumberedStates(Space):
    """Numbers each state when it is first seen."""

    def __init__(self, successors: UserFunction[Iterable[object]]) -> None:
        self._successors: Final = successors
        self.states: Final[list[object]] = []
        self._numbers: Final[dict[object, object]] = {}
        self._next_number: object = 0
        self.overflowed = False
        super().__init__(0, 8)
        self.grain = 0.0
        self.decimal = True  # for all that is known
        self.mean_cost = 16.0

    def number(self, state: object) -> i64:
        try:
            known = self._numbers.setdefault(state, self._next_number)
        except TypeError:
            if issubclass(type(state), Hashable) and type(state) is not tuple:
                raise  # from the state's own methods
            raise InputError(f"a state must be hashable, which {quoted(state)} is not") from None
        if known is self._next_number:
            self.states.append(state)
            self._next_number = len(self.states)
        return cast(int, known)

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        count: i64 = 0
        pairs = self._successors(self.states[node])
        if pairs is None:
            raise InputError("successors must give (state, cost) pairs, not None")
        for pair in pairs:
            if not isinstance(pair, tuple):
                pair = tuple(pair) if isinstance(pair, list) else (pair,)
            if len(pair) != 2:
                raise InputError(f"successors must give (state, cost) pairs, not {quoted(pair)}")
            cost = as_float(pair[1])
            if not 0.0 <= cost <= HEAVIEST:
                raise InputError(f"the cost {quoted(pair[1])} {weight_fault(cost)}")
            neighbour = self.number(pair[0])
            if neighbour != node:
                self.write_move(count, make_move(neighbour - node), cost)
                count += 1
            if len(self.states) > MOST_STATES:  # one state may have successors without end
                self.overflowed = True
                break
        return i64(0), count


@final
class UserGoals(Goals):
    def __init__(self, is_goal: UserFunction[object], space: NumberedStates) -> None:
        self._is_goal: Final = is_goal
        self._states: Final = space.states
        super().__init__(tested=True)

    def test(self, node: i64) -> bool:
        return bool(self._is_goal(self._states[node]))
