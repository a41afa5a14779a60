"""A result, put back in the terms of a search so that it can be drawn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mazesolver.errors import InputError
from mazesolver.search.arrays import packed
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem
from mazesolver.search.result import Result, Route, Step
from mazesolver.search.space import NO_HINT, make_move
from mazesolver.search.trace import Trace


def recorded_job(problem: Problem[Plan], result: Result) -> Job[Plan]:
    """A finished job with the path of `result`, and its steps if it kept them."""
    start, goal = result.ends
    algorithm = "astar" if result.algorithm == "jps" else result.algorithm
    options = Options(algorithm, "zero", traced=True)
    job = Job(problem, start, goal, options)
    if result.heuristic in job.plan.heuristics:
        job = job.again(heuristic=result.heuristic)
    plan, route = job.plan, result.route
    if route is not None:
        nodes = packed(map(plan.node_of, route.path))
        if not all(plan.plain_space().holds(int(node)) for node in nodes):
            raise InputError("this result is not for this problem")
        route = Route(nodes, route.cost, route.path, route.moves())
    job.result = replace(result, route=route)
    job.trace = _trace_of(plan, result.trace) if result.trace else None
    return job


def _trace_of(plan: Plan, steps: Sequence[Step]) -> Trace:
    trace = Trace(True)
    keys: dict[tuple[int, float, bool], list[int]] = {}  # of the open entries
    latest: dict[tuple[int, bool], int] = {}

    def add(state: Any, g: float, h: float, move: int, replaces: bool = False) -> None:
        node = plan.node_of(state)
        key = latest[node, trace.backward] if replaces else len(trace.nodes)
        latest[node, trace.backward] = key
        keys.setdefault((node, g, trace.backward), []).append(key)
        trace.add_entry(key, node, g, h, move)

    for step in steps:
        trace.backward = step.backward
        identity = plan.node_of(step.node), step.g, step.backward
        if not keys.get(identity):  # a start
            if step.bound is not None:
                trace.begin_round(step.bound)
            add(step.node, step.g, step.h, NO_HINT)
        trace.add_step(keys[identity].pop())
        for visit in (*step.added, *step.improved, *step.reopened):
            add(visit.node, visit.g, visit.h, make_move(1), visit not in step.added)
        for visit in step.over_bound:
            trace.add_over_bound(plan.node_of(visit.node), visit.g, visit.h, make_move(1))
    return trace
