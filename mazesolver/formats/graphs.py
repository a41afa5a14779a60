"""Reading a graph in whatever form it comes."""

from collections.abc import Sequence
from pathlib import Path

from mazesolver.errors import InputError, quoted
from mazesolver.formats.dimacs import is_dimacs, read_arcs, read_coordinates
from mazesolver.formats.edge_list import read_edge_list
from mazesolver.formats.node_list import read_node_list
from mazesolver.formats.source import FilePath, decode, naming, read_bytes
from mazesolver.graph.edges import EdgeList, two_way_disagreement
from mazesolver.graph.graph import Graph, NodeFacts
from mazesolver.search.result import number_text


def load_graph(
    path: FilePath, nodes: FilePath | None, directed: bool | None, columns: Sequence[str] | None
) -> Graph:
    with naming(path):
        text = decode(read_bytes(path))
        if not columns and is_dimacs(text, "a"):
            edges, notes = read_arcs(text), ["DIMACS"]
            directed = directed is not False
            if nodes is None and (beside := Path(path).with_suffix(".co")).is_file():
                nodes = beside
                notes.append(f"coordinates from {beside.name}")
        else:
            edges, notes = read_edge_list(text, columns)
            if directed is None:
                _check_two_way(edges)
    del text

    facts = NodeFacts()
    if nodes is not None:
        with naming(nodes):
            text = decode(read_bytes(nodes))
            facts = read_coordinates(text) if is_dimacs(text, "v") else read_node_list(text, edges)
    return Graph(edges, bool(directed), facts, tuple(notes))


def _check_two_way(edges: EdgeList) -> None:
    if found := two_way_disagreement(edges):
        one, other = (quoted(edges.names[node]) for node in found[:2])
        raise InputError(
            f"{one} to {other} weighs {number_text(found[2])} but the way back"
            f" {number_text(found[3])}; say --directed, or --undirected to keep the cheaper"
        )
