"""Graphs as JSON or as Python prints them. They are read as data, and never run."""

import ast
import json
import re
import warnings
from collections.abc import Sequence
from math import inf
from typing import Any

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.graph.building import add_edges, listed_neighbour
from mazesolver.graph.data import GraphData
from mazesolver.graph.reading.attributes import Edge, add_node, add_weighted_edges
from mazesolver.text import Document

MOST_PYTHON = 10_000_000  # characters; Python's parser takes a hundred times as much memory
_OPENING = re.compile(r"(?:\s|#.*)*+(?:\w+\s*=\s*)?(?:\{|\[\s*(?:#.*\s*)*[\[({])")


def is_literal(text: str) -> bool:
    return _OPENING.match(text[:100_000]) is not None


def read_literal(document: Document, asked: Sequence[str] | None) -> GraphData:
    value, *more = _values(document)
    data = GraphData()
    links = next((key for key in ("links", "edges") if _is_list_of_dicts(_get(value, key))), None)
    if links or _is_list_of_dicts(value):
        _read_node_link(
            value if links else {"edges": value}, links or "edges", data, document, asked
        )
    elif isinstance(_get(value, "elements"), dict | list) or _get(value, "adjacency"):
        kind = "Cytoscape" if "elements" in value else "networkx's adjacency"
        raise InputError(f"this is {kind} JSON, which is not supported; save it as node-link JSON")
    elif isinstance(value, dict):
        _read_neighbours(value, data, document, asked)
    else:
        if all(
            isinstance(row, list) and len(row) == len(value) and row[at] == 0
            for at, row in enumerate(value)
        ):
            raise InputError(
                "this is an adjacency matrix without names; write it as a table with them"
            )
        add_edges(data, [_named_edge(edge) for edge in value])
        document.notes.append("a list of edges")
    for table in more:
        if len(more) > 1 or not isinstance(table, dict) or not all(map(_is_figure, table.values())):
            raise InputError("expected one graph, and after it at most a dictionary of h")
        for name, estimate in table.items():
            data.estimate(_name(name), estimate)
        document.notes.append("h from the second dictionary")
    return data


def _values(document: Document) -> list[Any]:
    text = document.text.strip()
    try:
        return [json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole)]
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        if len(text) > MOST_PYTHON:
            raise InputError(f"this is not valid JSON ({error})") from None
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(text).body
        return [_literal(statement, document) for statement in statements]
    except InputError:
        raise
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError) as error:
        raise InputError(f"this is neither JSON nor plain Python data ({error})") from None


def _literal(statement: ast.stmt, document: Document) -> Any:
    class Infinities(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            if isinstance(node, ast.Name | ast.Attribute | ast.Call):
                if ast.unparse(node) in ("inf", "math.inf", "float('inf')"):
                    return ast.Constant(inf)
                line = node.lineno + document.first_line - 1
                raise error_at(line, f"{quoted(ast.unparse(node))} is code, not data")
            if isinstance(node, ast.Dict):
                _without_repeats([(ast.literal_eval(key or node), None) for key in node.keys])
            return self.generic_visit(node)

    if not isinstance(statement, ast.Assign | ast.Expr):
        raise error_at(statement.lineno + document.first_line - 1, "this is code, not data")
    return ast.literal_eval(Infinities().visit(statement.value))


def _read_node_link(
    value: dict[str, Any],
    links: str,
    data: GraphData,
    document: Document,
    asked: Sequence[str] | None,
) -> None:
    nodes = value.get("nodes") or []
    if not isinstance(nodes, list):
        raise InputError("the nodes must be a list")
    nodes = [node if isinstance(node, dict) else {"id": node} for node in nodes]
    names = [_name(node.get("id", node.get("name", at))) for at, node in enumerate(nodes)]
    for name, node in zip(names, nodes, strict=True):
        add_node(data, name, node)
    ends = [
        (link.get("source", link.get("from")), link.get("target", link.get("to")))
        for link in value[links]
    ]
    if any(end is None for pair in ends for end in pair):
        raise InputError("every link needs a source and a target")
    known = set(names)
    if len(known) < len(names):
        raise InputError("two nodes have the same name; give each its own id")

    def resolved(end: Any) -> str:
        # D3 refers to nodes by their places in the list, and later by the nodes themselves.
        if isinstance(end, dict):
            end = end.get("id", end.get("name", end.get("index")))
        by_place = (
            type(end) is int and 0 <= end < len(names) and type(nodes[end].get("id")) is not int
        )
        if by_place and (_name(end) not in known or "id" not in nodes[end]):
            return str(names[end])
        if names and _name(end) not in known:
            raise InputError(f"a link refers to {quoted(end)}, which is not among the nodes")
        return _name(end)

    edges: list[Edge] = [
        (
            resolved(source),
            resolved(target),
            {k: v for k, v in link.items() if k not in ("from", "to")},
        )
        for (source, target), link in zip(ends, value[links], strict=True)
    ]
    data.directed = value["directed"] if isinstance(value.get("directed"), bool) else None
    document.notes += ["node-link JSON", add_weighted_edges(data, edges, asked)]


def _read_neighbours(
    value: dict[Any, Any], data: GraphData, document: Document, asked: Sequence[str] | None
) -> None:
    if all(isinstance(key, tuple) and _is_figure(weight) for key, weight in value.items()):
        add_edges(data, [_named_edge((*key, weight)) for key, weight in value.items()])
        document.notes.append("a dictionary of edges")
        return
    edges: list[Edge] = []
    for key, neighbours in value.items():
        if not isinstance(neighbours, dict | list | tuple | set):
            raise InputError(f"expected the neighbours of {quoted(key)}, not {quoted(neighbours)}")
        data.edges.number(_name(key))
        items = neighbours.items() if isinstance(neighbours, dict) else neighbours
        for item in sorted(items, key=str) if isinstance(items, set) else items:
            target, weight = item if isinstance(neighbours, dict) else listed_neighbour(key, item)
            edges.append(
                (
                    _name(key),
                    _name(target),
                    weight if isinstance(weight, dict) else {"weight": weight},
                )
            )
    note = add_weighted_edges(data, edges, asked)
    arcs = set(zip(data.edges.sources, data.edges.targets, data.edges.weights, strict=True))
    data.directed = any((target, source, weight) not in arcs for source, target, weight in arcs)
    document.notes += ["a dictionary of each node's neighbours", note]


def _named_edge(edge: Any) -> Any:
    return (*map(_name, edge[:2]), *edge[2:]) if isinstance(edge, list | tuple) else edge


def _name(node: Any) -> str:
    """JSON keys are always text, so 1 and "1" must be the same node."""
    if isinstance(node, dict | set) or node is None:
        raise InputError(f"{quoted(node)} cannot be the name of a node")
    return str(tuple(node) if isinstance(node, list) else node)


def _get(value: Any, key: str) -> Any:
    return value.get(key) if isinstance(value, dict) else None


def _is_list_of_dicts(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, dict) for one in value)


def _is_figure(value: Any) -> bool:
    return type(value) in (int, float)


def _whole(digits: str) -> float:
    return int(digits) if len(digits) < 400 else inf


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    found: dict[Any, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"{quoted(key)} is a key twice, so one would be lost; merge them")
        found[key] = value
    return found
