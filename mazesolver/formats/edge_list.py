"""Edge lists: one row an edge."""

import csv
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mypy_extensions import i64

from mazesolver.errors import error_at, quoted
from mazesolver.formats.cells import Numbers, is_comment, trimmed
from mazesolver.formats.columns import Columns, choose_columns, is_edge_header
from mazesolver.formats.tables import Table, broken_quotes
from mazesolver.graph.edges import EdgeList, weight_fault

if TYPE_CHECKING:
    from _csv import Reader


def read_edge_list(text: str, asked: Sequence[str] | None) -> tuple[EdgeList, list[str]]:
    """The edges, and notes on how they were read."""
    table = Table(text, lambda names, below: is_edge_header(names, below, asked))
    columns = choose_columns(table, asked)
    notes = table.notes
    if columns.weight is None:
        notes.append("no weights, so each edge weighs 1")
    elif table.header is not None:
        notes.append(f"weights from {quoted(table.header.cells[columns.weight])}")
    reader = table.reader()
    try:
        edges = _read_rows(reader, table, columns)
    except csv.Error as error:
        raise broken_quotes(reader.line_num, error) from None
    # A spreadsheet may write one column of whole numbers as decimals, which would split nodes.
    for line, cells in table.top:
        for name in cells:
            if name.endswith(".0") and name in edges.numbers and name[:-2] in edges.numbers:
                raise error_at(line, f"is node {name} the same as {name[:-2]}? Write it one way")
    return edges, notes


def _read_rows(reader: "Reader", table: Table, columns: Columns) -> EdgeList:
    edges, numbers = EdgeList(), Numbers("weight")
    source_at, target_at, weight_at, most_cells = columns
    fewest_cells = max(source_at, target_at) + 1
    header = [] if table.header is None else table.header.cells
    first_line: i64 = table.top[0].line
    for raw in reader:
        line: i64 = reader.line_num
        cells = trimmed(raw)
        if line < first_line or not cells or cells == header or is_comment(cells):
            continue
        if len(cells) > most_cells:
            raise error_at(
                line,
                f"{len(cells)} cells where {most_cells} were expected;"
                " put quotes around a name or number that holds the separator",
            )
        if len(cells) < fewest_cells or not cells[source_at] or not cells[target_at]:
            raise error_at(line, "an edge needs two nodes; complete this row or delete it")
        weight = 1.0
        if weight_at is not None:
            cell = cells[weight_at] if weight_at < len(cells) else ""
            weight = numbers.read(cell, line)
            fault = weight_fault(weight)
            if fault is not None:
                raise error_at(line, f"the weight {quoted(cell)} {fault}")
        edges.add(cells[source_at], cells[target_at], weight)
    numbers.finish()
    return edges
