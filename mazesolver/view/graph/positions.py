"""Where a graph's nodes lie: at their coordinates, or in layers from the start."""

from math import cos, isnan, radians
from typing import NamedTuple

from mazesolver.graph.plan import GraphPlan
from mazesolver.search.space import NO_NODE

MOST_LAID_OUT = 500  # nodes and edges; layers of more are slow, and tell nothing


class Positions(NamedTuple):
    """From 0 to 1 across and down; nan for a node that has no place."""

    x: list[float]
    y: list[float]
    aspect: float | None  # width over height, for a map

    def spans(self, width: float, height: float) -> tuple[float, float]:
        """How much of such a room to use. A little stretch still looks like the map."""
        if self.aspect is None:
            return width, height
        return min(width, 1.5 * height * self.aspect), min(height, 1.5 * width / self.aspect)


def positions_of(plan: GraphPlan) -> Positions | None:
    prepared, given = plan.prepared, plan.prepared.positions
    small = prepared.size + len(prepared.edges.weights) <= MOST_LAID_OUT
    if given is None or (small and prepared.unplaced != NO_NODE):
        return _in_layers(plan) if small else None
    (x, _, width), (y, low, height) = _scaled([*given.x]), _scaled([*given.y])
    if width == height == 0:
        return _in_layers(plan) if small else None
    squeeze = max(cos(radians(low + height / 2)), 0.1) if given.geographic else 1.0
    aspect = min(max(width * squeeze / max(height, 1e-300), 1e-3), 1e3)
    return Positions(x, [1 - value for value in y], aspect)


def _scaled(values: list[float]) -> tuple[list[float], float, float]:
    known = [value for value in values if not isnan(value)]
    low = min(known)
    span = max(known) - low
    return [(value - low) / span if span else value * 0 + 0.5 for value in values], low, span


def _in_layers(plan: GraphPlan) -> Positions:
    from fast_sugiyama import from_edges  # slow to import

    prepared = plan.prepared
    order = [max(plan.start, 0)]  # breadth first, so that edges lead away from the start
    for node in order:
        order += [n for n, _ in prepared.forward.successors(node) if n not in order]
    order += [node for node in range(prepared.size) if node not in order]
    order.sort(key=lambda node: node in plan.goals and node != plan.start)
    turn = {node: at for at, node in enumerate(order)}
    pairs = {
        (min(turn[node], turn[other]), max(turn[node], turn[other]))
        for node in order
        for other, _ in prepared.forward.successors(node)
    }
    places: dict[object, tuple[float, float]] = {}
    top = 0.0
    for points, breadth, depth, _ in from_edges(sorted(pairs), 1, 1, True) if pairs else ():
        places |= {name: (depth - along, top + across) for name, (across, along) in points}
        top += breadth + 1
    far = max((x for x, _ in places.values()), default=1.0)
    alone = [at for at in range(len(order)) if at not in places]
    places |= {at: (far * count / len(alone), top) for count, at in enumerate(alone)}
    x, y = zip(*(places[turn[node]] for node in range(prepared.size)), strict=True)
    return Positions(_scaled([*x])[0], _scaled([*y])[0], None)
