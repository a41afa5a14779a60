"""Files about a graph's nodes: coordinates, a table of estimates, and readable names."""

from collections import Counter
from math import inf

from mazesolver.errors import InputError, error_at
from mazesolver.graph.data import GraphData
from mazesolver.number_column import INFINITE, NumberColumn, is_number
from mazesolver.tables import Row, Table, column_name
from mazesolver.text import Document, numbered_things

_ROLES = {
    "x": ("x", "pos x", "x coord", "x coordinate", "easting"),
    "y": ("y", "pos y", "y coord", "y coordinate", "northing"),
    "latitude": ("latitude", "lat", "stop lat"),
    "longitude": ("longitude", "lon", "lng", "long", "stop lon"),
    "h": ("h", "heuristic", "estimate", "h n", "h value"),
}
_LABELS = ("name", "label", "stop name")


def read_node_list(document: Document, data: GraphData) -> None:
    table = Table(document)
    header = next(filter(_is_header, table.top[:20]), None)
    names = _column_names(table, header)
    at = {role: names.index(name) for role in _ROLES for name in _ROLES[role] if name in names}
    data.geographic = "latitude" in at and "longitude" in at
    axes = (
        ["latitude", "longitude"] if data.geographic else ["x", "y"] if {"x", "y"} <= {*at} else []
    )
    figures = [at[role] for role in (*axes, "h") if role in at]
    if not figures:
        raise InputError("name its columns in a header: x and y, latitude and longitude, or h")

    rows = []
    for row in table.rows():
        if header and row.line < header.line:
            document.skip(row.line, "skipped as a title")
        elif not header or row.line > header.line:
            rows.append(row._replace(cells=row.cells + [""] * (len(names) - len(row.cells))))
    key = _key_column(rows, [place for place in range(len(names)) if place not in figures], data)
    label = next((names.index(name) for name in _LABELS if name in names), key)
    columns = {place: NumberColumn(names[place], table.separator) for place in figures}
    nodes = set(data.edges.numbers)
    for line, cells, marked in rows:
        has_figures = any(_is_figure(cells[place]) for place in figures)
        fits = len(cells) == len(names) and cells[key]
        # A row about no node of the edge list, and without figures, can change nothing.
        if cells[key] not in nodes and (marked or not (fits and has_figures)):
            if not marked and len(cells) > len(names) and _is_figure(cells[-1]):
                raise error_at(line, "too many cells; put quotes round a name that holds spaces")
            document.skip(line, "skipped as a comment" if marked else "skipped, naming no node")
            continue
        if not fits:
            raise error_at(line, f"expected a node and {len(names) - 1} more cells")
        placed = any(cells[at[axis]] for axis in axes)
        place = [columns[at[axis]].read(cells[at[axis]], line) for axis in axes if placed]
        h = cells[at["h"]] if "h" in at else ""
        estimate = (
            None if not h else inf if h.lower() in INFINITE else columns[at["h"]].read(h, line)
        )
        try:
            if place:
                data.place(cells[key], place)
            if estimate is not None:
                data.estimate(cells[key], estimate)
        except InputError as error:
            raise error_at(line, str(error)) from None
        if label != key and cells[label]:
            data.labels[cells[key]] = cells[label]
    for column in columns.values():
        column.finish()
    if unused := [place + 1 for place in range(len(names)) if place not in (*figures, key, label)]:
        document.notes.append(f"{numbered_things('column', unused)} skipped")


def _is_figure(cell: str) -> bool:
    return is_number(cell) or cell.lower() in INFINITE


def _is_header(row: Row) -> bool:
    names = [column_name(cell) for cell in row.cells]
    known = any(name in spellings for name in names[1:] for spellings in _ROLES.values())
    return known and len(names) < 100 and not any(map(_is_figure, row.cells))


def _column_names(table: Table, header: Row | None) -> list[str]:
    """Without a header, two columns can only be a node and h, and three a node, x and y."""
    if header is not None:
        return [column_name(cell) for cell in header.cells[header.cells[0] in ("#", "%") :]]
    counts = Counter(
        len(row.cells) for row in table.top if _is_figure(row.cells[-1]) and not row.marked
    )
    usual = max(counts, key=counts.__getitem__, default=0)
    return {2: ["node", "h"], 3: ["node", "x", "y"]}.get(usual, [])


def _key_column(rows: list[Row], candidates: list[int], data: GraphData) -> int:
    """The column that holds most of the graph's node names."""
    nodes = data.edges.numbers.keys()
    matches = [len({row.cells[at] for row in rows} & nodes) for at in candidates]
    if not any(matches):
        raise InputError("none of its nodes is in the edge list; are these the right two files?")
    return candidates[matches.index(max(matches))]
