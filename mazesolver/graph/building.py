"""Graphs from the shapes in which programs hold them."""

from collections.abc import Iterable, Mapping
from typing import Any

from mazesolver.errors import InputError, option, quoted
from mazesolver.graph.data import GraphData
from mazesolver.graph.edges import two_way_disagreement
from mazesolver.numerals import number_text

_SHAPES = "(from, to, weight) triples, {(from, to): weight}, or {from: {to: weight}}"
_LISTS = (list, tuple, set, frozenset)


def add_edges(data: GraphData, edges: object) -> None:
    if type(edges).__module__.startswith("networkx") and "Adjacency" not in type(edges).__name__:
        edges = _listed_view(edges)
    if isinstance(edges, Mapping):
        add_dictionary(data, edges)
        return
    if isinstance(edges, str | bytes) or not isinstance(edges, Iterable):
        raise InputError(f"edges are {_SHAPES}; not {quoted(edges)}")
    for edge in edges:
        is_row = type(edge) is tuple or not isinstance(edge, str | bytes | Mapping)
        if not (is_row and hasattr(edge, "__len__") and len(edge) in (2, 3)):
            raise InputError(f"an edge is (from, to, weight), not {quoted(edge)}")
        source, target, weight = edge if len(edge) == 3 else (*edge, 1.0)
        data.add_edge(source, target, _weight(weight))


def add_dictionary(data: GraphData, edges: Mapping[object, object]) -> None:
    """Either `{(from, to): weight}`, or each node's neighbours: with weights or without."""
    for key, value in edges.items():
        if isinstance(value, Mapping) and not _are_attributes(key, value, edges):
            data.edges.number(key)
            for neighbour, weight in value.items():
                data.add_edge(key, neighbour, _weight(weight))
        elif isinstance(value, _LISTS):
            data.edges.number(key)
            for item in sorted(value, key=str) if isinstance(value, set | frozenset) else value:
                neighbour, weight = listed_neighbour(key, item)
                data.add_edge(key, neighbour, _weight(weight))
        elif isinstance(key, tuple) and len(key) == 2:
            data.add_edge(*key, _weight(value))
        else:
            raise InputError(f"edges are {_SHAPES}; not {quoted({key: value})}")


def listed_neighbour(node: object, item: object) -> tuple[object, object]:
    """One of the neighbours of `node`, and its weight; or no attributes, if it has none."""
    if not isinstance(item, list | tuple):
        return item, {}
    if isinstance(node, tuple) and not (item and isinstance(item[0], tuple)):
        return tuple(item), {}
    if len(item) != 2:
        raise InputError(f"a neighbour is a node or (node, weight), not {quoted(item)}")
    weight_first = (
        isinstance(node, str) and isinstance(item[1], str) and not isinstance(item[0], str)
    )
    return (item[1], item[0]) if weight_first else (item[0], item[1])


def add_networkx(data: GraphData, graph: Any, weight: str | None) -> None:
    if not hasattr(graph, "is_multigraph"):
        raise InputError(f"expected a networkx graph, not {type(graph).__name__}")
    data.directed = graph.is_directed()
    for node in graph:
        data.edges.number(node)
    weighted = weight is None or not graph.number_of_edges()
    for source, target, attributes in graph.edges(data=True):
        weighted = weighted or weight in attributes
        data.add_edge(source, target, 1.0 if weight is None else attributes.get(weight, 1.0))
    if not weighted and weight != "weight":
        raise InputError(f"no edge has the attribute {quoted(weight)}; check {option('weight')}")


def check_two_way(data: GraphData) -> None:
    """Refuse to take edges as undirected where that would change a weight."""
    if found := two_way_disagreement(data.edges):
        one, other = (quoted(data.edges.names[node]) for node in found[:2])
        raise InputError(
            f"{one} to {other} weighs {number_text(found[2])} but the way back"
            f" {number_text(found[3])}; say {option('directed', value=True)},"
            f" or {option('directed', value=False)} to keep the cheaper"
        )


def _listed_view(edges: Any) -> list[object]:
    if hasattr(edges, "is_multigraph") or not _is_plain_view(edges):
        raise InputError("for a networkx graph or its edges, use Graph.from_networkx")
    return list(edges)


def _is_plain_view(edges: Any) -> bool:
    """Whether iterating over these networkx edges loses no weight and gives no key."""
    if type(edges).__name__.endswith("DataView"):
        return not getattr(edges, "keys", False)
    return "Multi" not in type(edges).__name__ and not any(row[2] for row in edges.data())


def _are_attributes(
    key: object, value: Mapping[object, object], edges: Mapping[object, object]
) -> bool:
    is_pair = isinstance(key, tuple) and len(key) == 2
    return is_pair and "weight" in value and "weight" not in edges


def _weight(value: object) -> object:
    """A number, or networkx's dictionary of an edge's attributes."""
    if type(value) in (int, float):
        return value
    if isinstance(value, Mapping) and ("weight" in value or not value):
        return value.get("weight", 1.0)
    if isinstance(value, str):  # as a CSV reader gives it
        try:
            return float(value)
        except ValueError:
            pass
    return value
