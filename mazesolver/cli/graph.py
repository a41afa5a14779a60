"""`mazesolver graph`"""

from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.presenting import Mode
from mazesolver.cli.status import OF_RESULT
from mazesolver.formats.source import display_name
from mazesolver.graph.graph import Graph
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.view import terminal
from mazesolver.view.graph.report import legs
from mazesolver.view.meter import finish
from mazesolver.view.summary import summary
from mazesolver.view.text import inert


def graph(
    edges: Annotated[
        str, typer.Argument(help="An edge list or a DIMACS .gr file, or - for standard input.")
    ],
    start: Annotated[str, opt.option(opt.INPUT, "NODE", "Where the route begins.")],
    goal: Annotated[str, opt.option(opt.INPUT, "NODE", "Where it ends.")],
    nodes: Annotated[
        str | None, opt.option(opt.INPUT, "FILE", "x and y, latitude and longitude, or h, by node.")
    ] = None,
    columns: Annotated[
        str | None, opt.option(opt.INPUT, "FROM,TO,WEIGHT", "The columns, by name or from 1.")
    ] = None,
    directed: Annotated[
        bool | None,
        opt.option(opt.INPUT, None, "Default: only DIMACS is directed.", "--directed/--undirected"),
    ] = None,
    speed: opt.Speed = None,
    paused: opt.Paused = False,
    explain: opt.Explain = False,
    final: opt.Final = False,
    json: opt.Json = False,
    algorithm: Annotated[
        str | None,
        opt.option(
            opt.SEARCH, "NAME", "astar (default), dijkstra, bfs, dfs, greedy or bidirectional."
        ),
    ] = None,
    heuristic: Annotated[
        str | None,
        opt.option(
            opt.SEARCH,
            "NAME",
            "zero, manhattan, euclidean, great-circle, table, exact or landmarks."
            " Default: the best that is safe.",
        ),
    ] = None,
    weight: opt.Weight = 1.0,
    max_expansions: opt.MaxExpansions = None,
    ties: opt.Ties = "newest",
    order: Annotated[
        str | None, opt.option(opt.SEARCH, "ORDER", "Try neighbours by file (default) or by name.")
    ] = None,
) -> int:
    """Find a route through a weighted graph."""
    mode = Mode.of(final, json, explain, speed, paused)
    chosen = None if columns is None else [name.strip() for name in columns.split(",")]
    problem = Graph.load(edges, nodes=nodes, directed=directed, columns=chosen)
    traced = explain or mode.animated
    options = Options(algorithm, heuristic, False, weight, max_expansions, ties, order, traced)
    began = perf_counter()
    plan = problem.plan(start, goal, options)
    job, name = Job(plan, began), Path(display_name(edges)).name
    if mode.animated:
        from mazesolver.view.graph.scene import GraphScene

        mode.play(GraphScene(inert(name), job, plan, explain))
    result = finish(job)

    if json:
        mode.print_json(job, {"directed": problem.directed, "read_as": problem.notes})
    else:
        mode.print_steps(job)
        if result.route is not None and result.steps:
            terminal.show(legs(plan, result.route, terminal.printing_width()))
        name += ", directed" if problem.directed else ", undirected"
        terminal.show(terminal.flowed(summary(name, plan, result, "leg", problem.notes)))
    return OF_RESULT[result.status]
