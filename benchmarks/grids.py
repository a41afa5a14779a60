"""Searches on grids. Every answer is compared, and a wrong peer is left out of the ratio."""

import json
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import maps
import numpy as np
import pyastar2d
import tcod.path
from grid_peers import EIGHT_WAY, FOUR_WAY, pyastar
from measure import COMMAND, best_time, heading, ms, row, times

from mazesolver import Maze, distances, generate, solve

QUERIES = 40
SAMPLED = 150  # of a scenario, for the peer; its time is scaled up to them all


def length(path):
    return np.hypot(*np.diff(np.array(path).reshape(-1, 2), axis=0).T).sum()


def per_query(find, queries):
    """The mean seconds of a query, and the lengths of the paths."""
    seconds, paths = best_time(lambda: [find(start, goal) for start, goal, _ in queries], 5)
    return seconds / len(queries), np.array([length(path) for path in paths])


def ours(maze, **options):
    return lambda start, goal: solve(maze, start, goal, **options).array


def queries(settings):
    for diagonal, peers in ((False, FOUR_WAY), (True, EIGHT_WAY)):
        methods = {"A*": {}, "jps": {"algorithm": "jps"}}
        if diagonal:
            methods["jps, landmarks"] = {"algorithm": "jps", "heuristic": "landmarks"}
        title = f"{8 if diagonal else 4}-way, on a loaded map"
        heading(title, "map", "fastest peer", "its ms a query", *methods)
        ratios = []
        for chart in maps.load(settings.maps):
            asked, maze = chart.spread(QUERIES), Maze.from_walls(chart.walls)
            solve(maze, *asked[0][:2], diagonal=diagonal, heuristic="landmarks")
            mine = [
                per_query(ours(maze, diagonal=diagonal, **how), asked) for how in methods.values()
            ]
            lengths, right = mine[0][1], {}
            assert all(np.allclose(lengths, others) for _, others in mine)
            for name, peer in peers.items():
                seconds, theirs = per_query(peer(chart.walls), asked)
                assert (theirs > lengths - 0.01).all(), "a peer found a shorter path"
                if np.allclose(theirs, lengths, rtol=0, atol=0.01):
                    right[name] = seconds
            fastest = min(right, key=right.get)
            ratios.append([right[fastest] / seconds for seconds, _ in mine])
            row(chart.name, fastest, ms(right[fastest]), *map(times, ratios[-1]))
        means = (times(geometric_mean(column)) for column in zip(*ratios, strict=True))
        row("geometric mean", "", "", *means)


