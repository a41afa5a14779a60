"""Edge lists: one row an edge.

A row that does not fit may be a title or a footer. It is skipped only where it could not
have joined two nodes of the graph, and that is known only once all edges are read.
"""

import re
from collections import Counter
from collections.abc import Sequence

from mazesolver.errors import InputError, error_at, option, quoted
from mazesolver.graph.data import GraphData
from mazesolver.graph.reading.columns import ONE_WAY, Columns, choose_columns
from mazesolver.number_column import NumberColumn, is_number
from mazesolver.numerals import weight_fault
from mazesolver.tables import COMMENT_MARKS, Row, Table
from mazesolver.text import numbered_things, which_lines

MOST_STRAY_ROWS = 10_000
MOST_REMEMBERED = 100_000


class EdgeListReader:
    def __init__(self, table: Table, asked: Sequence[str] | None) -> None:
        self._table, self._document = table, table.document
        self._columns: Columns = choose_columns(table, asked)
        self._weights = NumberColumn("weight", table.separator)
        self._known: dict[str, float] = {}  # weights by their text, since most come again
        self._needed = max(self._columns.source, self._columns.target, self._columns.weight or 0)
        self._data = GraphData()
        self._two_way: list[tuple[str, str, float]] = []
        self._first: Row | None = None
        # Names that begin like a comment, but stand where no comment can begin.
        mark = re.escape(table.separator).replace(r"\ ", r" \t")
        names = rf'(?:[^\s#%/][ \t]*[{mark}] *|")((?:#|%|//)[^{mark}"\n]*)'
        text = table.document.text
        found = re.findall(names, text) if any(mark in text for mark in COMMENT_MARKS) else []
        self._marked_names = {name.strip() for name in found} - {*COMMENT_MARKS}

    def read(self) -> GraphData:
        header = self._columns.header
        above: list[Row] = []
        below: list[Row] = []
        marked: list[Row] = []
        for row in self._table.rows():
            if header and row.line <= header.line:
                if row.line < header.line:
                    above.append(row)
            elif header and row.cells == header.cells:
                self._document.skip(row.line, "skipped as the header again")
            elif row.marked and row.cells[0] not in self._marked_names:
                if self._fits(row) and not re.match(r"[#%/]+(\s|$)", row.cells[0]):
                    marked.append(row)
                else:
                    self._document.skip(row.line, "skipped as a comment")
            elif not self._fits(row):
                (above if self._first is None else below).append(row)
                if self._document.exact or len(above) + len(below) > MOST_STRAY_ROWS:
                    raise self._fault((below or above)[0])
            elif below:
                raise self._fault(below[0])
            else:
                self._add(row)
        if self._first is None and not marked:
            raise self._fault(above[-1]) if above else InputError("the file holds no edges")
        self._settle_marked(marked)
        self._skip_strays(above, "a title")
        self._skip_strays(below, "a footer")
        self._weights.finish()
        self._check_first_row()
        return self._finished()

    def _fits(self, row: Row) -> bool:
        columns, cells = self._columns, row.cells
        size, weight = len(cells), columns.weight
        if size != columns.width and (columns.header is None or size > columns.width):
            return False
        if size <= self._needed or not (cells[columns.source] and cells[columns.target]):
            return False
        return weight is None or cells[weight] in self._known or is_number(cells[weight])

    def _weight(self, text: str, line: int) -> float:
        weight = self._weights.read(text, line)
        if fault := weight_fault(weight):
            raise error_at(line, f"the weight {quoted(text)} {fault}")
        if len(self._known) < MOST_REMEMBERED:
            self._known[text] = weight
        return weight

    def _add(self, row: Row) -> None:
        columns, cells, weight = self._columns, row.cells, 1.0
        if columns.weight is not None:
            text = cells[columns.weight]
            weight = self._known.get(text) or self._weight(text, row.line)
        self._data.edges.add(cells[columns.source], cells[columns.target], weight)
        self._first = self._first or row
        if columns.direction is not None:
            said = "".join(cells[columns.direction : columns.direction + 1])
            if said.lower() not in ONE_WAY:
                raise error_at(row.line, f"expected Directed or Undirected, not {quoted(said)}")
            if ONE_WAY[said.lower()]:
                self._data.directed = True
            else:
                self._two_way.append((cells[columns.target], cells[columns.source], weight))

    def _fault(self, row: Row) -> InputError:
        columns, cells = self._columns, row.cells
        if len(cells) > columns.width:
            cause = (
                f"{len(cells)} cells where {columns.width} were expected; write one edge a line,"
                " with quotes round a name that holds the separator"
            )
        elif not all("".join(cells[at : at + 1]) for at in columns[:2]):
            cause = "an edge needs two nodes; complete this row or delete it"
        else:
            weight = "".join(cells[columns.weight or 0 :][:1])
            fault = f"{quoted(weight)} is not a number" if weight else "is missing"
            cause = f"the weight {fault}; write a plain number"
            if is_number(weight) or columns.weight is None:
                cause = f"{len(cells)} cells where {columns.width} were expected; complete this row"
        return error_at(row.line, cause)

    def _settle_marked(self, rows: list[Row]) -> None:
        """Rows such as `#A,B,3`: edges that were commented out, or those of a node `#A`."""
        nodes = self._data.edges.numbers
        uses = Counter(row.cells[0] for row in rows)
        for row in rows:
            name, others = row.cells[0], row.cells[1:]
            if name.lstrip("#%/") in nodes or (nodes and nodes.keys().isdisjoint(others)):
                self._document.skip(row.line, "skipped as a comment")
            elif uses[name] == 1:
                self._add(row)  # a dead end, which shortens no route
            else:
                raise error_at(
                    row.line,
                    f"this may be a comment, or an edge of {quoted(name)};"
                    " put that name in quotes, or a space after the comment's mark",
                )

    def _skip_strays(self, rows: list[Row], name: str) -> None:
        nodes, columns = self._data.edges.numbers, self._columns
        for row in rows:
            if self._gives_counts(row) and name == "a title":
                self._document.skip(row.line, "read as the counts of nodes and edges")
                continue
            ends = sum("".join(row.cells[at : at + 1]) in nodes for at in columns[:2])
            like_an_edge = 1 < len(row.cells) <= columns.width or is_number(row.cells[-1])
            is_above_header = columns.header is not None and row.line < columns.header.line
            if (ends == 2 or (ends and like_an_edge)) and not is_above_header:
                raise InputError(f"{self._fault(row)}; or if it is {name}, {which_lines()}")
            self._document.skip(row.line, "skipped as " + ("a comment" if row.marked else name))

    def _gives_counts(self, row: Row, own_edges: int = 0) -> bool:
        if len(row.cells) > 4 or not all(re.fullmatch("[0-9]{1,9}", cell) for cell in row.cells):
            return False
        numbers, edges = [*map(int, row.cells)], self._data.edges
        if len(numbers) == 1:
            return True
        nodes = len(edges.names) - own_edges * 2
        count = len(edges.weights) - own_edges
        return any(one >= nodes and other == count for one, other in (numbers[:2], numbers[1::-1]))

    def _check_first_row(self) -> None:
        first, edges = self._first, self._data.edges
        if first is None or self._columns.header or self._document.exact:
            return
        above = [row for row in self._table.top if row.line < first.line]
        if (
            not any(map(self._gives_counts, above))
            and len(edges.weights) > 2
            and self._gives_counts(first, 1)
        ):
            ids = [int(name) for name in map(str, edges.names) if name.isascii() and name.isdigit()]
            if max(map(int, first.cells[:2])) >= max(ids):
                cause = f"this may be an edge, or the counts of nodes and edges; {which_lines()}"
                raise error_at(first.line, cause)

    def _finished(self) -> GraphData:
        data, columns, notes = self._data, self._columns, self._document.notes
        # A spreadsheet may write one column of whole numbers as decimals, which would split nodes.
        for line, cells, _ in self._table.top:
            for name in cells:
                if name.endswith(".0") and {name, name[:-2]} <= data.edges.numbers.keys():
                    raise error_at(
                        line, f"is node {name} the same as {name[:-2]}? Write it one way"
                    )
        header = columns.header.cells if columns.header else []
        if columns.weight is None:
            notes.append("no weights, so each edge weighs 1")
        elif header:
            notes.append(f"weights from {quoted(header[columns.weight])}")
        if columns.direction is not None:
            notes.append(f"directions from {quoted(header[columns.direction])}")
            data.directed = bool(data.directed)
            for edge in self._two_way if data.directed else ():
                data.edges.add(*edge)
        used = {*columns[:3], columns.direction}
        if unused := [at for at in range(columns.width) if at not in used]:
            names = f" ({', '.join(quoted(header[at]) for at in unused[:8])})" if header else ""
            notes.append(f"{numbered_things('column', [at + 1 for at in unused])}{names} skipped")
        return data


def columns_as_text(columns: object) -> list[str] | None:
    if columns is None:
        return None
    if isinstance(columns, str):
        columns = columns.split(",")
    if not isinstance(columns, list | tuple):
        raise InputError(f"{option('columns')} takes FROM,TO,WEIGHT, not {quoted(columns)}")
    return [str(column).strip() for column in columns]
