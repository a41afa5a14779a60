"""The search behind a result, brought back so that it can be drawn."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mazesolver.errors import InputError
from mazesolver.result import Result
from mazesolver.search.arrays import packed
from mazesolver.search.course import Course
from mazesolver.search.job import Job, begin
from mazesolver.search.plan import Question
from mazesolver.search.route import Route
from mazesolver.search.steps import Step

NOT_ITS_RESULT = "this result is not for this problem"


def replay[C: Course](question: Question[C], result: Result) -> Job[C]:
    """A finished job. If the result kept its steps, the search is run again under its rules."""
    asked = result.asked
    options = replace(
        asked.options,
        algorithm=result.algorithm,
        heuristic=_recorded(result.trace or ()) if asked.used_function else result.heuristic,
        repeats=asked.repeats,
        traced=result.trace is not None,
    )
    job = begin(question, options)
    if result.trace is None:
        job.end_with(replace(result.outcome, route=_renumbered(result.outcome.route, job)))
    outcome = job.finish()
    if (outcome.expanded, outcome.route) != (result.expanded, result.outcome.route):
        raise InputError(NOT_ITS_RESULT)
    return job


def _recorded(steps: Sequence[Step]) -> Callable[[object], float]:
    """It stands in for a user's heuristic, with the values that the search had from that."""
    estimates: dict[object, float] = {}
    for step in steps:
        estimates[_hashable(step.node)] = step.h
        for visit in step.added + step.over_bound:
            estimates[_hashable(visit.node)] = visit.h
    return lambda state: estimates.get(_hashable(state), 0)


def _hashable(state: object) -> object:
    return tuple(state) if isinstance(state, list) else state


def _renumbered(route: Route | None, job: Job) -> Route | None:
    """Some problems number their nodes anew for each search."""
    if route is None:
        return None
    nodes = [job.plan.names.node_of(state) for state in route.path]
    if not all(map(job.plan.course.plain_space().holds, nodes)):
        raise InputError(NOT_ITS_RESULT)
    return Route(packed(nodes), cost=route.cost, states=route.path, moves=route.moves())
