"""Whether an order of expansion is one that the algorithm could produce, and if not, why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from mazesolver.checking.answers import Verdict, right, wrong
from mazesolver.checking.turns import allowed_next, has_fixed_ties, refuse_both_ways, why_not
from mazesolver.errors import option
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.search.job import Job, begin
from mazesolver.search.options import DEFAULT_TIES
from mazesolver.search.space import NO_NODE

MOST_TRIES = 2000  # at telling apart the copies of a node that tie in a tree search
OFTEN_CONFUSED = ("astar", "dijkstra", "greedy", "bfs", "dfs")
_ENDINGS = {"solved": "at the goal", "no-path": "with nothing left", "gave-up": "at its limit"}


class Attempt(NamedTuple):
    job: Job
    agreed: int  # how many steps of the answer it followed
    right: bool


class OrderChecker:
    def __init__(self, job: Job) -> None:
        """`job` is traced. Only copies of it are run."""
        refuse_both_ways(job)
        self._job = job

    def check(self, text: str) -> Verdict:
        plan, nodes = self._job.plan, _read(self._job, text)
        if nodes[-1] == NO_NODE:
            return wrong(len(nodes), plan.names.why_no_move(nodes[-2], NO_NODE))
        attempt = _follow(self._job, nodes)
        if attempt.right:
            return right(f"a legal order for {plan.method()}")
        why = _explain(attempt, nodes)
        if attempt.agreed < len(nodes) and (other := self._right_for(text)):
            why += f"; this order is right for {other}"
        return wrong(attempt.agreed + 1, why)

    def _right_for(self, text: str) -> str | None:
        for name, job in self._others.items():
            if _follow(job, _read(job, text)).right:
                return name
        return None

    @cached_property
    def _others(self) -> dict[str, Job]:
        """The searches that a student may have done instead."""
        question, plan, others = self._job.question, self._job.plan, {}
        own = plan.rules.algorithm
        loose = replace(plan.options, algorithm=own.name, ties=DEFAULT_TIES, order=None)
        if has_fixed_ties(self._job):
            others["another way of breaking ties"] = begin(question, loose)
        for algorithm in (ALGORITHMS[name] for name in OFTEN_CONFUSED if name != own.name):
            other = begin(question, replace(loose, algorithm=algorithm.name, repeats=None))
            if not algorithm.informed or other.plan.estimator.source != "none":
                others[algorithm.label] = other
        if own.follows_textbook_rules:
            early = replace(loose, goal_test="generated")
            others[option("goal_test", "generated")] = begin(question, early)
            for rule in ("update", "skip", "tree"):
                others[option("repeats", rule)] = begin(question, replace(loose, repeats=rule))
        return others


def _read(job: Job, text: str) -> list[int]:
    return job.plan.names.read(text, job.plan.course.start)


def _explain(attempt: Attempt, nodes: list[int]) -> str:
    job, step = attempt.job, attempt.agreed
    course, label = job.plan.course, job.plan.names.label
    if job.outcome is not None and job.outcome.expanded == step:
        how = _ENDINGS[job.outcome.status]
        return f"the search ends {how} after step {step}, but the answer goes on"
    if step < len(nodes):
        return why_not(job, step, nodes[step])
    allowed = allowed_next(job, step)
    following = label(allowed[0].node if allowed else course.start)
    why = f"the answer stops early: {following} is taken next"
    if seen := [goal for goal in course.goals[:100] if job.steps.about(goal, step)]:
        why += f"; the search goes on until {label(seen[0])} is taken, not just first seen"
    return why


def _follow(model: Job, nodes: Sequence[int]) -> Attempt:
    """The attempt that gets farthest."""
    best = None
    for attempt in islice(_attempts(model, nodes), MOST_TRIES):
        if attempt.right:
            return attempt
        if best is None or attempt.agreed > best.agreed:
            best = attempt
    assert best is not None
    return best


def _attempts(model: Job, nodes: Sequence[int]) -> Iterator[Attempt]:
    """Run the search, breaking each tie as the answer does.

    Where a tree holds the named node more than once, each copy is tried in turn.
    """
    pending: list[dict[int, int]] = [{}]  # the entry to take, by step
    while pending:
        job, chosen, step = model.afresh(), pending.pop(), 0
        job.advance(0)
        while step < len(nodes) and job.outcome is None:
            allowed = allowed_next(job, step)
            fitting = [entry.number for entry in allowed if entry.node == nodes[step]]
            if not allowed and nodes[step] == job.plan.course.start:  # a new round of deepening
                job.advance(1)
            elif not fitting:
                break
            else:
                if step not in chosen:
                    pending += [chosen | {step: other} for other in fitting[1:]]
                    chosen[step] = fitting[0]
                job.take(chosen[step])
            step += 1
        yield Attempt(job=job, agreed=step, right=_ends_here(job, nodes[step:]))


def _ends_here(job: Job, rest: Sequence[int]) -> bool:
    """Whether the search is over, with no more than `rest` of the answer left."""
    if job.outcome is None:
        return False
    route = job.outcome.route
    if route is not None and job.plan.rules.tests_generated:
        # Where the goal is tested early, some add it to the end and some do not.
        return list(rest) in ([], [route.node(len(route) - 1)])
    return not rest
