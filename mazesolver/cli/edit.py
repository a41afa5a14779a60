"""`mazesolver edit`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.generate import window_size
from mazesolver.cli.inputs import MazeInput
from mazesolver.cli.run import MazeSearching, file_path
from mazesolver.cli.status import SOLVED
from mazesolver.errors import InputError
from mazesolver.maze.draft import blank_maze
from mazesolver.maze.grid import check_size
from mazesolver.maze.maze import Maze
from mazesolver.view import terminal
from mazesolver.view.editor import editor
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.editor.settings import Settings


@opt.with_groups
def edit(
    searching: MazeSearching,
    tuning: opt.Tuning,
    moving: opt.Moving,
    given: MazeInput,
    reading: opt.Reading,
    maze: Annotated[
        str | None, typer.Argument(description="A maze in any form, or a new name.")
    ] = None,
    size: Annotated[
        str | None,
        opt.option(opt.FIRST, "ROWSxCOLS", "Of a new maze. By default it fits the window."),
    ] = None,
    speed: opt.Speed = None,
) -> int:
    """Draw a maze, and see the search answer."""
    opt.check_speed(speed)
    options = tuning.options(algorithm=searching.algorithm, heuristic=searching.heuristic)
    settings = Settings(options=options, movement=moving.movement())
    if not terminal.is_interactive():
        raise InputError("the editor needs a terminal; to solve a file, use mazesolver run")
    file = MazeFile(file_path(maze))
    if maze is None or _is_new(file.path):
        problem = _blank(size)
    elif size is not None:
        raise InputError("--size is for a new maze, and this file exists")
    else:
        problem = given.load(maze, reading)
    blank_maze(1, 2).plan(None, None, replace(options, algorithm=None))  # refuses bad options now
    editor.edit(problem, file, settings, speed)
    return SOLVED


def _is_new(path: Path | None) -> bool:
    return path is not None and (not path.exists() or (path.is_file() and not path.stat().st_size))


def _blank(size: str | None) -> Maze:
    rows, columns = window_size() if size is None else opt.size(size, "--size")
    check_size(rows, columns)
    if rows * columns < 2:
        raise InputError("a maze needs room for a start and a goal; give a larger --size")
    return blank_maze(rows, columns)
