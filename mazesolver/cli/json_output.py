"""Results as JSON, written piece by piece since a trace can be very long."""

import json
from collections.abc import Iterator
from math import inf
from typing import Any

from mazesolver.checking.marking import Marks
from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.search.steps import Step, Visit
from mazesolver.view.summary import slowness

_COUNTS = ("optimal", "expanded", "generated", "peak_frontier", "algorithm", "heuristic")


def result_json(
    job: Job[Course], with_trace: bool = False, marks: Marks | None = None
) -> Iterator[str]:
    """The pieces of one JSON object."""
    result = job.finish()
    head = {"status": result.status, "cost": result.cost, "steps": result.steps}
    yield json.dumps(head)[:-1] + ', "path": '
    yield "null" if result.route is None else result.route.as_json()
    notes = [*result.notes, *slowness(result.seconds)]
    tail = {name: getattr(result, name) for name in _COUNTS}
    tail |= {"seconds": round(result.seconds, 7), "notes": notes, **_own_fields(job)}
    if marks is not None:
        tail["checks"] = [{"name": answer.name, **verdict._asdict()} for answer, verdict in marks]
    yield ", " + json.dumps(tail)[1:-1]
    if with_trace:
        yield ', "trace": ['
        for number in range(1, result.expanded + 1):
            yield (", " if number > 1 else "") + json.dumps(_step(job.steps.as_data(number)))
        yield "]"
    yield "}"


def _own_fields(job: Job[Course]) -> dict[str, Any]:
    problem: Any = job.question.problem
    plan: Any = job.plan
    result = job.finish()
    problem = getattr(problem, "maze", problem)
    kind = type(plan.course).__name__
    if kind == "GraphCourse":
        return {"directed": problem.directed, "read_as": problem.read_as}
    fields: dict[str, Any] = {
        "moves": result.route and result.route.moves(),
        "read_as": problem.read_as,
    }
    if kind == "PuzzleCourse":
        return fields | {"start": plan.course.board.tiles, "goal": plan.course.goal.tiles}
    if result.status == "no-path":
        fields["reached"] = len(plan.course.blockage.finish().reached)
        fields |= {
            "nearest": plan.course.blockage.nearest,
            "walls_to_remove": plan.course.blockage.walls_to_remove,
        }
    if placement := problem.data.placement:
        fields["pixels"] = result.route and placement.pixels(result.route.path)
    return fields


def _step(step: Step) -> dict[str, Any]:
    def entry(visit: Visit | Step) -> dict[str, Any]:
        figures = {name: getattr(visit, name) for name in "ghf"}
        return {"node": visit.node} | {k: None if v == inf else v for k, v in figures.items()}

    deepening = {"bound": min(step.bound or 0, 1e308), "over_bound": [*map(entry, step.over_bound)]}
    return {
        "step": step.step,
        **entry(step),
        **({"backward": True} if step.backward else {}),
        "added": [*map(entry, step.added)],
        "improved": [*map(entry, step.improved)],
        "reopened": [*map(entry, step.reopened)],
        "skipped": step.skipped,
        **({} if step.bound is None else deepening),
    }
