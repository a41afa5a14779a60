"""Graphviz's DOT language."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from typing import Any

from mazesolver.errors import InputError
from mazesolver.graph.data import GraphData
from mazesolver.graph.reading.attributes import Edge, add_node, add_weighted_edges
from mazesolver.text import Document

MOST_CHARACTERS = 2_000_000  # the parser takes seconds for each 100,000
_OPENING = re.compile(
    r"""(?:\s|//.*|\#.*|/\*[\s\S]*?\*/)*+(strict\s+)?(di)?graph(\s+("[^"]*"|[\w.]+))?\s*\{""", re.I
)
_H_IN_LABEL = re.compile(r"(?:\\n|[\s,(])*\bh(?:\([^)]*\))?\s*[=:]\s*([\d.]+|inf|∞)\)?")


def is_dot(text: str) -> bool:
    return _OPENING.match(text[:100_000]) is not None


def read_dot(document: Document, asked: Sequence[str] | None) -> GraphData:
    from pydot import graph_from_dot_data  # slow to import

    if len(document.text) > MOST_CHARACTERS:
        raise InputError("the DOT file is over the limit of 2 MB; save it as an edge list")
    with redirect_stdout(io.StringIO()) as complaint:  # the parser prints its errors
        try:
            graphs = graph_from_dot_data(document.text)
        except RecursionError:
            graphs = None
    if not graphs:
        place = re.search(r"line:(\d+), col:(\d+)", complaint.getvalue())
        where = f" near line {int(place[1]) + document.first_line - 1}" if place else ""
        raise InputError(f"this is not valid DOT{where}; check it with Graphviz")
    if len(graphs) > 1:
        raise InputError("the file holds several graphs; keep one")

    data = GraphData(directed=graphs[0].get_type() == "digraph")
    nodes: dict[str, dict[str, str]] = {}
    edges = list(_edges(graphs[0].obj_dict, {}, nodes))
    data.directed = data.directed or any(
        _direction(edge, False) in ("forward", "back") for edge in edges
    )
    is_digraph = graphs[0].get_type() == "digraph"
    arcs = [
        arc for edge in edges for arc in _arcs(edge, _direction(edge, is_digraph), data.directed)
    ]
    for name, attributes in nodes.items():
        add_node(data, name, _with_estimate(attributes))
    document.notes += ["DOT", add_weighted_edges(data, arcs, asked)]
    return data


def _edges(
    graph: Any, defaults: dict[str, str], nodes: dict[str, dict[str, str]]
) -> Iterator[Edge]:
    """The edges in order, with subgraphs opened out. `nodes` gains every node that is met."""
    statements = [
        (statement["sequence"] or 0, kind, key, statement)
        for kind in ("nodes", "edges", "subgraphs")
        for key, group in graph[kind].items()
        for statement in group
    ]
    for _, kind, key, statement in sorted(statements, key=lambda item: item[0]):
        attributes = {name: _plain(value) for name, value in statement["attributes"].items()}
        if kind == "subgraphs":
            yield from _edges(statement, defaults, nodes)
        elif kind == "edges":
            sides = []
            for end in statement["points"]:
                inner: dict[str, dict[str, str]] = (
                    {} if not isinstance(end, str) else {_node_name(end): {}}
                )
                if not isinstance(end, str):
                    yield from _edges(end, defaults, inner)
                for name, own in inner.items():
                    nodes.setdefault(name, {}).update(own)
                sides.append(list(inner))
            yield from (
                (one, other, defaults | attributes) for one in sides[0] for other in sides[1]
            )
        elif key.lower() == "edge":
            defaults = defaults | attributes
        elif key.lower() not in ("node", "graph") and _node_name(key).strip() not in ("", "\\n"):
            nodes.setdefault(_node_name(key), {}).update(attributes)


def _direction(edge: Edge, is_digraph: bool) -> str:
    if edge[2].get("style") == "invis":  # it is there only to arrange the drawing
        return "hidden"
    return str(edge[2].get("dir", "forward" if is_digraph else "none"))


def _arcs(edge: Edge, direction: str, directed: bool) -> list[Edge]:
    back = edge[1], edge[0], edge[2]
    both = [edge, back] if directed else [edge]
    return {"forward": [edge], "back": [back], "hidden": []}.get(direction, both)


def _with_estimate(attributes: dict[str, str]) -> dict[str, str]:
    """Move an `h=3` out of the node's label."""
    attributes = dict(attributes)
    for key in ("label", "xlabel"):
        if found := _H_IN_LABEL.search(attributes.get(key, "")):
            attributes.setdefault("h", found[1])
            attributes[key] = attributes[key].replace(found[0], "")
    label = attributes.get("label", "")
    attributes["label"] = "" if "\\N" in label else label.replace("\\n", " ")
    return attributes


def _plain(value: object) -> str:
    text = str(value)
    return text[1:-1].replace('\\"', '"') if len(text) > 1 and text[0] == text[-1] == '"' else text


def _node_name(text: str) -> str:
    """Without its quotes and its port."""
    name = re.match(r'"(?:[^"\\]|\\.)*"|[^:]*', text, re.S)
    return _plain(name[0] if name else text)
