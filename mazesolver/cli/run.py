"""`mazesolver run`"""

from dataclasses import dataclass
from pathlib import Path
from random import randrange
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.generate import window_size
from mazesolver.cli.inputs import MazeInput, short_name
from mazesolver.cli.solving import is_animated, solve_and_show
from mazesolver.cli.watch import watch as watch_file
from mazesolver.errors import InputError
from mazesolver.files import STANDARD_INPUT, naming
from mazesolver.maze.generate import generate
from mazesolver.maze.heuristics import HEURISTICS
from mazesolver.maze.movement import Movement
from mazesolver.maze.plan import MAZE_ALGORITHMS
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.maze.subject import MazeSubject


@dataclass
class MazeSearching:
    algorithm: Annotated[str | None, opt.algorithm_option(MAZE_ALGORITHMS)] = None
    heuristic: Annotated[
        str | None, opt.heuristic_option(HEURISTICS, "max(dx,dy)", "manhattan; 8-way, octile")
    ] = None


@opt.with_groups
def run(
    showing: opt.Showing,
    teaching: opt.Teaching,
    searching: MazeSearching,
    tuning: opt.Tuning,
    moving: opt.Moving,
    given: MazeInput,
    reading: opt.Reading,
    maze: Annotated[
        str | None,
        typer.Argument(
            description="A text file or a picture; - for standard input. Default: a new maze."
        ),
    ] = None,
    watch: Annotated[
        bool, opt.option(opt.OUTPUT, None, "Stay open, and play again at each save.", "--watch")
    ] = False,
) -> int:
    """Animate A* on a maze: x is wall, s the start, e the end."""
    options = tuning.options(algorithm=searching.algorithm, heuristic=searching.heuristic)
    movement = moving.movement()

    def load() -> MazeSubject:
        if maze is None:
            return _new_maze(given, movement)
        may_ask = is_animated(showing, teaching) and not watch
        return _open_maze(maze, given, reading, movement, may_ask=may_ask)

    if not watch:
        return solve_and_show(load(), options, showing, teaching)
    if (path := file_path(maze)) is None or teaching.quiz:
        raise InputError("--watch needs the name of a file, and does not go with --quiz")
    return watch_file(path, load, options, showing, teaching)


def file_path(argument: str | None) -> Path | None:
    return None if argument is None or argument == STANDARD_INPUT else Path(argument)


def _new_maze(given: MazeInput, movement: Movement) -> MazeSubject:
    seed = randrange(10_000)
    return MazeSubject(
        generate(*window_size(), seed=seed, loops=0.08),
        name=f"new maze {seed}",
        movement=movement,
        start=given.start_place(),
        goal=given.goal_places(),
    )


def _open_maze(
    source: str, given: MazeInput, reading: opt.Reading, movement: Movement, *, may_ask: bool
) -> MazeSubject:
    """If it `may_ask`, the user clicks the ends that a picture does not show."""
    file, name = MazeFile(file_path(source)), short_name(source)
    maze = given.load(source, reading)
    if maze.data.placement and may_ask:
        from mazesolver.view.maze.picker import with_picked_ends  # most runs never need it

        maze = with_picked_ends(name, maze)
    with naming(source):
        maze.ends_for(None, None)
    return MazeSubject(maze, name=name, movement=movement, sources=[source], file=file)
