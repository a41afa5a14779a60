"""Weights, estimates and positions among the named attributes of DOT and node-link JSON."""

import re
from collections.abc import Mapping, Sequence
from math import inf
from typing import Any

from mazesolver.errors import InputError, option, quoted
from mazesolver.graph.data import GraphData
from mazesolver.graph.reading.columns import WEIGHT_WORDS
from mazesolver.number_column import INFINITE
from mazesolver.tables import column_name

type Attributes = Mapping[str, Any]
type Edge = tuple[str, str, Attributes]

_NOT_WEIGHTS = {
    "key",
    "id",
    "index",
    "source",
    "target",
    "penwidth",
    "fontsize",
    "arrowsize",
    "minlen",
}


def number(value: Any) -> Any:
    """The number that a string spells; anything else as it is."""
    if isinstance(value, str) and value.strip().lower() in INFINITE:
        return inf
    if isinstance(value, str) and re.fullmatch(
        r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*", value[:400], re.A
    ):
        return float(value) if len(value) < 400 else inf
    return value


def add_weighted_edges(data: GraphData, edges: list[Edge], asked: Sequence[str] | None) -> str:
    """Returns a note on where the weights came from."""
    name = _weight_attribute(edges, asked)
    for source, target, attributes in edges:
        if name is not None and name not in attributes:
            raise InputError(
                f"the edge {quoted(source)} to {quoted(target)} has no {quoted(name)}, though"
                " others have; give it one"
            )
        data.add_edge(source, target, 1.0 if name is None else number(attributes[name]))
    return "no weights, so each edge weighs 1" if name is None else f"weights from {quoted(name)}"


def add_node(data: GraphData, name: str, attributes: Attributes) -> None:
    data.edges.number(name)
    for key in ("h", "heuristic", "estimate"):
        if attributes.get(key) is not None:
            data.estimate(name, number(attributes[key]))
    position = attributes.get("pos", attributes.get("position"))
    if isinstance(position, str):
        position = position.rstrip("!").split(",")
    for axes in (("x", "y"), ("lat", "lon"), ("latitude", "longitude")):
        if position is None and all(axis in attributes for axis in axes):
            position, data.geographic = [attributes[axis] for axis in axes], axes[0] != "x"
    if isinstance(position, list | tuple):
        data.place(name, [number(value) for value in position[:2]])
    label = attributes.get("label", attributes.get("name"))
    if isinstance(label, str) and label.strip() and label != name:
        data.labels[name] = label


def _weight_attribute(edges: list[Edge], asked: Sequence[str] | None) -> str | None:
    values: dict[str, list[Any]] = {}
    for _, _, attributes in edges:
        for key, value in attributes.items():
            values.setdefault(key, []).append(number(value))
    if asked:
        if len(asked) != 2 and asked[-1] not in values:
            raise InputError(f"no edge has {quoted(asked[-1])}; check {option('columns')}")
        return None if len(asked) == 2 else asked[-1]

    def has_figures(key: str) -> bool:
        return any(re.match(r"[^\w\s]? ?(\w+ ?= ?)?[0-9]", str(value)) for value in values[key])

    named = [key for key in values if WEIGHT_WORDS & set(column_name(key).split())]
    shown = [key for key in ("label", "xlabel") if key in values and has_figures(key)]
    choices = named + [
        key for key in shown if not named or any(isinstance(v, float) for v in values[key])
    ]
    if choices and all(values[key] == values[choices[0]] for key in choices):
        return choices[0]
    choices = choices or [
        key
        for key, found in values.items()
        if key not in _NOT_WEIGHTS and any(type(value) in (int, float) for value in found)
    ]
    if not choices:
        return None
    raise InputError(
        f"cannot tell whether the weight is {' or '.join(map(quoted, choices[:5]))}; name it with"
        f" {option('columns', 'from,to,NAME')}"
    )
