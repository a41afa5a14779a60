"""What `run` and `compare` share: opening a maze, and what its JSON adds."""

from pathlib import Path
from time import perf_counter
from typing import Any

from mazesolver.cli.options import place
from mazesolver.formats.source import display_name, naming
from mazesolver.maze.maze import Maze
from mazesolver.maze.plan import ALGORITHMS, HEURISTICS, MazePlan
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.result import Result


def open_maze(path: str, wall: str | None, start: str | None, goal: str | None) -> tuple[Maze, str]:
    """The maze, and a short name for it."""
    maze = Maze.load(path, wall=wall, start=place(start), goal=place(goal))
    return maze, Path(display_name(path)).name


def begin(
    maze: Maze, path: str, options: Options, ends: tuple[Any, Any] = (None, None)
) -> tuple[Job, MazePlan]:
    options.check(ALGORITHMS, HEURISTICS)
    options.directions()
    began = perf_counter()
    with naming(path):
        plan = maze.plan(*ends, options)
    return Job(plan, began), plan


def json_fields(maze: Maze, plan: MazePlan, result: Result) -> dict[str, Any]:
    fields: dict[str, Any] = {"moves": result.moves, "read_as": maze.origin.notes}
    if result.status == "no-path":
        fields["reached"] = len(plan.blockage.reached)
        fields["nearest"] = plan.state(plan.blockage.nearest)
        fields["walls_to_remove"] = [plan.state(int(node)) for node in plan.blockage.walls]
    return fields
