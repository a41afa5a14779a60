"""Every algorithm, heuristic and rule, on all tiny inputs and many small ones, against networkx."""

import random
from itertools import permutations, product

import networkx as nx
import numpy as np
import pytest
from support import check_against, cost_graph, grid_graph, some

from mazesolver import Graph, InputError, Maze, distances, generate, solve
from mazesolver.build import COMPILED
from mazesolver.maze.heuristics import HEURISTICS

UNINFORMED = ["dijkstra", "bfs", "dfs", "bidirectional", "iddfs"]
INFORMED = ["astar", "greedy", "jps", "idastar"]
METHODS = [*product(UNINFORMED, [None]), *product(INFORMED, HEURISTICS)]


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("shape", [(1, 5), (5, 1), (2, 4), (4, 2), (3, 3)])
def test_all_tiny_grids_between_all_pairs(shape, diagonal):
    """jps runs on every pair; the other methods take turns."""
    turn, patterns = 0, list(product("x.", repeat=shape[0] * shape[1]))
    for cells in patterns[:: 1 if COMPILED else 13]:
        rows = np.array(cells).reshape(shape)
        maze, graph = Maze.from_walls(rows == "x"), grid_graph(rows.tolist(), diagonal)
        for start, goal in permutations(graph, 2):
            turn += 1
            for algorithm, heuristic in (("jps", None), METHODS[turn % len(METHODS)]):
                result = solve(
                    maze, start, goal, algorithm=algorithm, heuristic=heuristic, diagonal=diagonal
                )
                check_against(graph, start, [goal], result)


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("shape", [(3, 4), (4, 3)])
def test_distances_on_all_tiny_grids(shape, diagonal):
    for cells in list(product("x.", repeat=12))[:: 1 if COMPILED else 13]:
        rows = np.array(cells).reshape(shape)
        maze, graph = Maze.from_walls(rows == "x"), grid_graph(rows.tolist(), diagonal)
        for source, costs in nx.all_pairs_dijkstra_path_length(graph):
            found = distances(maze, source, diagonal=diagonal)
            assert np.isfinite(found).sum() == len(costs)
            assert max(abs(found[cell] - cost) for cell, cost in costs.items()) < 1e-8


@pytest.mark.parametrize("seed", some(36))
def test_jumps_and_floods_longer_than_a_word_or_a_sweep(seed):
    dice, diagonal = random.Random(seed), seed % 2 == 1
    shape = dice.choice([(3, 200), (200, 3), (70, 75), (9, 2100)])
    walls = np.random.default_rng(seed).random(shape) < dice.choice([0, 0.002, 0.02, 0.1, 0.3])
    maze, graph = Maze.from_walls(walls), grid_graph(np.where(walls, "x", ".").tolist(), diagonal)
    floor = sorted(graph)
    sources = [floor[0], *dice.sample(floor, seed % 3)]
    expected = np.full(shape, np.inf)
    for cell, cost in nx.multi_source_dijkstra_path_length(graph, set(sources)).items():
        expected[cell] = cost
    np.testing.assert_allclose(distances(maze, sources, diagonal=diagonal), expected, rtol=1e-8)
    near = distances(maze, sources, limit=5, diagonal=diagonal)
    np.testing.assert_allclose(near, np.where(expected <= 5, expected, np.inf), rtol=1e-8)
    assert np.isinf(distances(maze, [], limit=5)).all()
    for start in [floor[-1], *dice.sample(floor, 40)]:
        result = solve(maze, start, sources, algorithm="jps", diagonal=diagonal)
        assert (result.cost if result else np.inf) == pytest.approx(expected[start])
        if result:
            assert nx.path_weight(graph, result.path, "weight") == pytest.approx(result.cost)


@pytest.mark.parametrize("turns", range(4))
def test_a_jump_of_every_length_finds_a_side_door(turns):
    for length in range(2, 125):
        cells = np.zeros((4, 130), int)
        cells[2:] = -1
        cells[1, 0], cells[2, length], cells[3, length] = 1, 0, 2
        cells = np.rot90(cells, turns)
        ends = [tuple(np.argwhere(cells == mark)[0].tolist()) for mark in (1, 2)]
        result = solve(Maze.from_walls(cells < 0), *ends, algorithm="jps", diagonal=True)
        assert result.cost == length + 2


@pytest.mark.parametrize("columns", [1, 2, 62, 63, 64, 130])
def test_a_limit_keeps_its_outermost_rows(columns):
    maze = Maze.from_walls(np.zeros((70, columns), bool))
    for row, column in product(range(70), {0, columns - 1}):
        steps = np.add.outer(abs(np.arange(70) - row), abs(np.arange(columns) - column))
        for limit in (2, 999) if row == 0 else (2,):
            expected = np.where(steps <= limit, steps, np.inf)
            assert np.array_equal(distances(maze, (row, column), limit=limit), expected)


@pytest.mark.parametrize("diagonal", [False, True])
def test_jumps_round_a_ring_with_no_way_out(diagonal):
    maze = Maze.parse("....x.\n.xx.x.\n....x.\nmazesolver 2")
    ring = [*grid_graph(["....", ".xx.", "...."])]
    for start in ring:
        assert not solve(maze, start, (0, 5), algorithm="jps", diagonal=diagonal)
        costs = [solve(maze, start, end, algorithm="jps", diagonal=diagonal).cost for end in ring]
        assert sorted(costs) == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]


