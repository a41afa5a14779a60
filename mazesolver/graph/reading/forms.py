"""Reading a graph in whatever form it comes."""

import re
from pathlib import Path

from mazesolver.errors import InputError
from mazesolver.files import FilePath, display_name, naming, read_bytes
from mazesolver.graph.building import check_two_way
from mazesolver.graph.data import GraphData
from mazesolver.graph.reading import arrows, dimacs, dot, literals, matrix
from mazesolver.graph.reading.edge_list import EdgeListReader, columns_as_text
from mazesolver.graph.reading.node_list import read_node_list
from mazesolver.numerals import counted
from mazesolver.tables import Table
from mazesolver.text import Document, LineRange

_UNSUPPORTED = {
    "GraphML": r"\A\s*<(?s:.{0,2000})graphml",
    "GEXF": r"\A\s*<(?s:.{0,2000})gexf",
    "XML": r"\A\s*<(\?xml|\w+[^>\n]*>\s*<)",
    "GML": r"^\s*graph\s*\[\s*\w",
    "Pajek": r"^\*vertices\s+\d",
    "Matrix Market": r"\A%%MatrixMarket",
    "TSPLIB": r"^(NODE_COORD_SECTION|EDGE_WEIGHT_TYPE)\b",
    "Mermaid": r"\A\s*(flowchart|graph)\s+(TD|TB|BT|LR|RL)\b",
    "DIMACS for colouring or flow": r"^p\s+(edge|col|max|min)\s+\d+\s+\d",
    "Trivial Graph Format": r"\A(\d+( .*)?\n)+#\n\d+ \d",
    "an adjacency list": r"\A(\s*#.*\n)*(\s*\w+ ?:([ \t]+.*)?\n){2}(\s*\w+ ?:([ \t]+.*)?\n?)*\s*\Z",
}


def load_graph(
    path: FilePath,
    *,
    nodes: FilePath | None,
    directed: bool | None,
    columns: object,
    lines: LineRange | None,
    encoding: str | None,
) -> GraphData:
    with naming(path):
        document = Document(read_bytes(path), lines, encoding)
        with document.reading():
            data = _read(document, directed, columns_as_text(columns))
            if directed is None and data.directed is None:
                check_two_way(data)
    data.directed = data.directed if directed is None else directed
    data.notes, data.guessed_encoding = document.account(), document.guessed_encoding
    beside = Path(re.sub(r"(\.\w+)?(\.gz)?$", r".co\2", display_name(path), count=1))
    if nodes is None and data.is_dimacs and beside.is_file():
        nodes = beside
        data.notes.append(f"coordinates from {beside.name}")
    if nodes is not None:
        with naming(nodes):
            document = Document(read_bytes(nodes), None, encoding)
            with document.reading():
                _read_nodes(document, data)
        data.guessed_encoding |= document.guessed_encoding
        data.notes += [f"in the nodes, {note}" for note in document.account()]
    if data.estimates and (lacking := len(data.edges.numbers.keys() - data.estimates.keys())):
        data.notes.append(f"h is 0 for {counted(lacking, 'node')} without one")
    return data


def _read(document: Document, directed: bool | None, columns: list[str] | None) -> GraphData:
    if dot.is_dot(document.text):
        return dot.read_dot(document, columns)
    for name, pattern in _UNSUPPORTED.items():
        if re.search(pattern, document.text[:5000], re.I | re.M):
            raise InputError(
                f"this is {name}, which is not supported; save it as an edge list, DOT or JSON"
            )
    if literals.is_literal(document.text):
        return literals.read_literal(document, columns)
    if not columns and dimacs.is_dimacs(document.text, "a"):
        return dimacs.read_arcs(document)

    estimates = arrows.take_estimates(document)
    if not columns and arrows.has_arrows(document):
        data = arrows.read_arrows(document)
    elif (table := Table(document)) and not columns and (found := matrix.find_matrix(table)):
        data = matrix.read_matrix(table, *found, directed)
    else:
        data = EdgeListReader(table, columns).read()
    arrows.add_estimates(data, estimates)
    return data


def _read_nodes(document: Document, data: GraphData) -> None:
    if dimacs.is_dimacs(document.text, "v"):
        dimacs.read_coordinates(document, data)
    elif estimates := arrows.take_estimates(document):
        arrows.add_estimates(data, estimates)
        for number, line in document.numbered():
            document.skip(number, "skipped, giving no h" if line.strip() else "skipped as blank")
    else:
        read_node_list(document, data)
