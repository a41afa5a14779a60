"""Searches on grids. Every answer is compared, and a wrong peer is left out of the ratio."""

import json
import subprocess
import tempfile
from pathlib import Path
from statistics import geometric_mean

import maps
import numpy as np
from grid_peers import EIGHT_WAY, FOUR_WAY, pyastar
from measure import COMMAND, best_time, heading, ms, row, times

from mazesolver import Maze, generate, solve

QUERIES = 40


def length(path):
    return np.hypot(*np.diff(np.array(path).reshape(-1, 2), axis=0).T).sum()


def per_query(find, queries):
    """The mean seconds of a query, and the lengths of the paths."""
    seconds, paths = best_time(lambda: [find(start, goal) for start, goal, _ in queries], 5)
    return seconds / len(queries), np.array([length(path) for path in paths])


def ours(maze, **options):
    return lambda start, goal: solve(maze, start, goal, **options).path


def queries(settings):
    for diagonal, peers in ((False, FOUR_WAY), (True, EIGHT_WAY)):
        title = f"{8 if diagonal else 4}-way, ms a query on a loaded map"
        heading(title, "map", *peers, "A*", "jps", "A* ratio", "jps ratio")
        ratios = []
        for chart in maps.load(settings.maps):
            asked, maze = chart.spread(QUERIES), Maze.from_walls(chart.walls)
            astar, lengths = per_query(ours(maze, diagonal=diagonal), asked)
            jps, jps_lengths = per_query(ours(maze, diagonal=diagonal, algorithm="jps"), asked)
            assert np.allclose(lengths, jps_lengths)
            cells, right = [], []
            for peer in peers.values():
                seconds, theirs = per_query(peer(chart.walls), asked)
                assert (theirs > lengths - 0.01).all(), "a peer found a shorter path"
                agrees = np.allclose(theirs, lengths, rtol=0, atol=0.01)
                cells.append(ms(seconds) + ("" if agrees else " (wrong)"))
                right += [seconds] * agrees
            ratios.append((min(right) / astar, min(right) / jps))
            row(chart.name, *cells, ms(astar), ms(jps), *map(times, ratios[-1]))
        means = (times(geometric_mean(column)) for column in zip(*ratios, strict=True))
        row("geometric mean", *[""] * (len(peers) + 2), *means)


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
            return [len(find(start, goal)) for start, goal, _ in chart.queries]

        theirs, _ = best_time(peer, 1)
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
    for side in (201, 2001, 8191):
        maze = generate(side, side, style="division", seed=1, loops=0.5 * (side < 8000))
        start = (side // 2 | 1, side // 2 | 1)
        goal = solve(Maze(maze.grid), start, (1, 1), algorithm="jps").path[20]
        first, _ = best_time(lambda m=maze, ends=(start, goal): ours(m)(*ends), 1)
        finders = (ours(maze), ours(maze, algorithm="jps"), pyastar(maps.walls_of(maze)))
        later = (per_query(find, [(start, goal, 0)])[0] for find in finders)
        row(f"{side} x {side}", ms(first), *map(ms, later))
