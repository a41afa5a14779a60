"""A problem unfolded into its search tree, so that the one loop can do tree search too."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import ABSENT, IntMap, floats, ints
from mazesolver.search.space import NO_HINT, NO_NODE, Heuristic, Space, make_move
from mazesolver.search.strategy import ACYCLIC, REOPEN, SKIP, UPDATE, Strategy
from mazesolver.search.trace import Trace


@final
class SearchTree(Space):
    """Each way to a state is a node of its own; node 0 is the start.

    A graph search under a depth limit needs this too, since a short way must not be lost to
    a better but longer one. There, ways of equal length share a node.
    """

    def __init__(
        self, problem: Space, start: i64, strategy: Strategy, depth_limit: i64, trace: Trace | None
    ) -> None:
        self._problem: Final = problem
        self._repeats: Final = strategy.repeats
        self._weighs_ways: Final = strategy.repeats == REOPEN or (
            strategy.repeats == UPDATE and strategy.depth_weight >= 0.0
        )
        self._depth_limit: Final = depth_limit
        self._trace: Final = trace
        self._states = ints(0)
        self._parents = ints(0)
        self._depths = ints(0)
        self._costs = floats(0)
        self._twins = ints(0)  # the node made before for the same state
        self._last_for: Final = IntMap()
        self._least_depth: Final = IntMap()
        self.cut_off = False
        super().__init__(0, 0)
        self.decimal = problem.decimal
        self._add(start, NO_NODE, 0, 0.0)

    def count(self) -> i64:
        return len(self._states)

    def identity(self, node: i64) -> i64:
        return i64(self._states[node])

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        state, depth = self.identity(node), i64(self._depths[node]) + 1
        count: i64 = 0
        first, end = self._problem.moves_from(state, NO_HINT)
        for index in range(first, end):
            neighbour, cost, _move = self._problem.successor(state, index)
            child = self._child(node, neighbour, depth, self.add(self._costs[node], cost))
            if child != NO_NODE:
                self.write_move(count, make_move(child - node), cost)
                count += 1
            elif self._trace is not None:
                self._trace.add_skip(neighbour)
        return i64(0), count

    def walk(self, start: i64, moves: vec[i64]) -> vec[i32]:
        return vec[i32]([self._states[i64(node)] for node in super().walk(start, moves)])

    def _child(self, parent: i64, state: i64, depth: i64, cost: float) -> i64:
        """The node for this way to `state`, or `NO_NODE` if the way is of no use."""
        if self._repeats == ACYCLIC and self._is_on_path(parent, state):
            return NO_NODE
        twin = self._last_for.get(state) if self._repeats < ACYCLIC else i64(ABSENT)
        level: i64 = NO_NODE
        while twin != ABSENT:
            if i64(self._depths[twin]) == depth:
                level = twin
            elif i64(self._depths[twin]) < depth and not (
                self._weighs_ways and cost < self._costs[twin]
            ):
                return NO_NODE
            twin = i64(self._twins[twin])
        if level != NO_NODE:
            if self._repeats != SKIP:
                self._costs[level] = min(self._costs[level], cost)
            return level
        if depth > self._depth_limit:
            self.cut_off = True
            return NO_NODE
        return self._add(state, parent, depth, cost)

    def _is_on_path(self, node: i64, state: i64) -> bool:
        least = self._least_depth.get(state)
        while least != ABSENT and node != NO_NODE and i64(self._depths[node]) >= least:
            if i64(self._states[node]) == state:
                return True
            node = i64(self._parents[node])
        return False

    def _add(self, state: i64, parent: i64, depth: i64, cost: float) -> i64:
        node, least = self.count(), self._least_depth.get(state)
        self._states = append(self._states, i32(state))
        self._parents = append(self._parents, i32(parent))
        self._depths = append(self._depths, i32(depth))
        self._costs = append(self._costs, cost)
        self._twins = append(self._twins, i32(self._last_for.get(state)))
        self._last_for.put(state, node)
        self._least_depth.put(state, depth if least == ABSENT else min(least, depth))
        return node


@final
class ByIdentity(Heuristic):
    """A problem's heuristic, for the nodes of its search tree."""

    def __init__(self, heuristic: Heuristic, tree: SearchTree) -> None:
        self._heuristic: Final = heuristic
        self._tree: Final = tree

    def estimate(self, node: i64) -> float:
        return self._heuristic.estimate(self._tree.identity(node))
