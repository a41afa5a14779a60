"""A search under way: its limits, its clock, and in the end its outcome."""

from dataclasses import replace
from functools import cached_property
from time import perf_counter
from typing import Final

from mazesolver.errors import option
from mazesolver.search.course import Course
from mazesolver.search.flood import SLICE
from mazesolver.search.guarantee import is_optimal
from mazesolver.search.limits import rule_that_ends, why_stopped
from mazesolver.search.loops import begin_search, unfolds
from mazesolver.search.options import Options
from mazesolver.search.outcome import Limit, Outcome
from mazesolver.search.plan import Plan, Question
from mazesolver.search.steps import Steps
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Loan

MOST_TREE_NODES = 20_000_000
TREE_SLICE = 200  # short, since one expansion can add very many nodes
LONGEST_BY_HAND = 10_000  # expansions; no one works or marks a longer search on paper


def begin[C: Course](question: Question[C], options: Options) -> Job[C]:
    began = perf_counter()
    plan = question.problem.plan(question.start, question.goal, options)
    job = Job(question, plan, began)
    if plan.rules.algorithm.loop == "deepening" and options.repeats is None:
        return _remembering_if_long(job)
    return job


def _remembering_if_long[C: Course](job: Job[C]) -> Job[C]:
    """The textbook's deepening tries every way to a node, which is hopeless if there are many."""
    plan, rule = job.plan, rule_that_ends(job.plan)
    if rule is None:
        return job
    while job.outcome is None and job.expanded < LONGEST_BY_HAND:
        job.advance(LONGEST_BY_HAND - job.expanded)
    if job.outcome is not None:
        return job if job.trace is None else job.afresh()  # a quiz takes the steps itself
    note = (
        f"under the usual {option('repeats', plan.rules.repeats)} this would take over"
        f" {LONGEST_BY_HAND:,} expansions, so it follows {option('repeats', rule)}"
    )
    rules = replace(plan.rules, repeats=rule, notes=(note,))
    remembering = Plan(plan.options, rules, plan.course, plan.names, plan.estimator)
    return Job(job.question, remembering, perf_counter() - job.seconds)


class Job[C: Course = Course]:
    """Runs a plan a slice at a time. Animation, progress, Ctrl-C and limits all rest on that."""

    def __init__(self, question: Question[C], plan: Plan[C], began: float) -> None:
        """`began` is when planning did, by `perf_counter`."""
        self.question: Final = question
        self.plan: Final = plan
        self.outcome: Outcome | None = None
        course, options = plan.course, plan.options
        if options.max_expansions is None:
            self.limit = course.most_expansions(plan.rules, plan.estimator)
        else:
            self.limit = min(int(options.max_expansions), 2**62)
        deepens, is_tree = plan.rules.algorithm.loop == "deepening", unfolds(plan)
        self.trace = Trace(tree=deepens or is_tree) if options.traced else None
        self._slice = TREE_SLICE if is_tree and not deepens else course.slice
        self._loan = Loan(course.pool)
        self._search = begin_search(plan, self._loan, self.trace)
        self.seconds = perf_counter() - began

    def afresh(self) -> Job[C]:
        """The same search from the beginning."""
        return Job(self.question, self.plan, perf_counter())

    def traced(self) -> Job[C]:
        """The same algorithm from the beginning, with every step kept."""
        algorithm = self.plan.rules.algorithm.name
        options = replace(self.plan.options, algorithm=algorithm, traced=True, progress=None)
        return begin(self.question, options)

    @cached_property
    def steps(self) -> Steps:
        """Only for a traced job."""
        assert self.trace is not None
        return Steps(self.plan, self.trace)

    @property
    def expanded(self) -> int:
        return self._search.expanded if self.outcome is None else self.outcome.expanded

    @property
    def solved(self) -> bool:
        return self.outcome is not None and self.outcome.route is not None

    def advance(self, budget: int = SLICE) -> None:
        """Expand up to `budget` nodes, one slice at most; set `outcome` if the search ends."""
        if self.outcome is not None:
            return
        began = perf_counter()
        search, limit = self._search, self.limit
        budget = min(budget, self._slice)
        search.advance(budget if limit is None else min(budget, limit - search.expanded))
        if search.finished:
            self._conclude(began, None)
        elif search.expanded == limit:
            self._conclude(began, "expansions")
        elif search.held() > MOST_TREE_NODES or self.plan.course.out_of_room():
            self._conclude(began, "memory")
        else:
            self.seconds += perf_counter() - began

    def take(self, entry: int) -> None:
        """Expand this open entry of the trace, in place of the one that the tie rule prefers."""
        assert self.trace is not None
        self._search.put_first(self.trace.key(entry))
        self.advance(1)

    def finish(self) -> Outcome:
        while self.outcome is None:
            self.advance()
        return self.outcome

    def end_with(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self._loan.give_back()
        del self._search  # it must not outlive the loan of its workspaces

    def _conclude(self, began: float, stopped_by: Limit | None) -> None:
        plan, search, cut_off = self.plan, self._search, self._search.cut_off()
        course, route = plan.course, None
        if search.finished and len(nodes := search.path()) > 0:
            route = course.route(nodes)
        elif search.finished and cut_off:
            stopped_by = "depth"
        elif course.out_of_room():
            stopped_by = "memory"
        solved = route is not None
        outcome = Outcome(
            status="solved" if solved else "gave-up" if stopped_by else "no-path",
            route=route,
            optimal=solved and is_optimal(plan.rules, plan.estimator, course, cut_off=cut_off),
            stopped_by=stopped_by,
            expanded=search.expanded,
            generated=search.generated(),
            peak_frontier=search.peak_frontier(),
            algorithm=plan.rules.algorithm.name,
            heuristic=plan.estimator.name,
            seconds=self.seconds + perf_counter() - began,
            notes=plan.notes + why_stopped(plan, stopped_by) if stopped_by else plan.notes,
        )
        self.end_with(outcome)
