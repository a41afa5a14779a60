"""What stays on the screen after a maze is solved."""

import sys

from mazesolver.formats.native import draw, packed
from mazesolver.maze.maze import Maze
from mazesolver.maze.plan import MazePlan
from mazesolver.search.result import Result
from mazesolver.view import terminal
from mazesolver.view.summary import summary
from mazesolver.view.text import PLAIN, Line, counted

_NAMED_WALLS = 6


def words(name: str, maze: Maze, plan: MazePlan, result: Result) -> list[Line]:
    lines = summary(name, plan, result, reading=maze.origin.notes)
    if result.status == "no-path":
        blockage = plan.blockage
        walls = [plan.label(int(node)) for node in blockage.walls[:_NAMED_WALLS]]
        more = " ..." if len(blockage.walls) > _NAMED_WALLS else ""
        text = (
            f"Reached {counted(len(blockage.reached), 'cell')}; nearest the goal (?) is"
            f" {plan.label(blockage.nearest)}. Removing {counted(len(blockage.walls), 'wall')} (!)"
            f" would open a path: {' '.join(walls)}{more}"
        )
        lines.insert(-1, [(text, PLAIN)])
    return terminal.flowed(lines)


def print_plain(maze: Maze, plan: MazePlan, result: Result) -> None:
    """The native form, with `-` for the path; or `o` for what was reached if there is none."""
    marks = []
    if result.route is not None:
        marks = [("-", result.route.nodes)]
    elif result.status == "no-path":
        blockage = plan.blockage
        marks = [("o", blockage.reached), ("?", packed([blockage.nearest])), ("!", blockage.walls)]
    marks += [("e", packed(plan.goals)), ("s", packed([plan.start]))]
    sys.stdout.write(draw(plan.grid, maze.origin.floor, marks))
