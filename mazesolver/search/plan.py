"""One question about a problem, in the terms that the search understands."""

from typing import Any, Protocol

from mazesolver.search.best_first import BestFirst, Search
from mazesolver.search.bidirectional import Bidirectional
from mazesolver.search.frontier import NEWEST, OLDEST
from mazesolver.search.options import TIE_RULES, Options
from mazesolver.search.result import Nodes, Route
from mazesolver.search.space import Heuristic, Space
from mazesolver.search.strategy import Strategy
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Workspace, WorkspacePool


class Plan:
    """Each kind of problem fills in these fields and the four methods below them."""

    options: Options
    algorithm: str
    heuristic_name: str
    heuristic: Heuristic
    space: Space
    start: int
    goals: list[int]
    pool: WorkspacePool
    admissible = True  # the heuristic never overestimates
    consistent = True  # and never drops by more than the cost of a move
    equal_costs = True  # every move costs the same
    hopeless = False  # known to have no path, without a search
    most_expansions: int | None = None  # the problem's own limit
    notes: tuple[str, ...] = ()  # what a user should know about the result

    def backward_space(self) -> Space:
        """The same moves, reversed."""
        raise NotImplementedError

    def route(self, nodes: Nodes) -> Route:
        """A found path, in the problem's own terms."""
        raise NotImplementedError

    def state(self, node: int) -> Any:
        """What `node` stands for, as it would appear in a path."""
        raise NotImplementedError

    def label(self, node: int) -> str:
        """A short name for `node`."""
        raise NotImplementedError

    def neighbours(self, node: int, parent: int, backward: bool) -> list[int]:
        """The nodes that expanding `node` has to consider."""
        space = self.backward_space() if backward else self.space
        return [neighbour for neighbour, _ in space.successors(node)]

    def out_of_room(self) -> bool:
        """True once going on would take too much memory."""
        return False

    def guarantees_optimal(self) -> bool:
        if self.algorithm == "bfs":
            return self.equal_costs
        if self.algorithm in ("dfs", "greedy"):
            return False
        return self.heuristic_name == "zero" or (self.admissible and self.options.weight <= 1)

    def strategy(self) -> Strategy:
        """The few numbers that turn the one loop into the chosen algorithm."""
        ties, weight = TIE_RULES.index(self.options.ties), float(self.options.weight)
        if self.algorithm in ("bfs", "dfs"):
            queue_or_stack = OLDEST if self.algorithm == "bfs" else NEWEST
            return Strategy(0.0, 0.0, queue_or_stack, improves=False, reopens=False)
        if self.algorithm == "greedy":
            return Strategy(0.0, 1.0, ties, improves=False, reopens=False)
        # Reopening can multiply the work of weighted A*, whose bound holds without it.
        return Strategy(1.0, weight, ties, True, weight <= 1 or not self.consistent)

    def search(self, trace: Trace | None, borrowed: list[Workspace]) -> Search:
        """The search, ready for its first step. Its workspaces are added to `borrowed`."""

        def best_first(space: Space) -> BestFirst:
            borrowed.append(self.pool.borrow())
            return BestFirst(space, self.heuristic, self.strategy(), borrowed[-1], trace)

        forward = best_first(self.space)
        if self.algorithm == "bidirectional" and not self.hopeless:
            both = Bidirectional(forward, best_first(self.backward_space()))
            both.begin(self.start, self.goals)
            return both
        forward.begin([] if self.hopeless else [self.start], self.goals)
        return forward


class Problem(Protocol):
    """A maze, a graph or a puzzle."""

    def plan(self, start: Any, goal: Any, options: Options) -> Plan: ...
