"""A traced search as a textbook would list it: step by step, with g, h and f."""

from typing import NamedTuple

from mazesolver.numerals import figure, tidy
from mazesolver.search.open_list import OpenList
from mazesolver.search.plan import Plan
from mazesolver.search.result import Step, Visit
from mazesolver.search.rounding import as_decimal, exceeds
from mazesolver.search.trace import NO_ENTRY, OVER_BOUND, Trace


class Entry(NamedTuple):
    number: int
    node: int
    g: float
    h: float
    f: float
    depth: int
    backward: bool  # made by the half of the search that runs from the goal


class Children(NamedTuple):
    """What one step did with the neighbours of its node."""

    added: list[Entry]
    improved: list[Entry]
    reopened: list[Entry]
    over_bound: list[Entry]
    skipped: list[int]


class Steps:
    def __init__(self, plan: Plan, trace: Trace) -> None:
        self.plan, self.trace = plan, trace
        self._strategy = plan.strategy()
        self._open = OpenList(trace, self._strategy)

    def entry(self, number: int) -> Entry:
        trace = self.trace
        g, h = trace.costs[number], as_decimal(trace.estimates[number])
        f = g if self.plan.algorithm.depth_weight else self._strategy.priority(g, h)
        written = int(trace.nodes[number])
        return Entry(
            number, max(written, ~written), g, h, f, int(trace.depths[number]), written < 0
        )

    def taken(self, step: int) -> Entry:
        return self.entry(int(self.trace.taken[step - 1]))

    def parent(self, entry: Entry) -> Entry | None:
        number = self.trace.parent(entry.number)
        return None if number == NO_ENTRY else self.entry(number)

    def replaced(self, entry: Entry) -> Entry:
        """What an improved or reopened entry took the place of."""
        return self.entry(self.trace.replaced(entry.number))

    def bound(self, step: int) -> float | None:
        """The bound of a deepening search."""
        return self.trace.bounds[self.trace.round_of(step)] if len(self.trace.bounds) else None

    def figures(self, entry: Entry) -> str:
        """What the algorithm goes by, such as `2+5=7` or `g=2`."""
        algorithm = self.plan.algorithm
        if algorithm.weighted:
            return self._sum(entry).replace(" ", "")
        name = algorithm.figures[-1]
        return f"{name}={figure(getattr(entry, name))}"

    def reason(self, entry: Entry, step: int) -> str:
        """Why a step would take this entry, such as `the lowest f = 2 + 5 = 7`."""
        return self.plan.algorithm.takes.format(
            sum=self._sum(entry),
            g=figure(entry.g),
            h=figure(entry.h),
            depth=entry.depth,
            bound=figure(self.bound(step) or 0),
            side="goal" if entry.backward else "start",
        )

    def _sum(self, entry: Entry) -> str:
        weight = "" if self.plan.weight == 1 else f"{self.plan.weight:g} × "
        return f"{figure(entry.g)} + {weight}{figure(entry.h)} = {figure(entry.f)}"

    def children(self, step: int) -> Children:
        trace = self.trace
        children = Children([], [], [], [], [int(node) for node in trace.skipped_in(step)])
        for number in range(trace.entries_at(step - 1), trace.entries_at(step)):
            entry, old = self.entry(number), trace.replaced(number)
            if trace.left_at[number] == OVER_BOUND:
                children.over_bound.append(entry)
            elif old != NO_ENTRY:
                was_open = trace.left_at[old] == step and trace.taken[step - 1] != old
                (children.improved if was_open else children.reopened).append(entry)
            elif entry.depth:
                children.added.append(entry)
        return children

    def open_list(self, step: int, limit: int) -> list[Entry]:
        """The best open entries once `step` steps are done, best first."""
        return [self.entry(number) for number in self._open.best(step, limit)]

    def are_tied(self, one: Entry, other: Entry) -> bool:
        """Whether only the tie rule tells them apart. Rounding does not count."""
        first, second = self._open.priority(one.number), self._open.priority(other.number)
        return not (exceeds(first, second) or exceeds(second, first))

    def candidates(self, step: int) -> list[Entry]:
        """The open entries that some tie rule would take next."""
        limit = 4
        while True:
            best = self.open_list(step, limit)
            if len(best) < limit or not self.are_tied(best[0], best[-1]):
                return [entry for entry in best if self.are_tied(best[0], entry)]
            limit *= 4

    def closed_list(self, step: int, limit: int) -> list[Entry]:
        """The entries taken last and not reopened since, newest first."""
        trace, closed = self.trace, list[Entry]()
        for number in range(step, max(trace.steps_before_round(step), step - 4 * limit), -1):
            entry = int(trace.taken[number - 1])
            latest = trace.entry_at(int(trace.nodes[entry]), step)
            if latest == entry or trace.key(latest) != trace.key(entry):
                closed.append(self.entry(entry))
                if len(closed) == limit:
                    break
        return closed

    def about(self, node: int, step: int) -> tuple[Entry, bool] | None:
        """What was known of `node` at `step`, and whether it was open."""
        for written in (node, ~node):
            number = self.trace.entry_at(written, step)
            if number != NO_ENTRY:
                return self.entry(number), int(self.trace.left_at[number]) > step
        return None

    def as_data(self, step: int) -> Step:
        """The step in the problem's own terms."""
        state, taken, bound = self.plan.state, self.taken(step), self.bound(step)

        def visit(entry: Entry) -> Visit:
            return Visit(state(entry.node), tidy(entry.g), tidy(entry.h), tidy(entry.f))

        children = self.children(step)
        added, improved, reopened, over_bound = ([*map(visit, kind)] for kind in children[:4])
        return Step(
            step,
            *visit(taken),
            added,
            improved,
            reopened,
            [*map(state, children.skipped)],
            over_bound,
            None if bound is None else tidy(bound),
            taken.backward,
        )
