"""`mazesolver graph`"""

from dataclasses import asdict, dataclass
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.inputs import Subject, only, short_name
from mazesolver.cli.pipeline import present
from mazesolver.graph.graph import Graph
from mazesolver.graph.heuristics import HEURISTICS


@dataclass
class GraphSearching(opt.Searching):
    heuristic: Annotated[
        str | None, opt.heuristic_option(HEURISTICS, "2*table", "the best that is safe")
    ] = None


@dataclass
class GraphInput:
    nodes: Annotated[
        str | None, opt.option(opt.INPUT, "FILE", "x and y, latitude and longitude, or h, by node.")
    ] = None
    columns: Annotated[
        str | None, opt.option(opt.INPUT, "FROM,TO,WEIGHT", "The columns, by name or from 1.")
    ] = None
    directed: Annotated[
        bool | None,
        opt.option(
            opt.INPUT,
            None,
            "Default: as the file says, or else both ways.",
            "--directed/--undirected",
        ),
    ] = None

    def open(
        self, path: str, start: list[str] | None, goal: list[str] | None, reading: opt.Reading
    ) -> Subject:
        columns = (
            None if self.columns is None else [name.strip() for name in self.columns.split(",")]
        )
        graph = Graph.load(
            path, nodes=self.nodes, directed=self.directed, columns=columns, **asdict(reading)
        )
        return Subject(
            short_name(path),
            graph,
            only("--start", start),
            goal or None,
            (path, self.nodes or path),
        )


@opt.with_groups
def graph(
    edges: Annotated[
        str,
        typer.Argument(help="Edges, arrows, DOT, JSON, a matrix or DIMACS; - for standard input."),
    ],
    start: Annotated[list[str], opt.option(opt.FIRST, "NODE", "Where the route begins.")],
    goal: Annotated[
        list[str], opt.option(opt.FIRST, "NODE", "Where it ends. Repeat it for several.")
    ],
    showing: opt.Showing,
    teaching: opt.Teaching,
    searching: GraphSearching,
    given: GraphInput,
    reading: opt.Reading,
) -> int:
    """Find a route through a weighted graph."""
    options = searching.options()
    return present(given.open(edges, start, goal, reading), options, showing, teaching)
