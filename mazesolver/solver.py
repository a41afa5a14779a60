"""The library's one verb."""

from typing import Any

from mazesolver.errors import InputError
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.plan import Problem
from mazesolver.search.result import Result


def solve(
    problem: Problem,
    start: Any = None,
    goal: Any = None,
    *,
    algorithm: str | None = None,
    heuristic: str | None = None,
    diagonal: bool = False,
    weight: float = 1.0,
    max_expansions: int | None = None,
    ties: str = "newest",
    order: str | None = None,
) -> Result:
    """Find a path through a `Maze`, a `Graph` or a `Puzzle`.

    The defaults give a shortest path. A problem can be solved many times, from any thread.

    Args:
        start, goal: cells, node names or boards; they override the problem's own.
        algorithm: astar, dijkstra, bfs, dfs, greedy or bidirectional; jps for mazes;
            idastar for puzzles.
        heuristic: by name; the default suits the problem and never overestimates.
        diagonal: allow 8-way moves in a maze, at sqrt(2) each and without cutting corners.
        weight: W in f = g + W h. Above 1 is faster, but no longer optimal.
        max_expansions: give up after so many.
        ties: which of equal nodes goes first: newest, oldest or nearest.
        order: in which neighbours are tried: such as "UDLR"; for graphs, "file" or "name".

    Raises:
        InputError: for a start, goal or option that cannot be used.

    >>> from mazesolver import Maze
    >>> solve(Maze.parse("s.x\\n..e")).cost
    3
    """
    if not hasattr(problem, "plan"):
        raise InputError(f"solve takes a Maze, a Graph or a Puzzle, not {type(problem).__name__}")
    options = Options(algorithm, heuristic, diagonal, weight, max_expansions, ties, order)
    return Job.of(problem, start, goal, options).finish()
