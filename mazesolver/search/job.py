"""A search under way: its limits, its clock, and in the end its result."""

from time import perf_counter
from typing import Any

from mazesolver.search.flood import SLICE
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem
from mazesolver.search.result import Result, Status
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Workspace


class Job:
    """Runs a plan a slice at a time. Animation, progress, Ctrl-C and limits all rest on that."""

    def __init__(self, plan: Plan, began: float | None = None) -> None:
        began = began or perf_counter()
        self.plan = plan
        self.trace = Trace() if plan.options.traced else None
        self.result: Result | None = None
        limit = plan.options.max_expansions
        self._limit = plan.most_expansions if limit is None else limit
        self._borrowed: list[Workspace] = []
        self._search = plan.search(self.trace, self._borrowed)
        self._seconds = perf_counter() - began

    @staticmethod
    def of(problem: Problem, start: Any, goal: Any, options: Options) -> "Job":
        """A job whose time includes making the plan."""
        began = perf_counter()
        return Job(problem.plan(start, goal, options), began)

    @property
    def expanded(self) -> int:
        return self.result.expanded if self.result else self._search.expanded

    def advance(self, budget: int = SLICE) -> None:
        """Expand up to `budget` nodes, one slice at most; set `result` if the search ends."""
        if self.result is not None:
            return
        began = perf_counter()
        search, limit = self._search, self._limit
        budget = min(budget, SLICE)
        search.advance(budget if limit is None else min(budget, limit - search.expanded))
        if search.finished or search.expanded == limit or self.plan.out_of_room():
            self._conclude(began)
        else:
            self._seconds += perf_counter() - began

    def finish(self) -> Result:
        while self.result is None:
            self.advance()
        return self.result

    def _conclude(self, began: float) -> None:
        plan, search = self.plan, self._search
        status: Status = "gave-up"
        route = None
        if search.finished:
            nodes = search.path()
            route = plan.route(nodes) if len(nodes) else None
            status = "solved" if route else "no-path"
        for workspace in self._borrowed:
            plan.pool.give_back(workspace)
        self._borrowed.clear()
        del self._search  # it must not outlive the loan of its workspaces
        self.result = Result(
            status,
            route is not None and plan.guarantees_optimal(),
            search.expanded,
            search.generated,
            search.peak_frontier,
            plan.algorithm,
            plan.heuristic_name,
            self._seconds + perf_counter() - began,
            plan.notes,
            route,
        )
