"""A traced search as a textbook would list it: step by step, with g, h and f."""

from typing import Any, NamedTuple

from mazesolver.numerals import figure, tidy
from mazesolver.search.loops import strategy_of
from mazesolver.search.open_list import OpenList
from mazesolver.search.plan import Plan
from mazesolver.search.rounding import as_decimal, exceeds
from mazesolver.search.trace import NO_ENTRY, OVER_BOUND, Trace


class Visit(NamedTuple):
    node: Any  # a state of the problem
    g: float
    h: float
    f: float


class Step(NamedTuple):
    """One expansion, as users of the library see it: the node taken, and its neighbours."""

    step: int
    node: Any
    g: float
    h: float
    f: float
    added: list[Visit]
    improved: list[Visit]
    reopened: list[Visit]
    skipped: list[Any]
    over_bound: list[Visit]  # this and `bound` are for deepening searches
    bound: float | None
    backward: bool  # taken by the half of a bidirectional search that starts at the goal


class Entry(NamedTuple):
    number: int
    node: int
    g: float
    h: float
    f: float
    depth: int
    backward: bool  # made by the half of the search that runs from the goal


class Known(NamedTuple):
    entry: Entry
    is_open: bool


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
        self._strategy = strategy_of(plan)
        self._open = OpenList(trace, self._strategy)

    def entry(self, number: int) -> Entry:
        trace = self.trace
        g, h = trace.costs[number], as_decimal(trace.estimates[number])
        f = g if self.plan.rules.algorithm.depth_weight else self._strategy.priority(g, h)
        written = int(trace.nodes[number])
        return Entry(
            number=number,
            node=max(written, ~written),
            g=g,
            h=h,
            f=f,
            depth=int(trace.depths[number]),
            backward=written < 0,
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
        algorithm = self.plan.rules.algorithm
        if algorithm.weighted:
            return self._sum(entry).replace(" ", "")
        name = algorithm.figures[-1]
        return f"{name}={figure(getattr(entry, name))}"

    def reason(self, entry: Entry, step: int) -> str:
        """Why a step would take this entry, such as `the lowest f = 2 + 5 = 7`."""
        return self.plan.rules.algorithm.takes.format(
            sum=self._sum(entry),
            g=figure(entry.g),
            h=figure(entry.h),
            depth=entry.depth,
            bound=figure(self.bound(step) or 0),
            side="goal" if entry.backward else "start",
        )

    def _sum(self, entry: Entry) -> str:
        weight = "" if self.plan.rules.weight == 1 else f"{self.plan.rules.weight:g} × "
        return f"{figure(entry.g)} + {weight}{figure(entry.h)} = {figure(entry.f)}"

    def children(self, step: int) -> Children:
        trace = self.trace
        skipped = [int(node) for node in trace.skipped_in(step)]
        children = Children(added=[], improved=[], reopened=[], over_bound=[], skipped=skipped)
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

    def about(self, node: int, step: int) -> Known | None:
        """What was known of `node` at `step`."""
        for written in (node, ~node):
            number = self.trace.entry_at(written, step)
            if number != NO_ENTRY:
                is_open = int(self.trace.left_at[number]) > step
                return Known(entry=self.entry(number), is_open=is_open)
        return None

    def as_data(self, step: int) -> Step:
        """The step in the problem's own terms."""
        state, taken, bound = self.plan.names.state, self.taken(step), self.bound(step)

        def visits(entries: list[Entry]) -> list[Visit]:
            return [
                Visit(node=state(one.node), g=tidy(one.g), h=tidy(one.h), f=tidy(one.f))
                for one in entries
            ]

        children = self.children(step)
        return Step(
            step=step,
            node=state(taken.node),
            g=tidy(taken.g),
            h=tidy(taken.h),
            f=tidy(taken.f),
            added=visits(children.added),
            improved=visits(children.improved),
            reopened=visits(children.reopened),
            skipped=[state(node) for node in children.skipped],
            over_bound=visits(children.over_bound),
            bound=None if bound is None else tidy(bound),
            backward=taken.backward,
        )
