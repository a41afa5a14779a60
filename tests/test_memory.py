"""A program that asks again and again must not grow, nor one problem's search spoil another's."""

import gc
import io
import tracemalloc

import numpy as np
import pytest
from rich.console import Console

from mazesolver import Graph, Maze, Puzzle, StateSpace, distances, draw, generate, solve

WINDING = generate(21, 21, seed=1)
COSTS = np.random.default_rng(1).uniform(1, 9, (12, 12))
PLACES = {node: (node, node % 7) for node in range(200)}
EDGES = [(node, node + 1, 9) for node in range(199)]


def shown(problem, result):
    Console(file=io.StringIO(), force_terminal=True).print(draw(problem, result))


def road():
    graph = Graph.from_edges(EDGES, positions=PLACES, estimates={0: 1})
    shown(graph, solve(graph, 0, [*range(100, 200)], heuristic="euclidean", order="name"))


def blocked():
    maze = Maze.parse(f"s{'.' * 99}{'x' * 99}e")
    shown(maze, solve(maze))


WORK = {
    "path": lambda: solve(WINDING).path,
    "array": lambda: solve(WINDING, algorithm="jps", diagonal=True).array,
    "moves": lambda: solve(WINDING, algorithm="bidirectional").moves,
    "distances": lambda: distances(Maze.from_costs(COSTS), (0, 0)),
    "table of costs": lambda: Maze.parse(str(Maze.from_costs(COSTS))),
    "caves": lambda: generate(21, 21, style="caves", terrain=True),
    "states": lambda: solve(StateSpace(0, lambda n: [(n + 1, 1)], lambda n: n == 99)),
    "puzzle": lambda: solve(Puzzle.parse("283164705"), heuristic="linear-conflict"),
    "drawing": lambda: shown(WINDING, solve(WINDING)),
    "graph": road,
    "no path": blocked,
}


@pytest.mark.parametrize("name", WORK)
def test_nothing_is_kept_from_one_call_to_the_next(name):
    held = []
    tracemalloc.start()
    for _ in range(4):
        for _ in range(10):
            WORK[name]()
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert min(np.diff(held)) < 1000


def test_problems_of_every_kind_and_size_take_turns():
    wide = Maze.from_walls(np.zeros((150, 150), bool))
    questions = [
        (lambda: solve(wide, (0, 0), (149, 149), algorithm="dijkstra").cost, 298),
        (lambda: solve(Graph.from_edges(EDGES), 5, 105, algorithm="bfs").cost, 900),
        (lambda: solve(wide, (9, 9), (2, 2), diagonal=True, ties="nearest").steps, 7),
        (lambda: solve(wide, (0, 0), (99, 99), weight=3, max_expansions=50).status, "gave-up"),
        (lambda: solve(Puzzle.parse("283164705")).cost, 5),
        (lambda: distances(wide, (70, 70), limit=3)[70, 73:75].tolist(), [3, np.inf]),
    ]
    for first, _ in questions:
        for ask, expected in questions:
            first()
            assert ask() == expected
