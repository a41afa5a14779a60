"""Where a graph's nodes lie: at their coordinates, or in layers from the start."""

from math import cos, isnan, radians
from typing import NamedTuple

from mazesolver.graph.course import GraphCourse
from mazesolver.search.space import NO_NODE

MOST_LAID_OUT = 500  # nodes and edges; untangling more is slow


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


def positions_of(course: GraphCourse) -> Positions:
    prepared, given = course.prepared, course.prepared.positions
    small = prepared.size + len(prepared.edges.weights) <= MOST_LAID_OUT
    if given is not None and not (small and prepared.unplaced != NO_NODE):
        (x, _, width), (y, low, height) = map(_scaled, given.axes())
        if width or height:
            squeeze = max(cos(radians(low + height / 2)), 0.1) if given.geographic else 1.0
            aspect = min(max(width * squeeze / max(height, 1e-300), 1e-3), 1e3)
            return Positions(x, [1 - value for value in y], aspect)
    layers = _layers(course)
    places = _untangled(course, layers) if small else _side_by_side(layers)
    across, down = zip(*map(places.__getitem__, range(prepared.size)), strict=True)
    return Positions(_scaled([*across])[0], _scaled([*down])[0], None)


def _scaled(values: list[float]) -> tuple[list[float], float, float]:
    known = [value for value in values if not isnan(value)]
    low = min(known)
    span = max(known) - low
    if not span:
        return [value if isnan(value) else 0.5 for value in values], low, span
    return [(value - low) / span for value in values], low, span


def _layers(course: GraphCourse) -> list[list[int]]:
    """The nodes by their moves from the start, and last those that it does not reach."""
    layers, space = [[max(course.start, 0)]], course.prepared.forward
    unseen = set(range(course.prepared.size)) - {*layers[0]}
    while layers[-1]:
        around = dict.fromkeys(other for node in layers[-1] for other, _ in space.successors(node))
        layers.append([node for node in around if node in unseen])
        unseen.difference_update(layers[-1])
    return [*layers[:-1], sorted(unseen)]


def _side_by_side(layers: list[list[int]]) -> dict[int, tuple[float, float]]:
    return {
        node: (depth, at - len(layer) / 2)
        for depth, layer in enumerate(layers)
        for at, node in enumerate(layer)
    }


def _untangled(course: GraphCourse, layers: list[list[int]]) -> dict[int, tuple[float, float]]:
    """Sugiyama's layout, with every edge leading away from the start and toward the goals."""
    from fast_sugiyama import from_edges  # slow to import

    order = [node for layer in layers for node in layer]
    order.sort(key=lambda node: node in course.goals and node != course.start)
    turn = {node: at for at, node in enumerate(order)}
    pairs = {
        (min(turn[node], turn[other]), max(turn[node], turn[other]))
        for node in order
        for other, _ in course.prepared.forward.successors(node)
    }
    places: dict[object, tuple[float, float]] = {}
    top = 0.0
    for points, breadth, depth, _ in (
        from_edges(sorted(pairs), vertex_spacing=1, minimum_length=1, dummy_vertices=True)
        if pairs
        else ()
    ):
        places |= {name: (depth - along, top + across) for name, (across, along) in points}
        top += breadth + 1
    far = max((x for x, _ in places.values()), default=1.0)
    alone = [at for at in range(len(order)) if at not in places]
    places |= {at: (far * count / len(alone), top) for count, at in enumerate(alone)}
    return {node: places[at] for node, at in turn.items()}
