import math
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier

import networkx as nx
import numpy as np
import pytest
from support import CLASSIC, cells_of, check_against, grid_graph, maze, random_rows

from mazesolver import InputError, Maze, generate, solve
from mazesolver.search.options import Options

ALGORITHMS = ["astar", "dijkstra", "bfs", "dfs", "greedy", "bidirectional", "jps"]
HEURISTICS = ["manhattan", "octile", "euclidean", "zero", "exact", "landmarks"]


@pytest.mark.parametrize(
    ("picture", "diagonal", "cost"),
    [
        (CLASSIC, False, 6),
        ("s.x/..x/x.e", False, 4),
        ("s..../...../....e", True, 2 + 2 * math.sqrt(2)),
        ("sx/.e", True, 2),
        ("sx/xe", True, None),
        ("s.../..../..x./...e", True, 4 + math.sqrt(2)),
        ("s.x.e", False, None),
        ("s...../xxxx.x/e.....", False, 10),
        ("s" + "." * 1498 + "e", False, 1499),
        ("s..../.xxx./...xe", False, 6),
        ("se", False, 1),
    ],
)
@pytest.mark.parametrize("algorithm", ["astar", "dijkstra", "bidirectional", "jps"])
def test_known_costs(picture, diagonal, cost, algorithm):
    problem, rows = maze(picture), picture.split("/")
    for _ in range(2):
        result = solve(problem, algorithm=algorithm, diagonal=diagonal)
        assert result.cost == (None if cost is None else pytest.approx(cost))
        assert result.optimal == (cost is not None)
        check_against(grid_graph(rows, diagonal), problem.start, problem.goals, result)


@pytest.mark.parametrize(("picture", "cost"), [("s2..e/.....", 5), ("s9e/...", 4)])
def test_terrain(picture, cost):
    assert solve(maze(picture)).cost == cost
    assert not solve(maze(picture), algorithm="bfs").optimal
    with pytest.raises(InputError, match="terrain"):
        solve(maze(picture), algorithm="jps")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_on_one_maze(algorithm):
    assert solve(maze("s.x/..x/x.e"), algorithm=algorithm).cost == 4
    same = solve(maze("s.e"), (0, 1), (0, 1), algorithm=algorithm)
    assert (same.cost, same.path, same.moves) == (0, [(0, 1)], "")


@pytest.mark.parametrize(
    "options",
    [
        {"diagonal": True, "heuristic": "manhattan"},
        {"diagonal": True, "algorithm": "bfs"},
        {"weight": 1.5},
        {"algorithm": "greedy"},
        {"algorithm": "dfs"},
    ],
)
def test_optimal_is_claimed_only_where_guaranteed(options):
    assert not solve(maze("s../.../..e"), **options).optimal


def test_ties_break_toward_the_goal():
    empty = Maze.from_walls([[False] * 30] * 30, start=(0, 0), goal=(29, 29))
    assert (solve(empty).cost, solve(empty).expanded) == (58, 59)
    assert solve(empty, ties="nearest").expanded == 59
    assert solve(empty, ties="oldest").expanded == 900


def test_the_order_of_moves_chooses_among_equal_paths():
    square = maze("s./.e")
    assert solve(square, order="URDL", ties="oldest").moves == "RD"
    assert solve(square, order="DRUL", ties="oldest").moves == "DR"
    assert solve(maze("s./.e"), diagonal=True).moves == "3"


@pytest.mark.parametrize("seed", range(60))
def test_every_setting_against_networkx(seed):
    dice = random.Random(seed)
    terrain, diagonal = seed % 3 == 0, seed % 2 == 0
    rows = random_rows(dice, terrain, goals=dice.choice([1, 1, 3]))
    problem, graph = Maze.parse("\n".join(rows)), grid_graph(rows, diagonal)
    for algorithm in ALGORITHMS[: -1 if terrain else None]:
        for heuristic in HEURISTICS:
            result = solve(
                problem,
                algorithm=algorithm,
                heuristic=heuristic,
                diagonal=diagonal,
                weight=dice.choice([1, 1, 1, 0.5, 3]),
                ties=dice.choice(["newest", "oldest", "nearest"]),
                order="".join(dice.sample("URDL", 4)),
            )
            check_against(graph, problem.start, cells_of(rows, "e"), result)


@pytest.mark.parametrize("seed", range(24))
def test_jump_points_and_landmarks_match_dijkstra(seed):
    """On corridors, loops, caves and open ground wider than the longest jump."""
    dice = random.Random(seed)
    if seed % 3:
        style = dice.choice(["backtracker", "prim", "division", "caves"])
        rows = str(generate(21, 25, style=style, seed=seed, loops=dice.random() ** 2)).split("\n")
    else:
        rows = ["".join(dice.choices("x.", [1, 60], k=210)) for _ in range(4)]
        rows = rows if seed % 2 else ["".join(column) for column in zip(*rows, strict=True)]
    problem = Maze.from_walls([[mark == "x" for mark in row] for row in rows])
    for diagonal in (False, True):
        graph = grid_graph(rows, diagonal)
        for _ in range(8):
            start, *goals = dice.sample(sorted(graph), dice.choice([2, 2, 4]))
            for options in (
                {"algorithm": "jps"},
                {"heuristic": "landmarks"},
                {"algorithm": "jps", "heuristic": "landmarks"},
                {"algorithm": "jps", "weight": 4},
            ):
                result = solve(problem, start, goals, diagonal=diagonal, **options)
                assert result.optimal == (result.status == "solved" and "weight" not in options)
                check_against(graph, start, goals, result)


