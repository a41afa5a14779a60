"""The search loop: A*, and with other strategies Dijkstra, greedy, BFS and DFS."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazesolver.search.goals import Goals
from mazesolver.search.node_table import ALREADY_CLOSED
from mazesolver.search.search import Search
from mazesolver.search.search_tree import SearchTree
from mazesolver.search.space import NO_HINT, NO_NODE, Heuristic, Space
from mazesolver.search.strategy import Strategy
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Workspace


@final
class BestFirst(Search):
    """Always expands the open node that looks best."""

    def __init__(
        self,
        space: Space,
        heuristic: Heuristic,
        goals: Goals,
        strategy: Strategy,
        workspace: Workspace,
        trace: Trace | None = None,
    ) -> None:
        self.space: Final = space
        self.heuristic: Final = heuristic
        self.informed: Final = type(heuristic) is not Heuristic  # the base class guesses zero
        self.goals: Final = goals
        self.strategy: Final = strategy
        self.table: Final = workspace.table
        self.frontier: Final = workspace.frontier
        self.trace: Final = trace
        self.current: i64 = NO_NODE
        self.found: i64 = NO_NODE
        super().__init__()

    def advance(self, budget: i64) -> None:
        space, table, frontier, goals = self.space, self.table, self.frontier, self.goals
        stop = self.expanded + budget

        while table.open_count > 0 and self.found == NO_NODE and self.expanded < stop:
            # Take the open node with the lowest f = g + h, and close it.
            node = frontier.pop()
            hint, g = table.close(node)
            if hint == ALREADY_CLOSED:
                continue  # a better way to this node came up first
            self._note_taken(node)

            # Only now is the way to a goal known to be the best: nothing open can beat it.
            if goals.include(node):
                self.found = node
                break

            # Open each neighbour for which the way through this node is the best so far.
            first, end = space.moves_from(node, hint)
            for index in range(first, end):
                neighbour, cost, move = space.successor(node, index)
                new_g = space.add(g, cost)
                if table.relax(neighbour, new_g, move):
                    self._open(neighbour, new_g, move)
                else:
                    self._note_skipped(neighbour)

        self.finished = self.found != NO_NODE or table.open_count == 0

    def _open(self, node: i64, g: float, move: i64) -> None:
        h = self.heuristic.estimate(node) if self.informed else 0.0
        self.frontier.push(node, self.strategy.priority(g, h), h)
        if self.trace is not None:
            self.trace.add_entry(node, self.space.identity(node), g, h, move)
        if self.strategy.tests_generated and self.found == NO_NODE and self.goals.include(node):
            self.found = node

    def _note_taken(self, node: i64) -> None:
        self.current = node
        self.expanded += 1
        if self.trace is not None:
            self.trace.add_step(node)

    def _note_skipped(self, node: i64) -> None:
        if self.trace is not None:
            self.trace.add_skip(self.space.identity(node))

    def begin(self, starts: list[int], scale: float) -> None:
        """`scale` tunes the frontier, and changes nothing but the speed."""
        self.table.follow(self.strategy, self.space.size)
        self.frontier.follow(self.strategy, scale)
        for start in starts:
            if self.table.relax(start, 0.0, NO_HINT):
                self._open(start, 0.0, NO_HINT)

    def path(self) -> vec[i32]:
        return vec[i32]() if self.found == NO_NODE else self.path_to(self.found)

    def path_to(self, node: i64) -> vec[i32]:
        start, moves = self.table.way_to(node)
        return self.space.walk(start, moves)

    def generated(self) -> i64:
        return self.expanded + self.table.open_count + self.table.improved

    def peak_frontier(self) -> i64:
        return max(self.table.most_open, self.table.open_count)

    def cut_off(self) -> bool:
        return isinstance(self.space, SearchTree) and self.space.cut_off

    def held(self) -> i64:
        return self.space.count() if isinstance(self.space, SearchTree) else i64(0)

    def put_first(self, key: i64) -> None:
        self.frontier.put_first(key)
