"""Every other feature, at a usual size and at ten times as many cells, edges or steps."""

import json
import pickle
import random
import tempfile
from functools import partial
from pathlib import Path

import maps
import numpy as np
from graphs import roads
from measure import COMMAND, best_time, heading, ms, row, run_quietly, times
from PIL import Image

from mazesolver import Graph, Maze, distances, generate, solve

SIDES = (317, 1001)
FORMS = {
    "native": lambda rows: rows,
    "with block characters": lambda rows: [row.replace("x", "█") for row in rows],
    "as CSV": lambda rows: [",".join(row.translate(str.maketrans("x se", "1023"))) for row in rows],
    "spaced": lambda rows: [" ".join(row.translate(str.maketrans("x ", "#."))) for row in rows],
    "as line art": lambda rows: [
        "".join(
            (("--" if c % 2 else "|" if r % 2 else "+") if m == "x" else m.ljust(1 + c % 2))
            for c, m in enumerate(row)
        )
        for r, row in enumerate(rows)
    ],
}


def run(settings):
    heading("Growth, ms", "job", "usual", "ten times", "growth")
    with tempfile.TemporaryDirectory() as folder:
        usual, larger = (dict(_jobs(side, Path(folder, str(side)))) for side in SIDES)
        for name in usual:
            small, large = (best_time(jobs[name], enough=1)[0] for jobs in (usual, larger))
            row(name, ms(small), ms(large), times(large / small))


def _jobs(side, folder):
    folder.mkdir()

    def saved(name, text):
        (folder / name).write_text(text, encoding="utf-8")
        return folder / name

    def command(*arguments):
        return lambda: run_quietly(COMMAND, *arguments)

    maze = generate(side, side, style="kruskal", seed=5, loops=0.02)
    for algorithm in ("astar", "dijkstra", "bfs", "dfs", "greedy", "bidirectional", "jps"):
        yield f"solve, {algorithm}", lambda a=algorithm: solve(maze, algorithm=a).path
    for heuristic in ("euclidean", "exact", "landmarks"):
        fresh = lambda h=heuristic: solve(Maze(maze.data), maze.start, maze.goals, heuristic=h)  # noqa: E731
        yield f"solve, {heuristic}, nothing prepared", fresh
    hills = generate(side, side, seed=5, loops=0.5, terrain=True)
    yield "solve, terrain", lambda: solve(hills).path
    dice = random.Random(5)
    goals = [
        (side - 2 - 2 * dice.randrange(20), 1 + 2 * dice.randrange(side // 2)) for _ in range(side)
    ]
    yield "solve, a goal for each column", lambda: solve(maze, goal=goals).path

    costs = np.random.default_rng(5).uniform(0.1, 50, (side, side))
    field, corners = Maze.from_costs(costs), ((0, 0), (side - 1, side - 1))
    yield "`Maze.from_costs`", lambda: Maze.from_costs(costs)
    yield (
        "solve, any costs, cutting corners",
        lambda: solve(field, *corners, corners="always").array,
    )
    yield "`distances` within 100", lambda: distances(field, (9, 9), limit=100)
    yield "solve, a function as heuristic", lambda: solve(maze, heuristic=lambda cell: 0).array
    yield "solve, a formula", lambda: solve(maze, heuristic="max(dx,dy)").array
    for name, rules in (
        ("iddfs", {"algorithm": "iddfs"}),
        ("iddfs, acyclic", {"algorithm": "iddfs", "repeats": "acyclic"}),
        ("a tree search", {"repeats": "tree"}),
    ):
        yield f"solve, {name}, by expansions", partial(solve, maze, max_expansions=side**2, **rules)
    yield "solve, a depth limit", lambda: solve(maze, depth_limit=3 * side).array
    yield (
        "solve, `trace=True`, by expansions",
        partial(solve, maze, max_expansions=side**2 // 25, trace=True),
    )
    yield "pickling a maze and its result", partial(pickle.dumps, (maze, solve(maze)))
    table = saved("costs.csv", str(field))
    yield "`str` of a table of costs", lambda: str(field)
    yield "load, a table of costs", lambda: Maze.load(table)

    rows = str(maze).split("\n")
    for name, form in FORMS.items():
        path = saved(f"{name}.txt", "\n".join(form(rows)))
        yield f"load, {name}", lambda path=path: Maze.load(path)
    Image.fromarray(~maps.walls_of(maze)).save(folder / "maze.png")
    yield "load, as PNG", lambda: Maze.load(folder / "maze.png")

    native, corridor = folder / "native.txt", saved("corridor.txt", "s" + "." * side**2 + "e")
    blocked = saved("blocked.txt", "\n".join([*rows[:-3], "x" * side, *rows[-2:]]))
    small = saved("small.txt", str(generate(side // 5, side // 5, style="kruskal", seed=5)))
    yield "`run --final`, the longest path", command("run", corridor, "--final")
    yield "`run --json`, the longest path", command("run", corridor, "--json")
    yield "`run --final`, no path", command("run", blocked, "--final")
    yield "`run --explain --final`, 1/25 the cells", command("run", small, "--explain", "--final")
    yield "`run --explain --json`, 1/25 the cells", command("run", small, "--explain", "--json")
    yield "`run --tree`", command("run", native, "--tree")
    moves = saved("moves.txt", solve(maze, algorithm="greedy").moves)
    yield "`run --check-path`", command("run", native, "--check-path", moves)
    for suffix in ("png", "svg", "gif"):
        yield (
            f"`run --export` {suffix}",
            command("run", native, "--export", folder / f"out.{suffix}"),
        )
    yield "`compare --final`", command("compare", native, "--final")
    yield "`generate`", command("generate", "--size", f"{side}x{side}", "--terrain", "--loops", 0.1)

    points, edges = roads(side**2 // 10, 0.9)
    listed = saved("edges.csv", "".join(f"{a},{b},{w}\n" for a, b, w in edges))
    nodes = saved("nodes.csv", "".join(f"{n},{x},{y}\n" for n, (x, y) in enumerate(points)))
    ends = ("--start", points.index(min(points)), "--goal", points.index(max(points)))
    yield "`Graph.from_edges`", lambda: Graph.from_edges(edges, positions=dict(enumerate(points)))
    yield "`graph --nodes --final`", command("graph", listed, "--nodes", nodes, *ends)
    some = edges[: len(edges) // 10]
    for name, text in {
        "arrows": "".join(f"{a} -> {b} {w}\n" for a, b, w in edges),
        "node-link JSON": json.dumps(
            {"nodes": [], "links": [{"source": a, "target": b, "weight": w} for a, b, w in edges]}
        ),
        "DOT, 1/10 the edges": "graph {\n"
        + "".join(f"{a} -- {b} [weight={w}]\n" for a, b, w in some)
        + "}",
    }.items():
        yield f"`Graph.load`, {name}", partial(Graph.load, saved(f"{name[:3]}.txt", text))
    board = ("puzzle", "--shuffle", "--size", "4x4", "--seed", 1, "--heuristic", "linear-conflict")
    for algorithm in ("astar", "idastar"):
        limit = ("--algorithm", algorithm, "--max-expansions", side**2)
        yield f"`puzzle`, {algorithm}, by expansions", command(*board, *limit)
