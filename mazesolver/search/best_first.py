"""The search loop: A*, and with other strategies Dijkstra, greedy, BFS and DFS."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazesolver.search.goals import Goals
from mazesolver.search.node_table import PAGE, as_closed, is_closed, open_from, parent_in
from mazesolver.search.space import END_OF_MOVES, INFINITY, NO_NODE, Heuristic, Space
from mazesolver.search.strategy import Strategy
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Workspace


class Search:
    """A search that runs a budget of expansions at a time and can be resumed."""

    def __init__(self) -> None:
        self.finished = False
        self.expanded: i64 = 0  # nodes taken from the open list, the goal included
        self.generated: i64 = 0  # entries put on it, the start included
        self.peak_frontier: i64 = 0

    def advance(self, budget: i64) -> None:
        """Expand at most `budget` more nodes."""
        raise NotImplementedError

    def path(self) -> vec[i32]:
        """Once finished: the nodes from start to goal, or none if there is no path."""
        raise NotImplementedError


@final
class BestFirst(Search):
    """Always expands the open node that looks best."""

    def __init__(
        self,
        space: Space,
        heuristic: Heuristic,
        strategy: Strategy,
        workspace: Workspace,
        trace: Trace | None = None,
    ) -> None:
        self.space: Final = space
        self.heuristic: Final = heuristic
        self.strategy: Final = strategy
        self.table: Final = workspace.table
        self.frontier: Final = workspace.frontier
        self.trace: Final = trace
        self.goals = Goals([])
        self.current: i64 = NO_NODE
        self.open_count: i64 = 0
        super().__init__()

    def begin(self, starts: list[int], goals: list[int]) -> None:
        """With no goals, the search runs until it has closed everything within reach."""
        self.frontier.ties = self.strategy.ties
        self.goals = Goals(goals)
        for start in starts:
            estimate = self.heuristic.estimate(start)
            if estimate != INFINITY:
                self.table.start_at(start)
                self.frontier.push(start, self.strategy.priority(0.0, estimate), estimate)
                self.open_count += 1
                if self.trace is not None:
                    self.trace.add_entry(start, 0.0, False)
        self.generated = self.peak_frontier = self.open_count

    def advance(self, budget: i64) -> None:
        space, heuristic, strategy = self.space, self.heuristic, self.strategy
        table, frontier, goals, trace = self.table, self.frontier, self.goals, self.trace
        offsets, move_costs = space.offsets, space.costs
        cost_so_far, came_from = table.cost_so_far, table.came_from
        node, open_count, expanded = self.current, self.open_count, self.expanded
        stop = expanded + budget

        while open_count > 0 and expanded < stop:
            # Take the open node with the lowest f = g + h, and close it.
            node = frontier.pop()
            here = table.line(node)
            if is_closed(came_from[here]):
                continue  # a stale entry: a cheaper one for this node has already been taken
            g, parent = cost_so_far[here], parent_in(came_from[here])
            came_from[here] = as_closed(came_from[here])
            open_count -= 1
            expanded += 1
            if trace is not None:
                trace.add_step(node)

            # Only now is the way to a goal known to be the best: nothing open can beat it.
            if goals.include(node):
                self.finished = True
                break

            # Open each neighbour for which the way through this node is the cheapest so far.
            move = space.first_move(node, parent)
            while offsets[move] != END_OF_MOVES:
                neighbour, cost = node + i64(offsets[move]), g + move_costs[move]
                move += 1
                there = table.line(neighbour)
                if cost >= cost_so_far[there]:
                    continue
                was_open = False
                if cost_so_far[there] != INFINITY:
                    was_open = not is_closed(came_from[there])
                    if not (strategy.improves if was_open else strategy.reopens):
                        continue
                h = heuristic.estimate(neighbour)
                if h == INFINITY:
                    continue
                if there < PAGE:
                    there = table.add_line(neighbour)
                    cost_so_far, came_from = table.cost_so_far, table.came_from
                cost_so_far[there], came_from[there] = cost, open_from(node)
                frontier.push(neighbour, strategy.priority(cost, h), h)
                open_count += i64(not was_open)
                self.generated += 1
                if trace is not None:
                    trace.add_entry(neighbour, cost, was_open)
            if open_count > self.peak_frontier:
                self.peak_frontier = open_count

        self.current, self.open_count, self.expanded = node, open_count, expanded
        self.finished = self.finished or open_count == 0

    def path(self) -> vec[i32]:
        if self.current == NO_NODE or not self.goals.include(self.current):
            return vec[i32]()
        return self.space.fill_in(self.table.path_to(self.current))
