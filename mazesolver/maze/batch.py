"""Many queries on one maze, by whatever is quickest for that many."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import batched
from typing import NamedTuple

from mazesolver.errors import InputError
from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import MazeWithMovement
from mazesolver.maze.workers import on_cores, usable_cores
from mazesolver.search.job import begin
from mazesolver.search.options import Options
from mazesolver.search.outcome import Outcome
from mazesolver.search.plan import Question

SAMPLES = 24
CHUNK = 50
LANDMARK_CELLS_PER_EXPANSION = 0.25  # cells prepared in the time that landmarks save an expansion
WORTH_MORE_CORES = 0.15  # seconds


class Refusal(NamedTuple):
    cause: str  # why the query could not be asked


type Pairs = Sequence[tuple[Cell, Cell]]
type Reply = Outcome | Refusal


def solve_all(problem: MazeWithMovement, pairs: Pairs, options: Options) -> Iterator[Reply]:
    """The replies in order. Choices that `options` leaves open are made from a sample."""
    grid = problem.maze.grid
    if options.algorithm is None and not grid.has_terrain:
        options = replace(options, algorithm="jps")

    def solve_some(some: Pairs) -> list[Reply]:
        return [_reply(problem, start, goal, options) for start, goal in some]

    sample = pairs[:: len(pairs) // SAMPLES + 1]
    if len(sample) * 4 > len(pairs):
        yield from solve_some(pairs)
        return

    def tried() -> list[Outcome]:
        return [reply for reply in solve_some(sample) if isinstance(reply, Outcome)]

    scale = len(pairs) / len(sample)
    if options.heuristic is None:
        expansions = scale * sum(outcome.expanded for outcome in tried())
        if expansions * LANDMARK_CELLS_PER_EXPANSION > grid.cells.count(1):
            options = replace(options, heuristic="landmarks")
            solve_some(sample[:2])  # prepares them, once for all cores
    cores, chunks = usable_cores(), list(batched(pairs, CHUNK, strict=False))
    is_long = cores > 1 and scale * sum(outcome.seconds for outcome in tried()) > WORTH_MORE_CORES
    for replies in on_cores(cores, solve_some, chunks) if is_long else map(solve_some, chunks):
        yield from replies


def _reply(problem: MazeWithMovement, start: Cell, goal: Cell, options: Options) -> Reply:
    try:
        problem.maze.ends_for(start, goal)
    except InputError as error:
        return Refusal(cause=error.cause)
    return begin(Question(problem, start, goal), options).finish()