@pytest.mark.parametrize("width", range(3, 14))
def test_narrow_perfect_mazes_of_each_width(width):
    for seed, diagonal in product(some(10), (False, True)):
        dice = random.Random(seed)
        rows = str(generate(*dice.sample([width, 15], 2), seed=seed)).split("\n")
        maze, graph = Maze.parse("\n".join(rows)), grid_graph(rows, diagonal)
        for method in [("jps", None)] * 25 + METHODS:
            start, goal = dice.sample(sorted(graph), 2)
            result = solve(
                maze, start, goal, algorithm=method[0], heuristic=method[1], diagonal=diagonal
            )
            check_against(graph, start, [goal], result)


@pytest.mark.parametrize("corners", [None, "never", "one", "always"])
@pytest.mark.parametrize("seed", some(40))
def test_cost_grids_under_every_diagonal_rule(seed, corners):
    dice, noise = random.Random(seed), np.random.default_rng(seed)
    shape = dice.randint(2, 9), dice.randint(2, 9)
    kinds = [
        np.ones(shape),
        np.full(shape, 0.3),
        noise.integers(1, 40, shape),
        10 ** noise.uniform(-3, 3, shape),
    ]
    costs = np.where(
        noise.random(shape) < 0.25, dice.choice([0, -1, np.inf, np.nan]), kinds[seed % 4]
    )
    costs[0, 0] = costs[-1, -1] = kinds[seed % 4][0, 0]
    floor = {at: cost for at, cost in np.ndenumerate(costs) if 0 < cost < np.inf}
    slant = dice.choice([1, 1.2, 2**0.5, 1.9, 2])
    rules = {"corners": corners, "diagonal_cost": slant} if corners else {}
    maze, graph = Maze.from_costs(costs), cost_graph(floor, corners, slant)
    start, *goals = dice.sample(sorted(graph), min(dice.choice([2, 2, 4]), len(graph)))
    assert solve(maze, start, start, **rules).optimal
    for algorithm, heuristic in METHODS:
        options = {"algorithm": algorithm, "heuristic": heuristic, "max_expansions": 3000}
        try:
            result = solve(maze, start, goals, **options, **rules)
        except InputError:
            assert algorithm == "jps"
            continue
        if result.status != "gave-up" or not algorithm.startswith("id"):
            check_against(graph, start, goals, result)

    limit = dice.choice([None, 3.01 * float(np.median([*floor.values()]))])
    expected = np.full(shape, np.inf)
    for cell, cost in nx.multi_source_dijkstra_path_length(graph, set(goals), limit).items():
        expected[cell] = cost
    np.testing.assert_allclose(distances(maze, goals, limit=limit, **rules), expected, rtol=1e-8)


@pytest.mark.parametrize("seed", some(200))
def test_weights_across_the_whole_range(seed):
    dice = random.Random(seed)
    scales = dice.sample([0, 5e-324, 1e-300, 1e-9, 0.1, 1, 1, 7e8, 1e18, 1e149], 3)
    pairs = {tuple(dice.sample(range(9), 2)) for _ in range(18)} | {(0, 1), (7, 8)}
    oracle = nx.DiGraph() if seed % 2 else nx.Graph()
    oracle.add_weighted_edges_from(
        (*pair, dice.choice(scales) * dice.randint(1, 9)) for pair in pairs
    )
    places = {node: (dice.random(), dice.random() * dice.choice([1, 1e9])) for node in oracle}
    graph = Graph.from_networkx(oracle, positions=places)
    for algorithm in ("astar", "bidirectional", "idastar", "greedy", "bfs", "dfs"):
        for heuristic in (None, "zero", "euclidean", "chebyshev", "exact", "landmarks"):
            result = solve(graph, 0, 8, algorithm=algorithm, heuristic=heuristic)
            check_against(oracle, 0, [8], result)


@pytest.mark.parametrize("seed", some(60))
def test_optimal_stays_honest_under_every_mix_of_rules(seed):
    dice = random.Random(seed)
    oracle = nx.gnm_random_graph(7, 15, seed, directed=True)
    for edge in oracle.edges:
        oracle.edges[edge]["weight"] = dice.randint(1, 9 if seed % 4 else 1)
    true = nx.shortest_path_length(oracle, target=6, weight="weight")
    h = {node: dice.randint(0, true.get(node, 9) + 2 * (seed % 3 == 0)) for node in oracle}
    graph = Graph.from_networkx(oracle, estimates=h)
    hops = nx.shortest_path_length(oracle, target=6).get(0, 99)
    for algorithm, repeats, goal_test, limit in product(
        ["astar", "dijkstra", "bfs", "dfs", "greedy", "iddfs", "idastar"],
        ["skip", "update", "reopen", "acyclic", "tree"],
        ["taken", "generated"],
        [None, 1, 2, 3],
    ):
        rules = {"repeats": repeats, "goal_test": goal_test, "depth_limit": limit}
        ties = dice.choice(["newest", "oldest", "nearest", "name"])
        result = solve(
            graph,
            0,
            6,
            algorithm=algorithm,
            heuristic="table",
            ties=ties,
            max_expansions=300,
            **rules,
        )
        if result.status != "gave-up":
            check_against(oracle, 0, [6], result)
            assert (result.steps or 0) <= (limit or 999)
            if result and algorithm == "bfs":
                assert result.steps == hops
        elif result.expanded < 300:
            assert hops > limit
