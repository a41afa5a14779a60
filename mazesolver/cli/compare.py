"""`mazesolver compare`"""

from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.mazes import begin, json_fields, open_maze
from mazesolver.cli.presenting import Mode
from mazesolver.cli.status import OF_RESULT
from mazesolver.errors import InputError
from mazesolver.search.options import Options
from mazesolver.view import terminal
from mazesolver.view.maze.race import RaceScene, race_table
from mazesolver.view.maze.theme import theme
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.meter import finish
from mazesolver.view.summary import reading_lines
from mazesolver.view.text import inert

MOST_SEARCHES = 16


def compare(
    maze: Annotated[str, typer.Argument(help="A maze file, or - for standard input.")],
    searches: Annotated[
        list[str] | None,
        typer.Argument(
            help="Each an algorithm, such as bfs, or one with its heuristic, such as"
            " astar:euclidean. Default: astar dijkstra greedy."
        ),
    ] = None,
    speed: opt.Speed = None,
    paused: opt.Paused = False,
    final: opt.Final = False,
    json: opt.Json = False,
    algorithm: Annotated[
        list[str] | None, opt.option(opt.SEARCH, "NAME", "Add a search to the race.")
    ] = None,
    heuristic: Annotated[
        str | None, opt.option(opt.SEARCH, "NAME", "The heuristic for searches that name none.")
    ] = None,
    diagonal: opt.Diagonal = False,
    weight: opt.Weight = 1.0,
    max_expansions: opt.MaxExpansions = None,
    ties: opt.Ties = "newest",
    order: opt.Order = None,
    start: opt.Start = None,
    goal: opt.Goal = None,
    wall: opt.Wall = None,
) -> int:
    """Race searches side by side on one maze, then tabulate them."""
    mode = Mode.of(final, json, False, speed, paused)
    entrants = [*(searches or []), *(algorithm or [])] or ["astar", "dijkstra", "greedy"]
    if len(entrants) > MOST_SEARCHES:
        raise InputError(f"a race takes at most {MOST_SEARCHES} searches")
    problem, name = open_maze(maze, wall, start, goal)
    shared = Options(None, heuristic, diagonal, weight, max_expansions, ties, order)
    each = [
        shared._replace(algorithm=chosen, heuristic=guide or heuristic)
        for chosen, _, guide in (entrant.partition(":") for entrant in entrants)
    ]
    if mode.animated:
        timelines = [
            MazeTimeline(begin(problem, maze, one._replace(traced=True))[0]) for one in each
        ]
        mode.play(RaceScene(inert(name), timelines, theme(terminal.can_paint()), False))

    # Timed one at a time, and without the trace that the animation needs.
    runs = []
    for options in each:
        job, plan = begin(problem, maze, options)
        runs.append((job, plan, finish(job)))
    results = [result for _, _, result in runs]
    if json:
        for at, (job, plan, result) in enumerate(runs):
            print(", " if at else "[", end="")
            mode.print_json(job, json_fields(problem, plan, result), end="")
        print("]")
    else:
        best = next((result.cost for result in results if result.optimal), None)
        if best is None and any(result.route for result in results):
            best = finish(begin(problem, maze, Options(diagonal=diagonal))[0]).cost
        jobs = [job for job, _, _ in runs]
        terminal.show(race_table(jobs, results, best, terminal.printing_width()))
        terminal.show(terminal.flowed(reading_lines(problem.origin.notes)))
    statuses = {result.status for result in results}
    return (
        OF_RESULT["no-path"] if "no-path" in statuses else max(map(OF_RESULT.__getitem__, statuses))
    )
