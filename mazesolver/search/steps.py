"""A traced search as a textbook would list it: step by step, with g, h and f."""

from typing import NamedTuple

from mazesolver.search.history import NO_ENTRY, History, plain
from mazesolver.search.plan import Plan
from mazesolver.search.space import NO_NODE
from mazesolver.search.trace import Trace


class Entry(NamedTuple):
    node: int
    g: float
    h: float
    f: float
    parent: int
    backward: bool  # made by the half of the search that runs from the goal


class Step(NamedTuple):
    number: int
    taken: Entry
    is_goal: bool
    added: list[Entry]
    improved: list[tuple[Entry, float]]  # each with its g before
    reopened: list[tuple[Entry, float]]
    skipped: list[int]


class Steps:
    def __init__(self, plan: Plan, trace: Trace) -> None:
        self.plan, self.trace = plan, trace
        self._strategy = plan.strategy()
        self._goals = set() if plan.algorithm == "bidirectional" else set(plan.goals)
        self.history = History(trace, plan.heuristic, self._strategy)

    def entry(self, number: int) -> Entry:
        written, g = int(self.trace.entry_nodes[number]), self.trace.entry_costs[number]
        h = self.plan.heuristic.estimate(plain(written))
        f = g if self.plan.algorithm in ("bfs", "dfs") else self._strategy.priority(g, h)
        return Entry(plain(written), g, h, f, self.history.parent(number), written < 0)

    def taken(self, step: int) -> Entry:
        self.history.index_up_to(step)
        return self.entry(self.history.entry_at(int(self.trace.step_nodes[step - 1]), step - 1))

    def step(self, number: int) -> Step:
        taken = self.taken(number)
        step = Step(number, taken, taken.node in self._goals, [], [], [], [])
        history, offered = self.history, set()
        for made in range(self.trace.entries_after(number - 1), self.trace.entries_after(number)):
            entry, earlier = self.entry(made), int(history.earlier[made])
            offered.add(entry.node)
            if earlier == NO_ENTRY:
                step.added.append(entry)
            else:
                was_open = history.left_at[earlier] == number
                changed = step.improved if was_open else step.reopened
                changed.append((entry, self.trace.entry_costs[earlier]))
        if not step.is_goal:
            neighbours = self.plan.neighbours(taken.node, taken.parent, taken.backward)
            step.skipped.extend(node for node in neighbours if node not in offered)
        return step

    def open_list(self, step: int, limit: int) -> list[Entry]:
        """The best open entries once `step` steps are done, best first."""
        self.history.index_up_to(step)
        return [self.entry(number) for number in self.history.best_open(step, limit)]

    def closed_list(self, step: int, limit: int) -> list[Entry]:
        """The entries taken last and not reopened since, newest first."""
        closed: list[Entry] = []
        self.history.index_up_to(step)
        for number in range(step, max(0, step - 4 * limit), -1):
            written = int(self.trace.step_nodes[number - 1])
            entry = self.history.entry_at(written, step)
            if self.history.left_at[entry] == number:
                closed.append(self.entry(entry))
                if len(closed) == limit:
                    break
        return closed

    def closed_count(self, step: int) -> int:
        self.history.index_up_to(step)
        return step - self.history.reopenings(step)

    def about(self, node: int, step: int) -> tuple[Entry, bool] | None:
        """What was known of `node` at `step`, and whether it was open."""
        self.history.index_up_to(step)
        for written in (node, ~node):
            number = self.history.entry_at(written, step)
            if number != NO_ENTRY:
                return self.entry(number), int(self.history.left_at[number]) > step
        return None

    def way_to(self, entry: Entry, step: int, limit: int) -> list[int]:
        """The last nodes on the best known way to `entry`, in walking order."""
        nodes = [entry.node]
        while entry.parent != NO_NODE and len(nodes) < limit:
            written = ~entry.parent if entry.backward else entry.parent
            entry = self.entry(self.history.entry_at(written, step))
            nodes.append(entry.node)
        return nodes[::-1]
