"""The DIMACS shortest path formats: `.gr` for arcs and `.co` for coordinates."""

import re
from collections.abc import Iterator

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.graph.data import GraphData
from mazesolver.graph.edges import check_counts
from mazesolver.numerals import weight_fault
from mazesolver.text import Document


def is_dimacs(text: str, kind: str) -> bool:
    """Whether the first line past the comments is a problem line, or a line of `kind`."""
    pattern = (
        rf"(?:[ \t]*(?:c(?:[ \t].*)?)?\n)*+[ \t]*(?:p (?:sp \d+ \d|aux )|{kind}(?: +\S+){{3}} *\n)"
    )
    return re.match(pattern, text[:100_000].replace("\t", " ") + "\n") is not None


def read_arcs(document: Document) -> GraphData:
    data = GraphData(directed=True, is_dimacs=True)
    edges = data.edges
    stated_nodes = stated_arcs = 0
    for line, fields in _records(document):
        if len(fields) == 4 and fields[0] == "a":
            weight = _number(fields[3], line)
            if fault := weight_fault(weight):
                raise error_at(line, f"the weight {quoted(fields[3])} {fault}")
            edges.add(fields[1], fields[2], weight)
        elif re.fullmatch(r"p sp [0-9]{1,20} [0-9]{1,20}", " ".join(fields)):
            stated_nodes, stated_arcs = int(fields[2]), int(fields[3])
            check_counts(stated_nodes, stated_arcs)
        else:
            raise error_at(line, "expected an arc, written as: a FROM TO WEIGHT")
    if len(edges.weights) < stated_arcs:
        raise InputError(
            f"the p line states {stated_arcs} arcs, but {len(edges.weights)} follow;"
            " is the file whole?"
        )
    if len(edges.names) < stated_nodes:  # nodes without arcs are nodes too
        first = 0 if "0" in edges.numbers else 1
        for node in range(first, first + stated_nodes):
            edges.number(str(node))
    document.notes.append("DIMACS")
    return data


def read_coordinates(document: Document, data: GraphData) -> None:
    for line, fields in _records(document):
        if fields[0] == "p":
            continue
        if len(fields) != 4 or fields[0] != "v":
            raise error_at(line, "expected a node, written as: v NODE X Y")
        position = [_number(field, line) for field in fields[2:]]
        try:
            data.place(fields[1], position)
        except InputError as error:
            raise error_at(line, str(error)) from None


def _records(document: Document) -> Iterator[tuple[int, list[str]]]:
    for line, text in document.numbered():
        fields = text.split()
        if fields and fields[0] != "c":
            yield line, fields
        else:
            document.skip(line, "skipped as a comment" if fields else "skipped as blank")


def _number(field: str, line: int) -> float:
    try:
        return float(field)
    except ValueError:
        raise error_at(line, f"{quoted(field)} is not a number") from None
