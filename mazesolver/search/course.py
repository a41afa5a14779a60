"""What the search loops need from a problem, for one start and its goals."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from mazesolver.search.flood import SLICE
from mazesolver.search.goals import Goals, goals_of
from mazesolver.search.heuristics import Estimator
from mazesolver.search.route import Nodes, Route
from mazesolver.search.rules import TREE_RULES, Rules
from mazesolver.search.space import Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

MOST_TREE_EXPANSIONS = 1_000_000


class Parts(NamedTuple):
    """All that a loop works on."""

    space: Space
    heuristic: Heuristic
    goals: Goals
    start: int


class TrueCosts(NamedTuple):
    to_goal: Heuristic
    nodes: int  # how many there are


class Course(ABC):
    slice = SLICE  # expansions between looks at the memory
    deepens_in_place = False  # a deepening search then keeps no node but those on its path

    def __init__(
        self,
        *,
        space: Space,
        start: int,
        goals: list[int],
        pool: WorkspacePool,
        equal_costs: bool,
        hopeless: bool,
    ) -> None:
        self.space, self.start, self.goals, self.pool = space, start, goals, pool
        self.equal_costs = equal_costs  # every move costs the same
        self.hopeless = hopeless  # known to have no path, without a search

    @abstractmethod
    def route(self, nodes: Nodes) -> Route:
        """A found path, in the problem's own terms."""

    def plain_space(self) -> Space:
        """The problem's own moves, one step each."""
        return self.space

    def backward_space(self) -> Space:
        """The moves reversed. Only a problem that offers a bidirectional search needs them."""
        raise NotImplementedError

    def goal_test(self) -> Goals:
        return goals_of(self.goals)

    def true_costs(self) -> TrueCosts | None:
        """None if the problem is too large for them to be worked out."""
        return None

    def deepening_parts(self, rules: Rules, estimator: Estimator) -> Parts:
        """A problem may have a leaner form for a search that keeps only its path."""
        return Parts(
            space=self.space,
            heuristic=estimator.heuristic,
            goals=self.goal_test(),
            start=self.start,
        )

    def most_expansions(self, rules: Rules, estimator: Estimator) -> int | None:
        """Where the search gives up, unless the user says otherwise."""
        may_never_end = rules.repeats in TREE_RULES or rules.algorithm.loop == "deepening"
        return MOST_TREE_EXPANSIONS if may_never_end else None

    def out_of_room(self) -> bool:
        """True once going on would take too much memory."""
        return False

    def lost_moves(self) -> bool:
        """True if the space has had to leave some moves out."""
        return False
