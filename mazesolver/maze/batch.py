"""Many queries on one maze, by whatever is quickest for that many."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazesolver.maze.maze import Cell, Maze
from mazesolver.search.job import Job
from mazesolver.search.options import Options

SAMPLES = 24
CHUNK = 50
LANDMARK_CELLS_PER_EXPANSION = 0.25  # cells prepared in the time that landmarks save an expansion
WORTH_MORE_CORES = 0.15  # seconds


class Answer(NamedTuple):
    status: str
    cost: float | None
    expanded: int
    seconds: float
    algorithm: str
    heuristic: str


def solve_all(maze: Maze, pairs: Sequence[tuple[Cell, Cell]], options: Options) -> Iterator[Answer]:
    """The answers in order. Choices that `options` leaves open are made from a sample."""
    if options.algorithm is None and not maze.grid.has_terrain:
        options = options._replace(algorithm="jps")
    sample = pairs[:: len(pairs) // SAMPLES + 1]
    if len(sample) * 4 > len(pairs):
        yield from _solve(maze, pairs, options)
        return

    answers = _solve(maze, sample, options)
    expansions = sum(answer.expanded for answer in answers) * len(pairs) / len(sample)
    floor = bytes(memoryview(maze.grid.passable)).count(1)
    if options.heuristic is None and expansions * LANDMARK_CELLS_PER_EXPANSION > floor:
        options = options._replace(heuristic="landmarks")
        _solve(maze, sample[:1], options)  # prepares them, once for all cores
        answers = _solve(maze, sample, options)
    seconds = sum(answer.seconds for answer in answers) * len(pairs) / len(sample)

    chunks = [pairs[first : first + CHUNK] for first in range(0, len(pairs), CHUNK)]
    if sys.platform == "linux" and seconds > WORTH_MORE_CORES and len(os.sched_getaffinity(0)) > 1:
        yield from _on_every_core(maze, chunks, options, len(os.sched_getaffinity(0)))
    else:
        for chunk in chunks:
            yield from _solve(maze, chunk, options)


def _solve(maze: Maze, pairs: Sequence[tuple[Cell, Cell]], options: Options) -> list[Answer]:
    results = (Job.of(maze, start, goal, options).finish() for start, goal in pairs)
    return [Answer(*(getattr(result, name) for name in Answer._fields)) for result in results]


_inherited: list[tuple[Maze, Options]] = []


def _on_every_core(
    maze: Maze, chunks: list[Sequence[tuple[Cell, Cell]]], options: Options, cores: int
) -> Iterator[Answer]:
    """Forked workers share the maze and its landmarks without copying them."""
    import multiprocessing

    with multiprocessing.get_context("fork").Pool(min(cores, 8), _inherit, (maze, options)) as pool:
        for answers in pool.imap(_solve_inherited, chunks):
            yield from answers


def _inherit(maze: Maze, options: Options) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes Ctrl-C, and ends the workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _inherited.append((maze, options))


def _solve_inherited(chunk: Sequence[tuple[Cell, Cell]]) -> list[Answer]:
    maze, options = _inherited[0]
    return _solve(maze, chunk, options)
