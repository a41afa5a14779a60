"""Results as JSON, written piece by piece since a path or a trace can be very long."""

import json
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from mazesolver.search.result import Result, tidy

if TYPE_CHECKING:
    from mazesolver.search.steps import Entry, Steps

_CHUNK = 50_000


def result_json(
    result: Result, extra: Mapping[str, Any] = {}, steps: "Steps | None" = None
) -> Iterator[str]:
    """The pieces of one JSON object."""
    head = {"status": result.status, "cost": result.cost, "steps": result.steps}
    yield json.dumps(head)[:-1] + ', "path": '
    route = result.route
    if route is None:
        yield "null"
    else:
        for first in range(0, len(route.nodes), _CHUNK):
            yield (", " if first else "[") + route.as_json(first, first + _CHUNK)
        yield "]"
    names = ("optimal", "expanded", "generated", "peak_frontier", "algorithm", "heuristic")
    tail = {name: getattr(result, name) for name in names}
    tail |= {"seconds": round(result.seconds, 7), "notes": result.notes, **extra}
    yield ", " + json.dumps(tail)[1:-1]
    if steps is not None:
        yield ', "trace": ['
        for number in range(1, result.expanded + 1):
            yield (", " if number > 1 else "") + json.dumps(_step(steps, number))
        yield "]"
    yield "}"


def _step(steps: "Steps", number: int) -> dict[str, Any]:
    def entry(item: "Entry") -> dict[str, Any]:
        node = steps.plan.state(item.node)
        return {"node": node, "g": tidy(item.g), "h": tidy(item.h), "f": tidy(min(item.f, 1e308))}

    step = steps.step(number)
    return {
        "step": number,
        **entry(step.taken),
        **({"backward": True} if step.taken.backward else {}),
        "added": [entry(item) for item in step.added],
        "improved": [entry(item) for item, _ in step.improved],
        "reopened": [entry(item) for item, _ in step.reopened],
        "skipped": [steps.plan.state(node) for node in step.skipped],
    }
