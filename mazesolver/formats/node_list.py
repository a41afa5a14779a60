"""Files about a graph's nodes: coordinates, a table of estimates, and readable names."""

from typing import TypeVar

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.formats.cells import Numbers, is_comment, is_number, trimmed
from mazesolver.formats.tables import Row, Table, column_name
from mazesolver.graph.edges import EdgeList
from mazesolver.graph.graph import NodeFacts, as_estimate, as_position

_ROLES = {
    "x": ("x", "pos x", "x coord", "x coordinate", "easting"),
    "y": ("y", "pos y", "y coord", "y coordinate", "northing"),
    "latitude": ("latitude", "lat", "stop lat"),
    "longitude": ("longitude", "lon", "lng", "long", "stop lon"),
    "h": ("h", "heuristic", "estimate", "h n", "h value"),
}
_LABELS = ("name", "label", "stop name")
Value = TypeVar("Value")


def read_node_list(text: str, edges: EdgeList) -> NodeFacts:
    table = Table(text, _is_header)
    names = _header_names(table)
    at = {
        role: names.index(name) for role, known in _ROLES.items() for name in known if name in names
    }
    geographic = "latitude" in at and "longitude" in at
    axes = ["latitude", "longitude"] if geographic else ["x", "y"] if {"x", "y"} <= {*at} else []
    if not axes and "h" not in at:
        raise InputError("name its columns in a header: x and y, latitude and longitude, or h")
    rows = [
        Row(line, cells + [""] * (len(names) - len(cells)))
        for line, raw in table.body()
        if (cells := trimmed(raw)) and not is_comment(cells)
    ]
    key = _key_column(
        rows, [place for place in range(len(names)) if place not in at.values()], edges
    )
    label = next((names.index(name) for name in _LABELS if name in names), key)

    numbers = {role: Numbers(role) for role in at}
    positions: dict[str, tuple[float, float]] = {}
    estimates: dict[str, float] = {}
    labels: dict[str, str] = {}
    for line, cells in rows:
        if len(cells) > len(names) or not cells[key]:
            raise error_at(line, f"expected a node and {len(names) - 1} more cells")
        node, placed = cells[key], any(cells[at[axis]] for axis in axes)
        place = [numbers[axis].read(cells[at[axis]], line) for axis in axes if placed]
        estimate = numbers["h"].read(cells[at["h"]], line) if "h" in at and cells[at["h"]] else None
        try:
            if place:
                _set_once(positions, node, as_position(place, geographic))
            if estimate is not None:
                _set_once(estimates, node, as_estimate(estimate))
        except InputError as error:
            raise error_at(line, str(error)) from None
        if label != key and cells[label]:
            labels[node] = cells[label]
    for column in numbers.values():
        column.finish()
    return NodeFacts(positions, geographic, estimates, labels)


def _is_header(names: list[str], below: list[Row]) -> bool:
    known = any(name in spellings for name in names[1:] for spellings in _ROLES.values())
    return known and not any(map(is_number, names))


def _header_names(table: Table) -> list[str]:
    """Without a header, two columns can only be a node and h, and three a node, x and y."""
    if table.header is not None:
        return [column_name(cell) for cell in table.header.cells]
    return {2: ["node", "h"], 3: ["node", "x", "y"]}.get(len(table.top[0].cells), [])


def _key_column(rows: list[Row], candidates: list[int], edges: EdgeList) -> int:
    """The column that holds most of the graph's node names."""
    matches = [len({row.cells[at] for row in rows} & edges.numbers.keys()) for at in candidates]
    if not any(matches):
        raise InputError("none of its nodes is in the edge list; are these the right two files?")
    return candidates[matches.index(max(matches))]


def _set_once(known: dict[str, Value], node: str, value: Value) -> None:
    if known.setdefault(node, value) != value:
        raise InputError(f"{quoted(node)} is listed twice, with different values; keep one")
