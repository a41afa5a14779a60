"""`mazesolver graph`"""

from dataclasses import asdict, dataclass
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.inputs import only, short_name
from mazesolver.cli.solving import solve_and_show
from mazesolver.graph.course import GraphCourse
from mazesolver.graph.graph import Graph
from mazesolver.graph.heuristics import HEURISTICS
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.view.subject import Subject


@dataclass
class GraphSearching:
    algorithm: Annotated[str | None, opt.algorithm_option(ALGORITHMS)] = None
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
    ) -> Subject[GraphCourse]:
        from mazesolver.view.graph.subject import GraphSubject  # `compare` may never need it

        columns = (
            None if self.columns is None else [name.strip() for name in self.columns.split(",")]
        )
        graph = Graph.load(
            path, nodes=self.nodes, directed=self.directed, columns=columns, **asdict(reading)
        )
        return GraphSubject(
            graph,
            name=short_name(path),
            start=only("--start", start),
            goal=goal or None,
            sources=[path, self.nodes or path],
        )


@opt.with_groups
def graph(
    edges: Annotated[
        str,
        typer.Argument(
            description="Edges, arrows, DOT, JSON, a matrix or DIMACS; - for standard input."
        ),
    ],
    start: Annotated[list[str], opt.option(opt.FIRST, "NODE", "Where the route begins.")],
    goal: Annotated[
        list[str], opt.option(opt.FIRST, "NODE", "Where it ends. Repeat it for several.")
    ],
    showing: opt.Showing,
    teaching: opt.Teaching,
    searching: GraphSearching,
    tuning: opt.Tuning,
    given: GraphInput,
    reading: opt.Reading,
) -> int:
    """Find a route through a weighted graph."""
    options = tuning.options(algorithm=searching.algorithm, heuristic=searching.heuristic)
    return solve_and_show(given.open(edges, start, goal, reading), options, showing, teaching)
