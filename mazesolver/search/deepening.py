"""The deepening loop: IDA*, and with depth in place of f, iterative deepening."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazesolver.search.goals import Goals
from mazesolver.search.node_table import ALREADY_CLOSED, NodeTable
from mazesolver.search.path_stack import EXHAUSTED, PathStack
from mazesolver.search.search import Search
from mazesolver.search.space import INFINITY, NO_HINT, Heuristic, Space, hint_of
from mazesolver.search.strategy import ACYCLIC, NO_DEPTH_LIMIT, REOPEN, TREE, Strategy
from mazesolver.search.trace import Trace


@final
class Deepening(Search):
    """Depth-first searches under a rising bound. It keeps one path and its untried branches."""

    def __init__(
        self,
        *,
        space: Space,
        heuristic: Heuristic,
        goals: Goals,
        strategy: Strategy,
        start: i64,
        depth_limit: i64,
        trace: Trace | None,
    ) -> None:
        self._space: Final = space
        self._heuristic: Final = heuristic
        self._goals: Final = goals
        self._strategy: Final = strategy
        self._start: Final = start
        self._depth_limit: Final = depth_limit
        self._trace: Final = trace
        self._stack: Final = PathStack(strategy)
        # Only a graph search remembers more than its path.
        # Under a depth limit, it must not let a long way shut out a short one.
        keeps_shortest = strategy.repeats == REOPEN and strategy.depth_weight != 0.0
        no_path_is_longer = depth_limit >= (space.size or NO_DEPTH_LIMIT)
        remembers = strategy.repeats < ACYCLIC and (keeps_shortest or no_path_is_longer)
        self._table: Final = NodeTable() if remembers else None
        # With the best ways of earlier rounds in mind, a round takes most nodes only once.
        self._best: Final = NodeTable() if remembers and strategy.repeats == REOPEN else None
        self._forgets: Final = trace is None and self._best is None  # ways that it does not take
        self._bound = 0.0
        self._next_bound = strategy.priority(0.0, heuristic.estimate(start))
        self._over_bound = False
        self._cut_off = False
        self._found = False
        self._generated: i64 = 0
        super().__init__()
        if self._table is not None:
            self._table.follow(strategy)
        self._begin_round()

    def advance(self, budget: i64) -> None:
        space, stack = self._space, self._stack
        stop = self.expanded + budget

        while not self.finished and self.expanded < stop:
            # Go on with the deepest untried branch; with none left, begin again a little deeper.
            branch = stack.take()
            if branch == EXHAUSTED:
                self._begin_round()
                continue
            node, g = i64(stack.nodes[branch]), stack.costs[branch]
            if self._table is not None and self._table.close(node)[0] == ALREADY_CLOSED:
                continue
            stack.descend(branch, space.identity(node))
            self.expanded += 1
            if self._trace is not None:
                self._trace.add_step(stack.keys[branch])

            if self._goals.include(node):
                self._found = self.finished = True
                break

            hint = hint_of(stack.moves[branch])
            first, end = space.moves_from(node, hint)
            for index in range(first, end):
                neighbour, cost, move = space.successor(node, index)
                self._offer(neighbour, space.add(g, cost), move)
            self.finished = self._found or not (self._over_bound or self._has_open())

    def _offer(self, node: i64, g: float, move: i64) -> None:
        """Add a branch, unless it repeats a node, or lies over the bound or the depth limit."""
        strategy, stack, table = self._strategy, self._stack, self._table
        depth = stack.depth + 1
        h = self._heuristic.estimate(node)
        f = strategy.priority(g, h) + strategy.depth_weight * float(depth)
        if f >= self._next_bound and self._over_bound and self._forgets:
            return  # over the bound, like many before it
        measure = float(depth) if strategy.depth_weight != 0.0 else g
        repeated = self._is_repeat(node, measure)
        if repeated or depth > self._depth_limit or self._found:
            self._cut_off = self._cut_off or not (repeated or self._found)
            self._note_skipped(node)
        elif f > self._bound:
            self._over_bound = True
            self._next_bound = min(self._next_bound, f)
            if self._trace is not None:
                self._trace.add_over_bound(node, g, h, move)
        elif table is None or table.relax(node, measure, move):
            key = self._generated if table is None else node
            branch = stack.add(node, g, move, key, strategy.rank(node, h))
            self._generated += 1
            if self._trace is not None:
                self._trace.add_entry(key, node, g, h, move)
            if strategy.tests_generated and self._goals.include(node):
                stack.descend(branch, self._space.identity(node))
                self._found = True
        else:
            self._note_skipped(node)

    def _is_repeat(self, node: i64, measure: float) -> bool:
        """Whether the rule for repeats turns down a way of this cost, or depth, to `node`."""
        if self._table is None:
            return self._strategy.repeats != TREE and self._stack.holds(self._space.identity(node))
        if self._best is not None:
            best = self._best.cost_to(node)
            if best < measure:
                return True
            if best > measure:
                self._best.relax(node, measure, NO_HINT)
        return self._table.cost_to(node) <= measure

    def _begin_round(self) -> None:
        """Everything under the bound has failed, so try the lowest f that was over it."""
        self._bound, self._next_bound, self._over_bound = self._next_bound, INFINITY, False
        self._stack.clear()
        if self._table is not None:
            self._table.clear()
        if self._trace is not None:
            self._trace.begin_round(self._bound)
        self._offer(self._start, 0.0, NO_HINT)
        self.finished = self._found

    def _has_open(self) -> bool:
        return self._stack.untried > 0 if self._table is None else self._table.open_count > 0

    def _note_skipped(self, node: i64) -> None:
        if self._trace is not None:
            self._trace.add_skip(node)

    def path(self) -> vec[i32]:
        if not self._found:
            return vec[i32]()
        return self._space.walk(self._start, self._stack.moves_taken())

    def generated(self) -> i64:
        return self._generated

    def peak_frontier(self) -> i64:
        return self._stack.longest

    def cut_off(self) -> bool:
        return self._cut_off

    def put_first(self, key: i64) -> None:
        self._stack.preferred = key
