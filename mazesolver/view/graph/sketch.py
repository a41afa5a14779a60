"""What a diagram shows of a graph: as much detail as has room, and the search at any step."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from mazesolver.graph.course import GraphCourse
from mazesolver.numerals import figure, number_text
from mazesolver.search.plan import Plan
from mazesolver.view.graph.diagram import Diagram, Edge, arrange
from mazesolver.view.graph.positions import Positions
from mazesolver.view.styles import inert
from mazesolver.view.timeline import Timeline

MOST_NODES, MOST_EDGES = 60, 150
EXAM = 12  # nodes; such a graph keeps every weight, if only in a line below
LONGEST_NAME = 18
MARK_WIDTH = 4  # a state's mark, and the spaces round it and the name


class Sketch(NamedTuple):
    diagram: Diagram
    names: list[str]
    estimates: list[str]  # such as `h=7`; empty where left out
    left_over: str  # the edges whose weights or arrows found no room


def short_name(plan: Plan[GraphCourse], node: int) -> str:
    name = inert(plan.names.label(node))
    return name if cell_len(name) <= LONGEST_NAME else set_cell_size(name, LONGEST_NAME - 1) + "…"


def sketch(
    timeline: Timeline[GraphCourse], positions: Positions, width: int, height: int
) -> Sketch | None:
    """Detail goes in this order: h, the weights, and last the names, when there is no sketch."""
    plan, prepared = timeline.plan, timeline.plan.course.prepared
    if prepared.size > MOST_NODES or len(prepared.forward.costs) > 2 * MOST_EDGES:
        return None
    nodes = range(prepared.size)
    names = [short_name(plan, node) for node in nodes]
    known = ["" if (h := timeline.estimate(node)) is None else f"h={figure(h)}" for node in nodes]
    weighed = [
        Edge(node, other, number_text(cost), prepared.directed)
        for node in nodes
        for other, cost in prepared.forward.successors(node)
        if prepared.directed or node < other
    ]
    blank, bare = [""] * len(nodes), [edge._replace(weight="") for edge in weighed]
    for estimates, edges in [(known, weighed)] * any(known) + [(blank, weighed), (blank, bare)]:
        sizes = [
            (max(cell_len(name) + MARK_WIDTH, len(h) + 2), 1 + bool(h))
            for name, h in zip(names, estimates, strict=True)
        ]
        needed = sum((wide + 2) * (high + 1.5) for wide, high in sizes) * 1.4
        is_exam = len(nodes) <= EXAM and height >= 12
        if (
            needed + (not is_exam) * sum(4 + 3 * len(edge.weight) for edge in edges)
            > width * height
        ):
            continue
        diagram = _arranged(positions, sizes, edges, width, height)
        if not diagram.blamed:
            return Sketch(diagram, names, estimates, "")
        if is_exam:
            rows = 1 + len(_left_over(diagram, names)) * 3 // (2 * width)
            diagram = _arranged(positions, sizes, edges, width, height - min(rows + 1, height // 3))
            return Sketch(diagram, names, estimates, _left_over(diagram, names))
    return None


def node_states(timeline: Timeline[GraphCourse], nodes: Sequence[int], step: int) -> dict[int, str]:
    """Each is unseen, open, closed, current or path."""
    steps, searched, states = timeline.steps, timeline.searched(step), {}
    for node in nodes:
        known = steps and steps.about(node, searched)
        states[node] = "unseen" if not known else "open" if known[1] else "closed"
    states |= {node: "path" for node in timeline.path(step) if node in states}
    if steps and searched and not timeline.walked(step):
        states[steps.taken(searched).node] = "current"
    return states


def edge_states(timeline: Timeline[GraphCourse], step: int) -> dict[tuple[int, int], str]:
    """The edges that are on the `path`, or that are the `best` way known to a node."""
    steps, states = timeline.steps, {}
    for node in range(timeline.plan.course.prepared.size):
        known = steps and steps.about(node, timeline.searched(step))
        if steps and known and (parent := steps.parent(known[0])):
            states[(node, parent.node) if parent.backward else (parent.node, node)] = "best"
    states |= dict.fromkeys(pairwise(timeline.path(step)), "path")
    if not timeline.plan.course.prepared.directed:
        for (one, other), state in sorted(states.items(), key=lambda item: item[1]):
            states[one, other] = states[other, one] = state
    return states


def _arranged(
    positions: Positions, sizes: list[tuple[int, int]], edges: list[Edge], width: int, height: int
) -> Diagram:
    margin = sum(wide for wide, _ in sizes) // len(sizes)
    across, down = positions.spans(width - margin - 2, 2 * (height - sizes[0][1]))
    if positions.aspect is None:  # a few nodes need not fill a large window
        across = min(across, (margin + 14) * (len({*positions.x}) - 1))
        down = min(down, 10 * (len({*positions.y}) - 1))
    wanted = [
        (
            round(width / 2 + (x - 0.5) * across),
            round((height - sizes[0][1] + (y - 0.5) * down) / 2),
        )
        for x, y in zip(positions.x, positions.y, strict=True)
    ]
    return arrange(wanted, sizes, edges, (width, height), positions.aspect is None)


def _left_over(diagram: Diagram, names: list[str]) -> str:
    return ",  ".join(
        f"{names[edge.source]}{'→' if edge.directed else '-'}{names[edge.target]}\xa0{edge.weight}"
        for edge, _, arrow, label in diagram.roads
        if (edge.weight and not label) or (edge.directed and not arrow)
    )