def test_landmarks_know_unconnected_regions_at_once():
    result = solve(maze("s..x.../...x..e"), heuristic="landmarks")
    assert (result.status, result.expanded) == ("no-path", 0)


def test_the_exact_heuristic_expands_only_the_path():
    result = solve(generate(31, 31, seed=1, loops=0.3), heuristic="exact")
    assert result.expanded == len(result.path)


def test_many_goals_give_the_nearest():
    dice = random.Random(1)
    rows = random_rows(dice, goals=1, most=30)
    graph = grid_graph(rows)
    problem = Maze.parse("\n".join(rows))
    for _ in range(20):
        start, *goals = dice.sample(sorted(graph), len(graph) // 8 + 2)
        plan = problem.plan(start, goals, Options())
        for row, column in graph:
            nearest = min(abs(row - r) + abs(column - c) for r, c in goals)
            assert plan.estimator.heuristic.estimate(problem.grid.node(row, column)) == nearest
        check_against(graph, start, goals, solve(problem, start, goals))


def test_giving_up():
    assert solve(maze(CLASSIC), max_expansions=7).status == "solved"
    result = solve(maze(CLASSIC), max_expansions=6)
    assert (result.status, result.expanded, result.path) == ("gave-up", 6, None)


@pytest.mark.parametrize("seed", range(40))
def test_the_fewest_walls_to_remove(seed):
    dice = random.Random(seed)
    rows = ["s" + "x" * 8, *("".join(dice.choices("xxx.", k=9)) for _ in range(6)), "xxxxxxxxe"]
    result = solve(Maze.parse("\n".join(rows)))
    anywhere = nx.grid_2d_graph(8, 9).to_directed()
    fewest = nx.shortest_path_length(
        anywhere, (0, 0), (7, 8), lambda _, to, __: rows[to[0]][to[1]] == "x"
    )
    cleared = [
        ["." if (r, c) in result.walls_to_remove else mark for c, mark in enumerate(row)]
        for r, row in enumerate(rows)
    ]
    assert len(result.walls_to_remove) == fewest > 2
    assert nx.has_path(grid_graph(cleared), (0, 0), (7, 8))
    reached = nx.descendants(grid_graph(rows), (0, 0)) | {(0, 0)}
    assert result.nearest in reached
    assert sum(result.nearest) == max(map(sum, reached))


def test_threads_share_a_maze():
    """Each waits for all the others at every node, so their searches truly overlap."""
    problem = generate(21, 21, seed=3, loops=0.2, terrain=True)
    goals = [(row, 19) for row in (9, 13, 17, 19)]
    expected = [solve(problem, goal=goal, heuristic="zero").path for goal in goals]
    together = Barrier(len(goals))

    def path_to(goal):
        calls = count()

        def in_step(cell):
            if next(calls) < 30:
                together.wait(20)
            return 0

        return solve(problem, goal=goal, heuristic=in_step).path

    with ThreadPoolExecutor(len(goals)) as pool:
        assert list(pool.map(path_to, goals)) == expected


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int64, float])
def test_from_an_array_of_any_layout(dtype):
    walls = np.array([[0, 1, 0], [0, 1, 0], [0, 0, 0], [1, 0, 1]], dtype)
    problem = Maze.from_walls(walls)
    assert solve(problem, np.array([0, 0]), (0, 2)).cost == 6
    assert solve(Maze.from_walls(walls.T), (0, 0), (2, 0)).cost == 6
    walls[2] = 1
    assert solve(problem, (0, 0), (0, 2)).cost == 6


@pytest.mark.parametrize(
    "options",
    [
        {"start": (0, 0)},
        {"start": (9, 1)},
        {"start": (-1, 1)},
        {"start": (1.0, 1)},
        {"goal": (1, 10**30)},
        {"goal": "e"},
        {"goal": []},
        {"algorithm": "b*"},
        {"heuristic": "table"},
        {"weight": math.nan},
        {"weight": -1},
        {"max_expansions": -1},
        {"ties": "first"},
        {"order": "UUDD"},
    ],
)
def test_bad_questions_raise_the_one_error(options):
    with pytest.raises(InputError):
        solve(maze(CLASSIC), **options)


@pytest.mark.parametrize("walls", [[], [[]], [[0], [0, 0]], [0, 1], ["x."], np.zeros(3), None])
def test_bad_walls_raise_the_one_error(walls):
    with pytest.raises(InputError):
        Maze.from_walls(walls)


def test_the_library_imports_neither_typer_nor_rich(tmp_path):
    code = (
        "import sys; from mazesolver import *; solve(Maze.parse('se')); solve(Puzzle.shuffled());"
        "assert issubclass(InputError, ValueError); assert not "
        "{'typer', 'rich', 'numpy'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=tmp_path)
