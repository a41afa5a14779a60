"""A sketch of a graph, drawn in characters."""

from rich.cells import cell_len
from rich.text import Text

from mazesolver.graph.course import GraphCourse
from mazesolver.view.graph.plot import BRAILLE, DOT_BITS
from mazesolver.view.graph.sketch import Sketch
from mazesolver.view.graph.states import edge_states, name_style, node_states
from mazesolver.view.looks import LOOKS, NodeState
from mazesolver.view.styles import FAINT, PLAIN, STRONG
from mazesolver.view.surface import Surface
from mazesolver.view.terminal import console
from mazesolver.view.timeline import Timeline

_ALSO = "Also  "


def draw_sketch(
    surface: Surface, timeline: Timeline[GraphCourse], drawn: Sketch, step: int
) -> None:
    states = edge_states(timeline, step)
    roads = [(road, states.get(road.edge.ends, "unseen")) for road in drawn.diagram.roads]
    layer: NodeState
    for layer in ("unseen", "closed", "path"):  # a character has one colour; the path goes on top
        points = [point for road, state in roads if state == layer for point in road.curve]
        _draw_dots(surface, points, LOOKS[layer].style)
    for road, state in roads:
        if road.arrow:
            style = STRONG if state == "unseen" else f"bold {LOOKS[state].style}"
            surface.write(*road.arrow.spot, road.arrow.glyph, style)
        if road.label:
            style = LOOKS[state].style if state == "path" else PLAIN
            surface.write(*road.label, road.edge.weight, style)
    for node, state in node_states(timeline, range(len(drawn.names)), step).items():
        _draw_node(surface, timeline.plan.course, drawn, node, state)
    if drawn.left_over:
        _list_left_over(surface, drawn.left_over)


def _draw_dots(surface: Surface, points: list[tuple[float, float]], style: str) -> None:
    dots: dict[tuple[int, int], int] = {}
    for x, y in points:
        character = int(x // 2), int(y // 4)
        dots[character] = dots.get(character, 0) | int(DOT_BITS[int(y % 4) * 2 + int(x % 2)])
    for character, bits in dots.items():
        surface.write(*character, BRAILLE[bits], style)


def _draw_node(
    surface: Surface, course: GraphCourse, drawn: Sketch, node: int, state: NodeState
) -> None:
    (x, y), (wide, _) = drawn.diagram.centres[node], drawn.diagram.sizes[node]
    look, left, name = LOOKS[state], x - wide // 2, drawn.names[node]
    style = look.style if state == "current" else name_style(course, node)
    surface.write(left, y, " " * wide, look.style)
    parts = [(look.mark + " ", look.style), (name, style)]
    surface.write_runs(left + (wide - cell_len(name) - 2) // 2, y, parts)
    if h := drawn.estimates[node]:
        surface.write(left, y + 1, h.center(wide), FAINT)


def _list_left_over(surface: Surface, edges: list[str]) -> None:
    """At the foot of the window."""
    lines = Text(_ALSO + ",  ".join(edges)).wrap(console(), surface.width)[: surface.height]
    top = surface.top + surface.height - len(lines)
    for y, line in enumerate(lines, top):
        surface.write(surface.left, y, " " * surface.width, PLAIN)
        surface.write(surface.left, y, line.plain, PLAIN)
    surface.write(surface.left, top, _ALSO, FAINT)
