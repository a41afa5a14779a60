"""Results as JSON, written piece by piece since a trace can be very long."""

import json
from collections.abc import Iterator, Mapping, Sequence
from math import inf

from mazesolver.checking.marking import Check
from mazesolver.search.job import Job
from mazesolver.search.steps import Step, Visit
from mazesolver.view.summary import slowness


def result_json(
    job: Job,
    own_fields: Mapping[str, object],
    *,
    checks: Sequence[Check] = (),
    with_trace: bool = False,
) -> Iterator[str]:
    """The pieces of one JSON object."""
    outcome = job.finish()
    yield "{" + _members({"status": outcome.status, "cost": outcome.cost, "steps": outcome.steps})
    yield ', "path": '
    yield "null" if outcome.route is None else outcome.route.as_json()
    fields = {
        "optimal": outcome.optimal,
        "expanded": outcome.expanded,
        "generated": outcome.generated,
        "peak_frontier": outcome.peak_frontier,
        "algorithm": outcome.algorithm,
        "heuristic": outcome.heuristic,
        "seconds": round(outcome.seconds, 7),
        "notes": [*outcome.notes, *slowness(outcome.seconds)],
        **own_fields,
    }
    if checks:
        marks = (mark for check in checks for mark in check.marks)
        fields["checks"] = [{"name": mark.answer.name, **mark.verdict._asdict()} for mark in marks]
    yield ", " + _members(fields)
    if with_trace:
        yield ', "trace": ['
        for number in range(1, outcome.expanded + 1):
            yield (", " if number > 1 else "") + json.dumps(_step(job.steps.as_data(number)))
        yield "]"
    yield "}"


def _members(fields: Mapping[str, object]) -> str:
    return json.dumps(fields).removeprefix("{").removesuffix("}")


def _step(step: Step) -> dict[str, object]:
    fields = {"step": step.step, **_visit(step)}
    if step.backward:
        fields["backward"] = True
    fields["added"] = [_visit(visit) for visit in step.added]
    fields["improved"] = [_visit(visit) for visit in step.improved]
    fields["reopened"] = [_visit(visit) for visit in step.reopened]
    fields["skipped"] = step.skipped
    if step.bound is not None:
        fields["bound"] = min(step.bound, 1e308)
        fields["over_bound"] = [_visit(visit) for visit in step.over_bound]
    return fields


def _visit(visit: Visit | Step) -> dict[str, object]:
    figures = {"g": visit.g, "h": visit.h, "f": visit.f}
    return {"node": visit.node} | {
        name: None if one == inf else one for name, one in figures.items()
    }
