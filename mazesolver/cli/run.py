"""`mazesolver run`"""

from pathlib import Path
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.mazes import begin, json_fields, open_maze
from mazesolver.cli.presenting import Mode
from mazesolver.cli.status import OF_RESULT
from mazesolver.errors import InputError, quoted
from mazesolver.maze.maze import Maze
from mazesolver.search.options import Options, check_choice
from mazesolver.view import terminal
from mazesolver.view.maze import report
from mazesolver.view.meter import finish
from mazesolver.view.text import inert


def run(
    maze: Annotated[
        str | None,
        typer.Argument(help="A maze file, or - for standard input. Without one, a new maze."),
    ] = None,
    speed: opt.Speed = None,
    show: Annotated[
        str, opt.option(opt.OUTPUT, "WHAT", "search (default), then the path; or only the path.")
    ] = "search",
    paused: opt.Paused = False,
    explain: opt.Explain = False,
    final: opt.Final = False,
    json: opt.Json = False,
    export: Annotated[
        Path | None,
        opt.option(opt.OUTPUT, "FILE", "Also save a .png, an .svg or an animated .gif."),
    ] = None,
    algorithm: opt.MazeAlgorithm = None,
    heuristic: opt.MazeHeuristic = None,
    diagonal: opt.Diagonal = False,
    weight: opt.Weight = 1.0,
    max_expansions: opt.MaxExpansions = None,
    ties: opt.Ties = "newest",
    order: opt.Order = None,
    start: opt.Start = None,
    goal: opt.Goal = None,
    wall: opt.Wall = None,
) -> int:
    """Animate A* on a maze: x is wall, s the start, e the end."""
    mode = Mode.of(final, json, explain, speed, paused)
    check_choice("--show", show, ("search", "path"))
    if export is not None:
        _check_export(export, maze)
    if maze is None:
        (problem, name), ends = _new_maze(), (opt.place(start), opt.place(goal))
    else:
        (problem, name), ends = open_maze(maze, wall, start, goal), (None, None)

    pictured = mode.animated or export is not None
    traced = explain or (pictured and show == "search")
    options = Options(algorithm, heuristic, diagonal, weight, max_expansions, ties, order, traced)
    job, plan = begin(problem, maze or name, options, ends)
    timeline = None
    if pictured or (terminal.is_interactive() and not json):
        from mazesolver.view.maze.timeline import MazeTimeline

        timeline = MazeTimeline(job)
    if timeline and mode.animated:
        from mazesolver.view.maze.scene import MazeScene
        from mazesolver.view.maze.theme import theme

        mode.play(MazeScene(inert(name), [timeline], theme(terminal.can_paint()), explain))
    result = finish(job)
    plan.pool.release()

    if timeline and export is not None:
        from mazesolver.view.maze.export import export as save

        save(timeline, export, inert(name))
    if json:
        mode.print_json(job, json_fields(problem, plan, result))
        return OF_RESULT[result.status]
    mode.print_steps(job)
    words = report.words(name, problem, plan, result)
    if timeline and terminal.is_interactive():
        from mazesolver.view.maze.still import still

        terminal.show(still(timeline, len(words)))
    else:
        report.print_plain(problem, plan, result)
    terminal.show(words)
    return OF_RESULT[result.status]


def _new_maze() -> tuple[Maze, str]:
    from random import randrange

    from mazesolver.cli.generate import window_size
    from mazesolver.maze.generate import generate

    seed = randrange(10_000)
    return generate(*window_size(), seed=seed, loops=0.08), f"new maze {seed}"


def _check_export(path: Path, maze: str | None) -> None:
    if path.suffix.lower() not in (".png", ".svg", ".gif"):
        raise InputError(f"--export needs a name that ends in .png, .svg or .gif: {quoted(path)}")
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"--export: cannot make a file at {quoted(path, 200)}; check the folder")
    if maze and path.exists() and Path(maze).exists() and path.samefile(maze):
        raise InputError("--export would overwrite the maze itself; choose another name")
