"""Adjacency matrices with the nodes' names along the top and down the left."""

from mazesolver.errors import InputError, error_at, option, quoted
from mazesolver.graph.data import GraphData
from mazesolver.graph.edges import check_counts
from mazesolver.number_column import INFINITE, NumberColumn
from mazesolver.tables import Row, Table

_NO_EDGE = ("", "-", "–", ".", "x", "none", "null", "nan", "na", *INFINITE)


def find_matrix(table: Table) -> tuple[Row, list[str]] | None:
    """The top row and the names in it, if the rows below begin with those names."""
    rows = [row for row in table.top if not row.marked]
    for at, row in enumerate(rows[:10]):
        for names in (row.cells[1:], row.cells):
            firsts = [other.cells[0] for other in rows[at + 1 : at + 1 + len(names)]]
            has_all = len(firsts) == len(names) or len(firsts) > 100
            if not (len(names) > 1 and has_all and len(set(firsts)) == len(firsts)):
                continue
            widest = max(len(other.cells) for other in rows[at + 1 : at + 1 + len(names)])
            sure = not row.cells[0] or (
                widest == len(names) + 1
                and (len(names) > 2 or (names == row.cells and not names[0].isdigit()))
            )
            if sure and all(names) and set(firsts) <= set(names):
                return row, names
        lefts = {other.cells[0].casefold() for other in rows[at + 1 :]}
        if not row.cells[0] and len(lefts & {name.casefold() for name in row.cells} - {""}) > 1:
            raise error_at(
                row.line,
                "this seems to be an adjacency matrix; give it one row for each name along the top,"
                " spelled the same, and nothing else",
            )
    return None


def read_matrix(table: Table, top: Row, names: list[str], directed: bool | None) -> GraphData:
    check_counts(len(names), 0)
    document, column = table.document, NumberColumn("weight", table.separator)
    if len(set(names)) < len(names):
        raise error_at(top.line, "two columns have the same name")
    weights: dict[tuple[str, str], float] = {}
    waiting, has_blanks, zero_line = set(names), False, 0
    for line, (name, *cells), marked in table.rows():
        if line == top.line:
            continue
        if line < top.line or (name not in names and (marked or not waiting)):
            if document.exact:
                raise error_at(line, "this is no row of the matrix")
            document.skip(line, "skipped, outside the matrix")
            continue
        if name not in waiting or len(cells) > len(names):
            raise error_at(line, f"expected a new name from the top row, and {len(names)} cells")
        if len(cells) < len(names) and table.separator == " ":
            raise error_at(
                line, f"expected {len(names)} cells; write 0 or - where there is no edge"
            )
        waiting.remove(name)
        for other, cell in zip(names, [*cells, *[""] * len(names)], strict=False):
            if cell.lower() in _NO_EDGE:
                has_blanks |= other != name and cell.lower() in INFINITE
            elif (weight := column.read(cell, line)) != 0:
                weights[name, other] = weight
            elif other != name:
                zero_line = zero_line or line
    column.finish()
    if waiting:
        raise InputError(f"the matrix has no row for {quoted(min(waiting))}; is the file whole?")
    if has_blanks and zero_line:
        raise error_at(zero_line, "beside inf, a 0 may be no edge or a free one; use only one")
    document.notes.append("an adjacency matrix, from row to column; 0 is no edge")
    return _graph(names, weights, directed)


def _graph(
    names: list[str], weights: dict[tuple[str, str], float], directed: bool | None
) -> GraphData:
    symmetric = all(weights.get((to, at)) == weight for (at, to), weight in weights.items())
    data = GraphData(directed=not symmetric)
    place = {name: data.edges.number(name) for name in names}
    halves = {place[source] < place[target] for source, target in weights if source != target}
    if len(halves) == 1 and directed is None:
        raise InputError(
            "only one half of the matrix is filled, so its edges may go one way or both;"
            f" say {option('directed', True)} or {option('directed', False)}"
        )
    for (source, target), weight in weights.items():
        data.add_edge(source, target, weight)
    return data
