"""What a diagram shows of a graph: as much detail as has room."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from mazesolver.graph.course import GraphCourse
from mazesolver.numerals import figure, number_text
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
    left_over: list[str]  # the edges whose weights or arrows found no room


def short_name(course: GraphCourse, node: int) -> str:
    name = inert(course.prepared.names.label(node))
    return name if cell_len(name) <= LONGEST_NAME else set_cell_size(name, LONGEST_NAME - 1) + "…"


def sketch(
    timeline: Timeline[GraphCourse], positions: Positions, width: int, height: int
) -> Sketch | None:
    """Detail goes in this order: h, the weights, and last the names, when there is no sketch."""
    course, prepared = timeline.plan.course, timeline.plan.course.prepared
    if prepared.size > MOST_NODES or len(prepared.forward.costs) > 2 * MOST_EDGES:
        return None
    names = [short_name(course, node) for node in range(prepared.size)]
    is_exam = prepared.size <= EXAM and height >= 12
    for estimates, edges in _levels_of_detail(timeline):
        sizes = [
            (max(cell_len(name) + MARK_WIDTH, len(h) + 2), 2 if h else 1)
            for name, h in zip(names, estimates, strict=True)
        ]
        needed = sum((wide + 2) * (high + 1.5) for wide, high in sizes) * 1.4
        if not is_exam:
            needed += sum(4 + 3 * len(edge.weight) for edge in edges)
        if needed > width * height:
            continue
        diagram = _arranged(positions, sizes, edges, width, height)
        if diagram.blamed and is_exam:  # make room below for what is left over
            rows = 2 + len(",  ".join(_left_over(diagram, names))) * 3 // (2 * width)
            diagram = _arranged(positions, sizes, edges, width, height - min(rows, height // 3))
        if is_exam or not diagram.blamed:
            left_over = _left_over(diagram, names)
            return Sketch(diagram=diagram, names=names, estimates=estimates, left_over=left_over)
    return None


def _levels_of_detail(timeline: Timeline[GraphCourse]) -> Iterator[tuple[list[str], list[Edge]]]:
    """The estimates and the edges, with less written on them each time."""
    prepared = timeline.plan.course.prepared
    nodes = range(prepared.size)
    edges = [
        Edge(source=node, target=other, weight=number_text(cost), directed=prepared.directed)
        for node in nodes
        for other, cost in prepared.forward.successors(node)
        if prepared.directed or node < other
    ]
    estimates = [timeline.estimate(node) for node in nodes]
    if None not in estimates:
        yield [f"h={figure(h or 0)}" for h in estimates], edges
    blank = [""] * len(nodes)
    yield blank, edges
    yield blank, [edge._replace(weight="") for edge in edges]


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
    return arrange(wanted, sizes, edges, (width, height), free=positions.aspect is None)


def _left_over(diagram: Diagram, names: list[str]) -> list[str]:
    return [
        f"{names[edge.source]}{'→' if edge.directed else '-'}{names[edge.target]}\xa0{edge.weight}"
        for edge, _, arrow, label in diagram.roads
        if (edge.weight and not label) or (edge.directed and not arrow)
    ]
