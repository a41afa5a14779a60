"""A sample of everyday work. `setup.py` runs it so that GCC learns which branches are taken.

Code that this never reaches is compiled for size, so every hot loop should appear here.
"""

import random
import tempfile
from pathlib import Path

from mazesolver import Graph, Maze, Puzzle, generate, solve
from mazesolver.formats.json_output import result_json
from mazesolver.maze.generate import STYLES
from mazesolver.puzzle.pattern_search import PatternSearch
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.view.maze.painter import Painter
from mazesolver.view.maze.theme import theme
from mazesolver.view.maze.timeline import MazeTimeline

dice = random.Random(0)


def search_mazes() -> None:
    for seed, style in enumerate(STYLES):
        maze = generate(301, 301, style=style, seed=seed, loops=0.4 * (seed in (2, 3)))
        for _ in range(20):
            Maze.parse(str(maze))
        for diagonal in (False, False, True):
            for algorithm in ("astar", "jps", "jps"):
                result = solve(maze, algorithm=algorithm, diagonal=diagonal)
                "".join(result_json(result, {"moves": result.moves, "cells": len(result.path)}))
    caves = generate(201, 201, style="caves", seed=1)
    for algorithm in ("jps", "astar", "bfs", "greedy", "bidirectional"):
        solve(caves, algorithm=algorithm, heuristic="landmarks", diagonal=True)
    field = Maze.from_walls(
        [[row % 50 == 25 and col % 90 > 5 for col in range(400)] for row in range(400)]
    )
    for diagonal in (False, True):
        for algorithm in ("astar", "jps", "jps", "jps"):
            solve(field, (399, 50), (0, 40), algorithm=algorithm, diagonal=diagonal)
    for _ in range(20):
        solve(field, (399, dice.randrange(400)), (0, dice.randrange(400)))
    solve(field, (399, 50), [(0, column) for column in range(0, 400, 3)])
    solve(generate(201, 201, loops=0.5, terrain=True, seed=1))


def draw_mazes() -> None:
    job = Job.of(generate(201, 201, seed=1), None, None, Options(traced=True))
    job.finish()
    timeline, painter = MazeTimeline(job), Painter(theme(True))
    for scale in (1, 4):
        canvas = timeline.canvas(scale, timeline.length)
        canvas.states()
        painter.half_blocks(canvas, (0, 0, 50, 50))
    painter.cells(timeline.canvas(1, timeline.length), (0, 0, 50, 50), 1, {}, None)
    assert timeline.steps
    for step in range(1, 300):
        timeline.steps.open_list(step, 3)
    walled = Maze.parse(str(generate(101, 101, seed=1)) + "\n" + "x" * 100 + ".", goal=(101, 100))
    assert walled.plan(None, None, Options()).blockage.walls


def search_graphs() -> None:
    side = 150
    places = {str(n): (n % side + dice.random(), n // side + dice.random()) for n in range(side**2)}
    pairs = [(n, n + step) for n in range(side**2 - side) for step in (1, side)]
    with tempfile.TemporaryDirectory() as folder:
        edges, nodes = Path(folder, "edges.csv"), Path(folder, "nodes.csv")
        edges.write_text(
            "".join(f"{a},{b},{2 + dice.random():.3f}\n" for a, b in pairs if b % side)
        )
        nodes.write_text("".join(f"{name},{x},{y}\n" for name, (x, y) in places.items()))
        graph = Graph.load(edges, nodes=nodes)
    for _ in range(6):
        solve(graph, *dice.sample(sorted(places), 2))


def search_puzzles() -> None:
    solve(Puzzle.parse("8 6 7/2 5 4/3 0 1", "ordered"), heuristic="misplaced")
    hard = Puzzle.shuffled(4, 4, seed=1)
    solve(hard, heuristic="linear-conflict", max_expansions=100_000)
    for seed in range(300):
        solve(
            Puzzle.shuffled(3, 3, goal="ordered", seed=seed),
            algorithm="idastar",
            heuristic="patterns",
        )
    PatternSearch(hard.goal, [0, 1, 4, 5], 15).advance(200_000)


search_mazes()
draw_mazes()
search_graphs()
search_puzzles()
