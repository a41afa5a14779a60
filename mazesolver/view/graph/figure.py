"""A graph and its search, for print."""

from math import hypot, isnan

from rich.cells import cell_len

from mazesolver.graph.course import GraphCourse
from mazesolver.view import drawing
from mazesolver.view.drawing import Box, Drawing, Inset, Label, Line, Point, Polygon, Shape
from mazesolver.view.graph.positions import Positions
from mazesolver.view.graph.sketch import Sketch, edge_states, node_states, short_name
from mazesolver.view.timeline import Timeline
from mazesolver.view.tree_figure import FILLS, badge

ROOM = ((84, 24), (130, 44))  # characters, for a small graph and for a larger
COLUMN, ROW, MARGIN = 10, 20, 28  # pixels
MAP_SIDE = 1200
_ROADS = {"": (drawing.GREY, 1.2), "best": (drawing.INK, 2.4), "path": (drawing.PATH, 4.5)}


def sketch_figure(timeline: Timeline[GraphCourse], drawn: Sketch, step: int | None) -> Drawing:
    diagram, plan, steps = drawn.diagram, timeline.plan, timeline.steps
    kinds, shapes, weights = edge_states(timeline, step or 0), list[Shape](), list[Shape]()
    extent: list[Point] = []
    for edge, curve, _, label in diagram.roads:
        colour, weight = _ROADS[kinds.get(edge[:2], "")]
        points = [(x * COLUMN / 2, y * ROW / 4) for x, y in curve[:-1:3] + curve[-1:]]
        if len(points) > 1:
            shapes.append(Line(points, colour, weight))
            shapes += [
                _arrowhead(points[max(len(points) - 3, 0)], points[-1], colour)
            ] * edge.directed
        if label:
            wide = len(edge.weight) * COLUMN
            x, y = label[0] * COLUMN, label[1] * ROW
            weights.append(Box(x - 2, y + 1, wide + 4, ROW - 2, drawing.PAPER, "", 6))
            weights.append(Label(x + wide / 2, y + ROW / 2, edge.weight, 15))
        extent += points
    shapes += weights

    orders: dict[int, list[str]] = {}
    if steps:
        searched = timeline.searched(step or 0)
        first = steps.trace.steps_before_round(searched) + 1
        for taken in range(first, min(searched + 1, first + 200)):
            orders.setdefault(steps.taken(taken).node, []).append(str(taken))
    for node, state in node_states(timeline, range(len(drawn.names)), step or 0).items():
        (column, line), (wide, high) = diagram.centres[node], diagram.sizes[node]
        x, y, width, height = (
            (column - wide // 2) * COLUMN,
            line * ROW - 2,
            wide * COLUMN,
            high * ROW + 4,
        )
        fill = drawing.OPEN if state == "open" and step else FILLS.get(state, drawing.PAPER)
        shapes.append(
            Box(x, y, width, height, fill, drawing.INK, 12, 3 if node == plan.course.start else 1.2)
        )
        if node in plan.course.goals:
            shapes.append(Box(x + 3, y + 3, width - 6, height - 6, fill, drawing.INK, 9))
        shapes.append(Label(x + width / 2, y + 3 + ROW / 2, drawn.names[node], 16))
        if h := drawn.estimates[node]:
            shapes.append(Label(x + width / 2, y + 1.5 * ROW, h, 13, drawing.GREY))
        if node in orders:
            shapes += badge(
                x + width - 2, y, ",".join(orders[node][:3]) + "…" * (len(orders[node]) > 3)
            )
        extent += [(x, y), (x + width, y + height)]

    left, top = (int(min(values)) - MARGIN for values in zip(*extent, strict=True))
    width, height = (int(max(values)) + MARGIN for values in zip(*extent, strict=True))
    page: list[Shape] = [Inset(-left, -top, Drawing(width, height, shapes))]
    width, height = width - left, height - top
    listed = drawn.left_over.split(",  ") if drawn.left_over else []
    for at in range(0, len(listed), 6):
        page.append(Label(width / 2, height, ",  ".join(listed[at : at + 6]), 14))
        height += ROW
    return Drawing(width, height, page)


def map_figure(timeline: Timeline[GraphCourse], positions: Positions, step: int) -> Drawing:
    plan, edges, steps = timeline.plan, timeline.plan.course.prepared.edges, timeline.steps
    width, height = positions.spans(MAP_SIDE, MAP_SIDE)

    def point(node: int) -> Point:
        return 3 * MARGIN + round(positions.x[node] * width, 1), MARGIN + round(
            positions.y[node] * height, 1
        )

    def line(nodes: list[int], colour: str, weight: float) -> list[Shape]:
        points = [point(node) for node in nodes if not isnan(positions.x[node])]
        return [Line(points, colour, weight)] if len(points) > 1 else []

    shapes: list[Shape] = []
    for source, target in zip(edges.sources, edges.targets, strict=True):
        shapes += line([int(source), int(target)], drawing.RULE, 1)
    for taken in range(1, timeline.searched(step) + 1):
        if steps and (parent := steps.parent(entry := steps.taken(taken))):
            shapes += line([parent.node, entry.node], drawing.GREY, 1.6)
    shapes += line(timeline.path(step), *_ROADS["path"])
    for node in (plan.course.start, *plan.course.goals):
        if node >= 0 and not isnan(positions.x[node]):
            (x, y), name = point(node), short_name(plan, node)
            wide = cell_len(name) * COLUMN + 12
            shapes.append(Box(x - wide / 2, y - 12, wide, 24, drawing.PAPER, drawing.INK, 10))
            shapes.append(Label(x, y, name, 15))
    return Drawing(int(width) + 6 * MARGIN, int(height) + 2 * MARGIN, shapes)


def _arrowhead(behind: Point, tip: Point, colour: str) -> Polygon:
    length = hypot(tip[0] - behind[0], tip[1] - behind[1]) or 1
    across, down = (tip[0] - behind[0]) / length, (tip[1] - behind[1]) / length
    x, y = tip[0] - 12 * across, tip[1] - 12 * down
    tip = tip[0] + 3 * across, tip[1] + 3 * down
    return Polygon([tip, (x - 6 * down, y + 6 * across), (x + 6 * down, y - 6 * across)], colour)
