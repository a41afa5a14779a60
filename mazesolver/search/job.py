"""A search under way: its limits, its clock, and in the end its result."""

from functools import cached_property
from time import perf_counter
from typing import Any, Final, Literal

from mazesolver.numerals import counted
from mazesolver.search.best_first import BestFirst
from mazesolver.search.bidirectional import Bidirectional
from mazesolver.search.deepening import Deepening
from mazesolver.search.flood import SLICE, bucket_scale
from mazesolver.search.goals import Goals, GoalsByIdentity
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem
from mazesolver.search.result import Result, Status
from mazesolver.search.search import Search
from mazesolver.search.search_tree import ByIdentity, SearchTree
from mazesolver.search.space import Heuristic, Space
from mazesolver.search.steps import Steps
from mazesolver.search.strategy import Strategy
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Workspace

MOST_TREE_NODES = 20_000_000
TREE_SLICE = 200  # short, since one expansion can add very many nodes
UNSTEADY_SPREAD = 256  # how much wider priorities range when f can fall along a path


class _Planned[AnyPlan_co: Plan]:
    def __init__(self, plan: AnyPlan_co) -> None:
        self._plan = plan

    def plan(self, start: Any, goal: Any, options: Options) -> AnyPlan_co:
        return self._plan


class Job[AnyPlan_co: Plan]:
    """Runs a plan a slice at a time. Animation, progress, Ctrl-C and limits all rest on that."""

    def __init__(self, problem: Problem[AnyPlan_co], start: Any, goal: Any, options: Options):
        began = perf_counter()
        self.question: tuple[Any, Any, Any] = problem, start, goal
        plan = problem.plan(start, goal, options)
        self.plan: Final = plan
        self.result: Result | None = None
        self.stopped_by: Literal["expansions", "memory", "depth"] | None = None
        limit = options.max_expansions
        self.limit = plan.most_expansions() if limit is None else min(int(limit), 2**62)
        deepens, unfolds = plan.algorithm.loop == "deepening", plan.unfolds
        self.trace = Trace(deepens or unfolds) if options.traced else None
        self._slice = TREE_SLICE if unfolds and not deepens else plan.slice
        self._borrowed: list[Workspace] = []
        self._search = self._begin(deepens, unfolds)
        self._seconds = perf_counter() - began

    def again(self, **changes: Any) -> Job[AnyPlan_co]:
        """The same question from the beginning, with these changes to the options."""
        return Job(*self.question, self.plan.options._replace(**changes))

    def afresh(self) -> Job[AnyPlan_co]:
        """The same plan from the beginning, which saves making it again."""
        job = Job(_Planned(self.plan), None, None, self.plan.options)
        job.question = self.question
        return job

    @cached_property
    def steps(self) -> Steps:
        """Only for a traced job."""
        assert self.trace is not None
        return Steps(self.plan, self.trace)

    @property
    def expanded(self) -> int:
        return self._search.expanded if self.result is None else self.result.expanded

    def advance(self, budget: int = SLICE) -> None:
        """Expand up to `budget` nodes, one slice at most; set `result` if the search ends."""
        if self.result is not None:
            return
        began = perf_counter()
        search, limit = self._search, self.limit
        budget = min(budget, self._slice)
        search.advance(budget if limit is None else min(budget, limit - search.expanded))
        if not search.finished:
            if search.expanded == limit:
                self.stopped_by = "expansions"
            elif search.held() > MOST_TREE_NODES or self.plan.out_of_room():
                self.stopped_by = "memory"
        if search.finished or self.stopped_by:
            self._conclude(began)
        else:
            self._seconds += perf_counter() - began

    def take(self, entry: int) -> None:
        """Expand this open entry of the trace, in place of the one that the tie rule prefers."""
        assert self.trace is not None
        self._search.put_first(self.trace.key(entry))
        self.advance(1)

    def finish(self) -> Result:
        while self.result is None:
            self.advance()
        return self.result

    def _begin(self, deepens: bool, unfolds: bool) -> Search:
        plan, strategy = self.plan, self.plan.strategy()
        if deepens and not plan.hopeless:
            space, heuristic, goals, start = plan.deepening_parts()
            return Deepening(space, heuristic, goals, strategy, start, plan.depth_limit, self.trace)

        space, heuristic, start = plan.space, plan.estimator.heuristic, plan.start
        steady = plan.weight <= 1 and plan.algorithm.g_weight > 0
        whole = plan.estimator.whole and plan.weight.is_integer()
        scale = bucket_scale(space, whole, 1 if steady else UNSTEADY_SPREAD * max(plan.weight, 1))
        if plan.algorithm.loop == "both ways":
            both = Bidirectional(
                self._best_first(space, heuristic, Goals(), strategy),
                self._best_first(plan.backward_space(), heuristic, Goals(), strategy),
            )
            if not plan.hopeless:
                both.begin(start, plan.goals, scale)
                return both
        goals = plan.goal_test()
        if unfolds:
            space = tree = SearchTree(space, start, strategy, plan.depth_limit, self.trace)
            heuristic, goals, start = ByIdentity(heuristic, tree), GoalsByIdentity(goals, tree), 0
            strategy = plan.strategy(tree)
        search = self._best_first(space, heuristic, goals, strategy)
        search.begin([] if plan.hopeless else [start], scale)
        return search

    def _best_first(
        self, space: Space, heuristic: Heuristic, goals: Goals, strategy: Strategy
    ) -> BestFirst:
        self._borrowed.append(self.plan.pool.borrow())
        return BestFirst(space, heuristic, goals, strategy, self._borrowed[-1], self.trace)

    def _conclude(self, began: float) -> None:
        plan, search, notes = self.plan, self._search, self.plan.notes
        route = plan.route(nodes) if search.finished and len(nodes := search.path()) else None
        if search.finished and route is None and search.cut_off():
            self.stopped_by = "depth"
            notes += (f"there is no path of {counted(plan.depth_limit, 'move')} or fewer",)
        elif route is None and plan.out_of_room():
            self.stopped_by = "memory"
        status: Status = "solved" if route else "gave-up" if self.stopped_by else "no-path"
        self.result = Result(
            status,
            route is not None and plan.guarantees_optimal(search.cut_off()),
            search.expanded,
            search.generated(),
            search.peak_frontier(),
            plan.algorithm.name,
            plan.estimator.name,
            self._seconds + perf_counter() - began,
            notes,
            route,
            plan.dead_end() if status == "no-path" else None,
            None,
            self.question[1:],
        )
        for workspace in self._borrowed:
            plan.pool.give_back(workspace)
        self._borrowed.clear()
        del self._search  # it must not outlive the loan of its workspaces
