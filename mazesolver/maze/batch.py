"""Many queries on one maze, by whatever is quickest for that many."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from mazesolver.errors import InputError
from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.result import Result

SAMPLES = 24
CHUNK = 50
LANDMARK_CELLS_PER_EXPANSION = 0.25  # cells prepared in the time that landmarks save an expansion
WORTH_MORE_CORES = 0.15  # seconds
KILLED = "a worker process was killed, perhaps for lack of memory"

type Pairs = Sequence[tuple[Cell, Cell]]
type Outcome = Result | str  # why the query could not be asked


def solve_all(maze: Maze, pairs: Pairs, options: Options) -> Iterator[Outcome]:
    """The outcomes in order. Choices that `options` leaves open are made from a sample."""
    if options.algorithm is None and not maze.grid.has_terrain:
        options = options._replace(algorithm="jps")
    sample = pairs[:: len(pairs) // SAMPLES + 1]
    if len(sample) * 4 > len(pairs):
        yield from _solve(maze, pairs, options)
        return

    def in_all(figure: str) -> float:
        results = _solve(maze, sample, options)
        return sum(getattr(result, figure, 0) for result in results) * len(pairs) / len(sample)

    floor = maze.grid.cells.count(1)
    if options.heuristic is None and in_all("expanded") * LANDMARK_CELLS_PER_EXPANSION > floor:
        options = options._replace(heuristic="landmarks")
        _solve(maze, sample[:2], options)  # prepares them, once for all cores
    chunks = [pairs[first : first + CHUNK] for first in range(0, len(pairs), CHUNK)]
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    if cores > 1 and in_all("seconds") > WORTH_MORE_CORES:
        yield from _on_every_core(maze, chunks, options, min(cores, 8))
    else:
        for chunk in chunks:
            yield from _solve(maze, chunk, options)


def _solve(maze: Maze, pairs: Pairs, options: Options) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for start, goal in pairs:
        try:
            maze.nodes_of("start", start), maze.nodes_of("goal", goal)
        except InputError as error:
            outcomes.append(str(error).partition(";")[0])
            continue
        result = Job(maze, start, goal, options).finish()
        outcomes.append(result if result else replace(result, dead_end=None))
    return outcomes


def _on_every_core(
    maze: Maze, chunks: list[Pairs], options: Options, cores: int
) -> Iterator[Outcome]:
    """Forked workers share the maze and its landmarks without copying them.

    Each has its own pipe, and takes its turn of the chunks. A process pool would not do: its
    threads can hang, or raise SIGPIPE, when busy workers are ended.
    """
    import multiprocessing  # these two are slow to import
    from multiprocessing.connection import Connection

    def work(share: list[Pairs], sender: Connection) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes Ctrl-C
        for pipe in receivers:
            pipe.close()  # so that sending fails once the parent is gone
        for chunk in share:
            try:
                sender.send(_solve(maze, chunk, options))
            except Exception as error:  # raised again in the parent
                sender.send(error)

    forking = multiprocessing.get_context("fork")
    workers, receivers = [], []
    try:
        for core in range(cores):
            receiver, sender = forking.Pipe()
            receivers.append(receiver)
            worker = forking.Process(target=work, args=(chunks[core::cores], sender), daemon=True)
            worker.start()
            workers.append(worker)
            sender.close()
        for receiver in islice(cycle(receivers), len(chunks)):
            try:
                answer = receiver.recv()
            except EOFError, OSError:
                raise ChildProcessError(KILLED) from None
            if isinstance(answer, Exception):
                raise answer
            yield from answer
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
