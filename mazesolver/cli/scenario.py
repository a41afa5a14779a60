"""`mazesolver scenario`"""

import json as json_module
from time import perf_counter
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.inputs import short_name
from mazesolver.cli.status import GAVE_UP, NO_PATH, SOLVED
from mazesolver.maze.batch import solve_all
from mazesolver.maze.maze import MazeWithMovement
from mazesolver.maze.movement import DIAGONAL
from mazesolver.maze.scenario import load_scenario
from mazesolver.search.options import Options
from mazesolver.view import terminal
from mazesolver.view.maze.scenario_report import Checked, as_json, as_lines
from mazesolver.view.meter import Meter


@opt.with_groups
def scenario(
    file: Annotated[str, typer.Argument(help="A Moving AI .scen file, with its map beside it.")],
    reading: opt.Reading,
    map_file: Annotated[
        str | None, opt.option(opt.INPUT, "FILE", "The map, if it lies elsewhere.", "--map")
    ] = None,
    final: Annotated[bool, typer.Option("--final", hidden=True)] = False,
    json: opt.Json = False,
    algorithm: Annotated[
        str | None,
        opt.option(opt.SEARCH, "NAME", "jps (default), astar, or any other that run takes."),
    ] = None,
    heuristic: Annotated[
        str | None,
        opt.option(opt.SEARCH, "NAME", "Default: landmarks where they pay, otherwise octile."),
    ] = None,
    weight: opt.Weight = 1.0,
    max_expansions: opt.MaxExpansions = None,
) -> int:
    """Solve a Moving AI scenario, 8-way, and check every length."""
    began = perf_counter()
    options = Options(
        algorithm=algorithm, heuristic=heuristic, weight=weight, max_expansions=max_expansions
    )
    parts = load_scenario(file, map_file, reading.lines, reading.encoding)
    total = sum(len(queries) for _, queries in parts)
    checked: list[Checked] = []
    with Meter() as meter:
        for maze, queries in parts:
            answers = solve_all(
                MazeWithMovement(maze=maze, movement=DIAGONAL),
                [(query.start, query.goal) for query in queries],
                options,
            )
            for query, answer in zip(queries, answers, strict=True):
                checked.append(Checked(query, answer))
                meter.update("Solving", len(checked) / total)
    checked.sort(key=lambda item: item.query.line)
    figures = as_json(checked, perf_counter() - began)

    if json:
        print(json_module.dumps(figures))
    else:
        terminal.show(as_lines(short_name(file), figures))
    return NO_PATH if figures["mismatches"] else GAVE_UP if figures["gave_up"] else SOLVED