def _beside_pyastar(title, grids):
    heading(title, "grid", "pyastar2d, ms a query", "ratio")
    ratios = []
    for name, costs in grids:
        costs = costs.astype(np.float32)
        noise, floor = np.random.default_rng(len(costs)), np.argwhere(np.isfinite(costs)).tolist()
        count = max(12, min(200, 20_000 // len(costs)))
        asked = [
            (*(tuple(floor[at]) for at in noise.choice(len(floor), 2)), 0) for _ in range(count)
        ]
        finders = (partial(pyastar2d.astar_path, costs), ours(Maze.from_costs(costs)))
        timed = [best_time(lambda f=f, a=asked: [f(*ends[:2]) for ends in a], 5) for f in finders]
        paid = [[costs[tuple(path[1:].T)].sum() for path in paths] for _, paths in timed]
        assert np.allclose(*paid, rtol=1e-4)
        ratios.append(timed[0][0] / timed[1][0])
        row(name, ms(timed[0][0] / count), times(ratios[-1]))
    row("geometric mean", "", times(geometric_mean(ratios)))


def perfect_mazes(settings):
    kinds = [("backtracker", side) for side in (201, 701, 2001)]
    kinds += [("prim", 401), ("kruskal", 1001), ("wilson", 501), ("division", 801)]
    grids = (
        (
            f"{style} {side}",
            np.where(maps.walls_of(generate(side, side, style=style, seed=23)), np.inf, 1),
        )
        for style, side in kinds
    )
    _beside_pyastar("Default A* on perfect mazes, random ends", grids)


def _cost_grids():
    noise = np.random.default_rng(23)
    for side in (80, 512):
        yield f"whole costs 1 to 9, {side}", noise.integers(1, 10, (side, side))
        yield f"fractional costs 1 to 9, {side}", noise.uniform(1, 9, (side, side))


def cost_grids(settings):
    _beside_pyastar("Default A* on cost grids, random ends", _cost_grids())


def distance_maps(settings):
    heading("`distances`, from the array", "grid", "`tcod.path.dijkstra2d`, ms", "ratio")
    grids = [(name, costs) for name, costs in _cost_grids() if "whole" in name]
    grids += [(chart.name, ~chart.walls * 1) for chart in maps.load(settings.maps)[::2]]
    ratios = []
    for name, costs in grids:
        source = tuple(np.argwhere(costs)[np.count_nonzero(costs) // 2].tolist())

        def peer(costs=costs, source=source):
            found = tcod.path.maxarray(costs.shape)
            found[source] = 0
            return tcod.path.dijkstra2d(found, costs, 1, None, out=found)

        theirs, expected = best_time(peer, 7)
        mine, found = best_time(lambda c=costs, s=source: distances(Maze.from_costs(c), s), 7)
        assert np.array_equal(found[np.isfinite(found)], expected[np.isfinite(found)])
        ratios.append(theirs / mine)
        row(name, ms(theirs), times(ratios[-1]))
    row("geometric mean", "", times(geometric_mean(ratios)))


def one_shot(settings):
    heading("From a NumPy array to a path, ms", "map", "pyastar2d", "mazesolver", "ratio")
    ratios = []
    for chart in maps.load(settings.maps):
        name, walls, asked = chart.name, chart.walls, chart.spread(QUERIES)
        theirs, expected = per_query(lambda *ends, w=walls: pyastar(w)(*ends), asked)
        mine, lengths = per_query(lambda *ends, w=walls: ours(Maze.from_walls(w))(*ends), asked)
        assert np.allclose(lengths, expected)
        ratios.append(theirs / mine)
        row(name, ms(theirs), ms(mine), times(ratios[-1]))
    row("geometric mean", "", "", times(geometric_mean(ratios)))


def scenarios(settings):
    heading("A whole scenario file, s", "map", "queries", "w9", "mazesolver", "method", "ratio")
    ratios = []
    for chart in maps.load(settings.maps):

        def peer(chart=chart):
            find = EIGHT_WAY["w9"](chart.walls)
            return [len(find(start, goal)) for start, goal, _ in chart.spread(SAMPLED)]

        theirs, found = best_time(peer, 1)
        theirs *= len(chart.queries) / len(found)
        with tempfile.TemporaryDirectory() as folder:
            arguments = [COMMAND, "scenario", _write_scenario(chart, Path(folder)), "--json"]
            runs = [json.loads(subprocess.check_output(arguments)) for _ in range(2)]
        report = min(runs, key=lambda run: run["seconds"])
        ratios.append(theirs / report["seconds"])
        cells = (f"{theirs:.2f}", f"{report['seconds']:.3f}", report["heuristic"])
        row(chart.name, len(chart.queries), *cells, times(ratios[-1]))
    row("geometric mean", *[""] * 4, times(geometric_mean(ratios)))


def _write_scenario(chart, folder):
    rows, columns = chart.walls.shape
    drawing = "\n".join(map("".join, np.where(chart.walls, "@", ".").tolist()))
    (folder / "a.map").write_text(f"type octile\nheight {rows}\nwidth {columns}\nmap\n{drawing}\n")
    lines = (
        f"0 a.map {columns} {rows} {start[1]} {start[0]} {goal[1]} {goal[0]} {cost}\n"
        for start, goal, cost in chart.queries
    )
    (folder / "a.scen").write_text("version 1\n" + "".join(lines))
    return folder / "a.scen"


def short_query(settings):
    heading("A 20-step query, ms", "maze", "first A*", "later A*", "later jps", "pyastar2d")
    for side in (201, 4001):
        maze = generate(side, side, style="division", seed=1, loops=0.5)
        start = (side // 2 | 1, side // 2 | 1)
        goal = solve(Maze(maze.data), start, (1, 1), algorithm="jps").path[20]
        first, _ = best_time(lambda m=maze, ends=(start, goal): ours(m)(*ends), 1)
        finders = (ours(maze), ours(maze, algorithm="jps"), pyastar(maps.walls_of(maze)))
        later = (per_query(find, [(start, goal, 0)])[0] for find in finders)
        row(f"{side} x {side}", ms(first), *map(ms, later))
