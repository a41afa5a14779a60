"""The real command, and an oracle that shares no code with the product."""

import csv
import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest

from mazesolver import Maze
from mazesolver.build import COMPILED
from mazesolver.maze.movement import STRAIGHT
from mazesolver.search.job import begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Question
from mazesolver.view.library import subject_of

ROOT = Path(__file__).parent.parent
MAZES = ROOT / "mazes"
COMMAND = str(Path(sys.executable).with_name("mazesolver"))
CLASSIC = "xxxxxx/xe   x/xx x x/xx   x/xxxxsx/xxxxxx"

needs_speed = pytest.mark.skipif(not COMPILED, reason="takes minutes when interpreted")


def some(count):
    """So many seeds; a tenth of them where the search is interpreted."""
    return range(count if COMPILED else -(-count // 10))


def environment(**changes):
    unwanted = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"} | changes


def command(*arguments, stdin=b"", env=None, **options):
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [COMMAND, *map(str, arguments)],
        **{"input" if isinstance(stdin, bytes) else "stdin": stdin},
        capture_output=True,
        env=environment(**env or {}),
        timeout=300,
        **options,
    )
    done.stdout, done.stderr = (out.decode(errors="replace") for out in (done.stdout, done.stderr))
    assert "Traceback" not in done.stderr, done.stderr
    return done


def command_json(*arguments, **options):
    return json.loads(command(*arguments, "--json", **options).stdout)


def assert_refused(done, *words):
    assert done.returncode == 2
    assert done.stdout == ""
    assert 1 <= len(done.stderr.splitlines()) <= 2
    for word in words:
        assert word in done.stderr


def read_tsv(path):
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def lines(picture):
    return picture.replace("/", "\n") + "\n"


def maze(picture):
    return Maze.parse(lines(picture))


def job_for(problem, start=None, goal=None, **options):
    return begin(Question(problem, start, goal), Options(**options))


def scene_of(problem, start=None, goal=None, **options):
    subject = subject_of(problem, start, goal, STRAIGHT)
    return subject.scene(begin(subject.question, Options(traced=True, **options)))


def random_rows(dice, terrain=False, goals=1, most=14):
    height, width = dice.randint(1, most), dice.randint(4, most)
    walls = dice.choice([0.0, 0.1, 0.25, 0.35, 0.45])
    floors = "....23459" if terrain else "."
    cells = ["x" if dice.random() < walls else dice.choice(floors) for _ in range(height * width)]
    for at, mark in zip(dice.sample(range(len(cells)), goals + 1), "s" + "e" * goals, strict=True):
        cells[at] = mark
    return ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]


def contents(maze):
    cells = [[maze.cost((r, c)) for c in range(maze.columns)] for r in range(maze.rows)]
    return cells, maze.start, maze.goals


def grid_graph(rows, diagonal=False):
    costs = {
        (r, c): int(mark) if mark.isdigit() else 1
        for r, row in enumerate(rows)
        for c, mark in enumerate(row)
        if mark != "x"
    }
    return cost_graph(costs, "never" if diagonal else None)


def cost_graph(costs, corners=None, diagonal_cost=2**0.5):
    most_walls = {None: -1, "never": 0, "one": 1, "always": 2}[corners]
    graph = nx.DiGraph()
    graph.add_nodes_from(costs)
    for r, c in costs:
        for dr in (-1, 0, 1):
            for dc in (-1, 0, 1):
                walls = sum(at not in costs for at in [(r + dr, c), (r, c + dc)])
                if (
                    (dr or dc)
                    and (r + dr, c + dc) in costs
                    and (walls <= most_walls or not dr * dc)
                ):
                    weight = (diagonal_cost if dr * dc else 1) * costs[r + dr, c + dc]
                    graph.add_edge((r, c), (r + dr, c + dc), weight=weight)
    return graph


def cells_of(rows, mark):
    return [(r, c) for r, row in enumerate(rows) for c, at in enumerate(row) if at == mark]


def check_against(graph, start, goals, result):
    """The result is a legal path at its stated cost, and the cheapest if it claims to be."""
    distances = nx.single_source_dijkstra_path_length(graph, start)
    best = min((distances[goal] for goal in goals if goal in distances), default=None)
    if best is None:
        assert (result.status, result.path, result.cost) == ("no-path", None, None)
        return
    assert result.status == "solved"
    assert result.path[0] == start
    assert result.path[-1] in goals
    assert result.steps == len(result.path) - 1
    walked = sum(graph.edges[step]["weight"] for step in pairwise(result.path))
    assert result.cost == pytest.approx(walked, rel=1e-9, abs=0)
    if result.optimal:
        assert result.cost == pytest.approx(best, rel=1e-9, abs=0)
