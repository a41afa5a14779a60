"""A graph and its search, for print."""

from itertools import batched
from math import hypot, isnan

from rich.cells import cell_len

from mazesolver.graph.course import GraphCourse
from mazesolver.view import drawing
from mazesolver.view.drawing import Box, Drawing, Inset, Label, Line, Point, Polygon, Shape, badge
from mazesolver.view.graph.diagram import Road
from mazesolver.view.graph.positions import Positions
from mazesolver.view.graph.sketch import EXAM, Sketch, short_name
from mazesolver.view.graph.states import edge_states, node_states
from mazesolver.view.looks import LOOKS, NodeState
from mazesolver.view.timeline import Timeline
from mazesolver.view.viewport import Size

COLUMN, ROW, MARGIN = 10, 20, 28  # pixels
MAP_SIDE = 1200
MOST_NUMBERED = 200  # expansions


def room_for(nodes: int) -> Size:
    """The characters on which to lay out a sketch for a figure."""
    return Size(rows=24, columns=84) if nodes <= EXAM else Size(rows=44, columns=130)


def sketch_figure(timeline: Timeline[GraphCourse], drawn: Sketch, step: int) -> Drawing:
    roads, states = drawn.diagram.roads, edge_states(timeline, step)
    shapes: list[Shape] = []
    for road in roads:
        shapes += _road(road, states.get(road.edge.ends, "unseen"))
    for road in roads:
        shapes += _weight(road)
    extent = [point for road in roads for point in _points(road)]
    orders = _orders(timeline, step)
    for node, state in node_states(timeline, range(len(drawn.names)), step).items():
        box = _box(drawn, node, state if step else "unseen")
        shapes += _node(box, timeline.plan.course, drawn, node)
        if node in orders:
            shapes += badge(box.x + box.width - 2, box.y, orders[node])
        extent += [(box.x, box.y), (box.x + box.width, box.y + box.height)]

    left, top = (int(min(values)) - MARGIN for values in zip(*extent, strict=True))
    right, bottom = (int(max(values)) + MARGIN for values in zip(*extent, strict=True))
    page: list[Shape] = [Inset(-left, -top, Drawing(right, bottom, shapes))]
    width, height = right - left, bottom - top
    for edges in batched(drawn.left_over, 6, strict=False):
        page.append(Label(width / 2, height, ",  ".join(edges), 14))
        height += ROW
    return Drawing(width, height, page)


def _points(road: Road) -> list[Point]:
    return [(x * COLUMN / 2, y * ROW / 4) for x, y in road.curve[:-1:3] + road.curve[-1:]]


def _road(road: Road, state: NodeState) -> list[Shape]:
    points, colour, weight = _points(road), LOOKS[state].line, LOOKS[state].line_weight
    if len(points) < 2:
        return []
    line = Line(points, colour, weight)
    if not road.edge.directed:
        return [line]
    return [line, _arrowhead(points[max(len(points) - 3, 0)], points[-1], colour)]


def _weight(road: Road) -> list[Shape]:
    if road.label is None:
        return []
    wide, x, y = len(road.edge.weight) * COLUMN, road.label[0] * COLUMN, road.label[1] * ROW
    return [
        Box(x - 2, y + 1, wide + 4, ROW - 2, fill=drawing.PAPER, radius=6),
        Label(x + wide / 2, y + ROW / 2, road.edge.weight, 15),
    ]


def _orders(timeline: Timeline, step: int) -> dict[int, str]:
    """The steps of the latest round at which each node was taken."""
    steps, searched = timeline.steps, timeline.searched(step)
    if steps is None:
        return {}
    turns: dict[int, list[str]] = {}
    first = steps.trace.steps_before_round(searched) + 1
    for turn in range(first, min(searched + 1, first + MOST_NUMBERED)):
        turns.setdefault(steps.taken(turn).node, []).append(str(turn))
    return {node: ",".join(its[:3]) + ("…" if len(its) > 3 else "") for node, its in turns.items()}


def _box(drawn: Sketch, node: int, state: NodeState) -> Box:
    (column, line), (wide, high) = drawn.diagram.centres[node], drawn.diagram.sizes[node]
    return Box(
        x=(column - wide // 2) * COLUMN,
        y=line * ROW - 2,
        width=wide * COLUMN,
        height=high * ROW + 4,
        fill=LOOKS[state].fill,
        outline=drawing.INK,
        radius=12,
        weight=1.2,
    )


def _node(box: Box, course: GraphCourse, drawn: Sketch, node: int) -> list[Shape]:
    """The start has a heavy outline, and a goal a double one."""
    x, y, width, height = box.x, box.y, box.width, box.height
    shapes: list[Shape] = [box._replace(weight=3) if node == course.start else box]
    if node in course.goals:
        shapes.append(
            Box(x + 3, y + 3, width - 6, height - 6, fill=box.fill, outline=drawing.INK, radius=9)
        )
    shapes.append(Label(x + width / 2, y + 3 + ROW / 2, drawn.names[node], 16))
    if h := drawn.estimates[node]:
        shapes.append(Label(x + width / 2, y + 1.5 * ROW, h, 13, drawing.GREY))
    return shapes


def map_figure(timeline: Timeline[GraphCourse], positions: Positions, step: int) -> Drawing:
    course, edges, steps = timeline.plan.course, timeline.plan.course.prepared.edges, timeline.steps
    width, height = positions.spans(MAP_SIDE, MAP_SIDE)

    def point(node: int) -> Point:
        x, y = round(positions.x[node] * width, 1), round(positions.y[node] * height, 1)
        return 3 * MARGIN + x, MARGIN + y

    def line(nodes: list[int], colour: str, weight: float) -> list[Shape]:
        points = [point(node) for node in nodes if not isnan(positions.x[node])]
        return [Line(points, colour, weight)] if len(points) > 1 else []

    shapes: list[Shape] = []
    for source, target in zip(edges.sources, edges.targets, strict=True):
        shapes += line([int(source), int(target)], drawing.RULE, 1)
    for taken in range(1, timeline.searched(step) + 1):
        if steps and (parent := steps.parent(entry := steps.taken(taken))):
            shapes += line([parent.node, entry.node], drawing.GREY, 1.6)
    shapes += line(timeline.path(step), LOOKS["path"].line, LOOKS["path"].line_weight)
    for node in (course.start, *course.goals):
        if node >= 0 and not isnan(positions.x[node]):
            (x, y), name = point(node), short_name(course, node)
            wide = cell_len(name) * COLUMN + 12
            shapes.append(
                Box(
                    x - wide / 2,
                    y - 12,
                    wide,
                    24,
                    fill=drawing.PAPER,
                    outline=drawing.INK,
                    radius=10,
                )
            )
            shapes.append(Label(x, y, name, 15))
    return Drawing(int(width) + 6 * MARGIN, int(height) + 2 * MARGIN, shapes)


def _arrowhead(behind: Point, tip: Point, colour: str) -> Polygon:
    length = hypot(tip[0] - behind[0], tip[1] - behind[1]) or 1
    across, down = (tip[0] - behind[0]) / length, (tip[1] - behind[1]) / length
    x, y = tip[0] - 12 * across, tip[1] - 12 * down
    tip = tip[0] + 3 * across, tip[1] + 3 * down
    return Polygon([tip, (x - 6 * down, y + 6 * across), (x + 6 * down, y - 6 * across)], colour)
