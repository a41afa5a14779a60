"""The DIMACS shortest path formats: `.gr` for arcs and `.co` for coordinates."""

import re

from mypy_extensions import i64

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.formats.source import lines_of
from mazesolver.graph.edges import EdgeList, check_counts, weight_fault
from mazesolver.graph.graph import NodeFacts, as_position


def is_dimacs(text: str, kind: str) -> bool:
    """Whether the first line past the comments is a problem line, or a line of `kind`."""
    pattern = (
        rf"(?:[ \t]*(?:c(?:[ \t].*)?)?\n)*+[ \t]*(?:p (?:sp \d+ \d|aux )|{kind}(?: +\S+){{3}})"
    )
    return re.match(pattern, text[:100_000].replace("\t", " ")) is not None


def read_arcs(text: str) -> EdgeList:
    edges = EdgeList()
    stated_nodes = stated_arcs = 0
    line: i64 = 0
    for row in lines_of(text):
        line += 1
        fields = row.split()
        if not fields or fields[0] == "c":
            continue
        if len(fields) == 4 and fields[0] == "a":
            weight = _number(fields[3], line)
            fault = weight_fault(weight)
            if fault is not None:
                raise error_at(line, f"the weight {quoted(fields[3])} {fault}")
            edges.add(fields[1], fields[2], weight)
        elif re.fullmatch(r"p sp \d{1,20} \d{1,20}", " ".join(fields)):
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
    return edges


def read_coordinates(text: str) -> NodeFacts:
    positions: dict[str, tuple[float, float]] = {}
    for line, row in enumerate(lines_of(text), 1):
        fields = row.split()
        if not fields or fields[0] in ("c", "p"):
            continue
        try:
            if len(fields) != 4 or fields[0] != "v":
                raise InputError("expected a node, written as: v NODE X Y")
            positions[fields[1]] = as_position(fields[2:], False)
        except InputError as error:
            raise error_at(line, str(error)) from None
    return NodeFacts(positions)


def _number(field: str, line: i64) -> float:
    try:
        return float(field)
    except ValueError:
        raise error_at(line, f"the weight {quoted(field)} is not a number") from None
