"""The state of a graph's nodes and edges at any step."""

from collections.abc import Sequence
from itertools import pairwise

from mazesolver.graph.course import GraphCourse
from mazesolver.view.looks import LOOKS, NodeState
from mazesolver.view.styles import STRONG
from mazesolver.view.timeline import Timeline


def node_states(timeline: Timeline, nodes: Sequence[int], step: int) -> dict[int, NodeState]:
    steps, searched = timeline.steps, timeline.searched(step)
    states: dict[int, NodeState] = dict.fromkeys(nodes, "unseen")
    for node in nodes:
        if steps and (known := steps.about(node, searched)):
            states[node] = "open" if known.is_open else "closed"
    states |= {node: "path" for node in timeline.path(step) if node in states}
    if steps and searched and not timeline.walked(step):
        states[steps.taken(searched).node] = "current"
    return states


def edge_states(timeline: Timeline[GraphCourse], step: int) -> dict[tuple[int, int], NodeState]:
    """The edges of the path; and, as `closed`, each that is the best way known to a node."""
    steps, prepared = timeline.steps, timeline.plan.course.prepared
    states: dict[tuple[int, int], NodeState] = {}

    def note(source: int, target: int, state: NodeState) -> None:
        states[source, target] = state
        if not prepared.directed:
            states[target, source] = state

    for node in range(prepared.size):
        known = steps and steps.about(node, timeline.searched(step))
        if steps and known and (parent := steps.parent(known.entry)):
            source, target = (node, parent.node) if parent.backward else (parent.node, node)
            note(source, target, "closed")
    for source, target in pairwise(timeline.path(step)):
        note(source, target, "path")
    return states


def name_style(course: GraphCourse, node: int) -> str:
    if node == course.start:
        return LOOKS["start"].style
    return LOOKS["goal"].style if node in course.goals else STRONG
