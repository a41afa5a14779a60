"""`mazesolver generate`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.status import SOLVED
from mazesolver.errors import InputError
from mazesolver.files import naming, replacing
from mazesolver.maze.generate import STYLES
from mazesolver.maze.generate import generate as generate_maze
from mazesolver.view.frame import LINES
from mazesolver.view.terminal import window

RULERS = 3  # columns for the row numbers


def generate(
    size: Annotated[
        str | None,
        typer.Option(
            metavar="ROWSxCOLS", description="In characters. By default it fits the window."
        ),
    ] = None,
    style: Annotated[
        str,
        typer.Option(metavar="NAME", description=f"{opt.listed(STYLES)}."),
    ] = "backtracker",
    seed: Annotated[
        int | None, typer.Option(metavar="N", description="The same seed gives the same maze.")
    ] = None,
    loops: Annotated[
        float,
        typer.Option(metavar="SHARE", description="Open this share of the inner walls, 0 to 1."),
    ] = 0.0,
    terrain: Annotated[bool, opt.option(None, None, "Add costs from 1 to 9.", "--terrain")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", description="Write here, not to standard output."
        ),
    ] = None,
    force: Annotated[
        bool, opt.option(None, None, "Overwrite an existing file.", "--force", "-f")
    ] = False,
) -> int:
    """Write a new maze, which always has a path."""
    if output is not None and output.is_file() and not force:
        raise InputError(f"{output} exists; choose another name, or overwrite it with --force")
    rows, columns = window_size() if size is None else opt.size(size, "--size")
    maze = generate_maze(rows, columns, style=style, seed=seed, loops=loops, terrain=terrain)
    if output is None or str(output) == "-":
        sys.stdout.writelines([str(maze), "\n"])
    else:
        with naming(output), replacing(output) as file:
            file.writelines([str(maze).encode(), b"\n"])
    return SOLVED


def window_size() -> tuple[int, int]:
    """The largest odd size that the player shows whole, at two columns a cell."""
    width, height = window()
    return max((height - LINES - 2) | 1, 5), max(((width - RULERS) // 2 - 1) | 1, 5)
