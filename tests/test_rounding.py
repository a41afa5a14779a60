"""Costs add up as they do on paper: decimals exactly, and whole numbers with no slack."""

import random
from fractions import Fraction
from itertools import permutations, product

import networkx as nx
import numpy as np
import pytest
from support import command, command_json, some

from mazesolver import Graph, Maze, StateSpace, distances, solve

ALGORITHMS = ["astar", "dijkstra", "idastar", "bidirectional"]
HUGE = 10**13


def working(result, unit):
    """Each step's node, g and f in whole units, if they are exactly that."""

    def units(number):
        return Fraction(str(number)) / unit

    steps = [(step.node, units(step.g), units(step.f)) for step in result.trace]
    return steps, result.cost and units(result.cost)


@pytest.mark.parametrize("unit", ["0.1", "0.01", "0.7", "1234.567"])
@pytest.mark.parametrize("seed", some(30))
def test_a_graph_in_decimals_is_searched_like_the_same_in_whole_numbers(seed, unit):
    dice, unit = random.Random(seed), Fraction(unit)
    edges = [(*pair, dice.randint(1, 4)) for pair in permutations("SABCDEG", 2)]
    edges = [*dice.sample(edges, 16), ("S", "G", 19)]
    h = {name: dice.randint(0, 3) for name in "SABCDE"}

    def searches(scale):
        scaled = [(one, other, float(weight * scale)) for one, other, weight in edges]
        table = {name: float(value * scale) for name, value in h.items()}
        graph = Graph.from_edges(scaled, directed=True, estimates=table)
        for algorithm, ties in product(ALGORITHMS, ("name", "oldest", "newest")):
            rules = {"algorithm": algorithm, "ties": ties, "trace": True}
            yield working(solve(graph, "S", "G", heuristic="table", **rules), scale)
        space = StateSpace("S", lambda at: [e[1:] for e in scaled if e[0] == at], "G".__eq__)
        yield working(solve(space, heuristic=lambda at: table.get(at, 0), trace=True), scale)

    assert [*searches(unit)] == [*searches(1)]


@pytest.mark.parametrize("rules", [{}, {"diagonal_cost": 1.4}, {"weight": 1.1}])
@pytest.mark.parametrize("seed", some(20))
def test_a_maze_in_tenths_is_searched_like_the_same_in_whole_numbers(seed, rules):
    costs = np.random.default_rng(seed).integers(1, 4, (6, 7))
    tenths, whole = (
        solve(Maze.from_costs(table), (0, 0), (5, 6), ties="name", trace=True, **rules)
        for table in (costs / 10, costs * 10)
    )
    assert working(tenths, Fraction(1, 10)) == working(whole, 10)


def test_five_diagonals_of_one_point_four_cost_seven():
    field = distances(Maze.from_walls(np.zeros((8, 8))), (0, 0), diagonal_cost=1.4, limit=7)
    assert field[5, 5] == field[0, 7] == 7


@pytest.mark.parametrize("cheapest", [0.7, 0.1, 1 / 3, 1e-7, 12345.678])
def test_the_default_heuristic_is_trusted_at_any_cost(cheapest):
    maze = Maze.from_costs([[1e6, cheapest], [cheapest, 1e6]])
    for rules in ({}, {"diagonal": True}, {"diagonal_cost": 1.3}):
        assert solve(maze, (0, 0), (1, 1), **rules).optimal


@pytest.mark.parametrize("size", [HUGE, 100 * HUGE])
def test_huge_whole_numbers_that_differ_by_one_are_not_equal(write, size):
    graph = write(f"S -> A 1\nA -> G {size}\nS -> G {size + 2}\nS -> B {size + 1}\nB -> G 9\n")
    question = ("graph", graph, "--start", "S", "--goal", "G")
    assert command(*question, "--check-path", "S,G").returncode == 1
    assert command(*question, "--check-path", "S,A,G").returncode == 0
    write(f"S -> A {size}\nS -> B {size + 1}\nA -> G 5\nB -> G 5\n")
    assert command_json(*question, "--check-order", "S,B,A,G")["checks"][0]["step"] == 2
    edges = [("S", "A", 1), ("A", "G", size), ("S", "G", size + 2)]
    assert solve(Graph.from_edges(edges, estimates={"A": size + 2}), "S", "G").cost == size + 1
    assert np.isinf(distances(Maze.from_costs([[1, size, 1]]), (0, 0), limit=size)[0, 2])


@pytest.mark.parametrize("seed", range(10))
def test_true_distances_that_were_summed_elsewhere_are_admissible(seed):
    oracle, dice = nx.grid_2d_graph(9, 9), random.Random(seed)
    nx.set_edge_attributes(oracle, {edge: dice.random() for edge in oracle.edges}, "weight")
    paths = nx.shortest_path(oracle, target=(8, 8), weight="weight")
    table = {node: nx.path_weight(oracle, path, "weight") for node, path in paths.items()}
    result = solve(Graph.from_networkx(oracle, estimates=table), (0, 0), (8, 8))
    assert (result.heuristic, result.optimal) == ("table", True)


def test_a_limit_of_whole_diagonals_takes_them_in():
    maze = Maze.from_walls(np.zeros((9, 9)))
    for steps in range(1, 8):
        field = distances(maze, (0, 0), diagonal=True, limit=steps * 2**0.5)
        assert np.isfinite(field.diagonal()).sum() == steps + 1


def test_typed_numbers_are_shown_in_full_and_others_rounded(write, tmp_path):
    graph = write("S -> A 1.00001\nA -> G 1.000031\nS -> G 9000000000000001\nh(A) = 0.125\n")
    question = ("graph", graph, "--start", "S", "--goal", "G")
    printed = command(*question, "--explain", "--export", tmp_path / "g.svg").stdout
    assert all(words in printed for words in ("A=1.12501 G=9000000000000001", "cost 2.000041 "))
    assert ">h=0.125<" in (tmp_path / "g.svg").read_text()
    assert "cost 1.4142 " in command("run", "-", "--diagonal", stdin="s.\n.e").stdout


def test_a_right_formula_is_trusted_on_long_paths_and_with_any_diagonal():
    corridor = Maze.from_costs(np.full((1, 2000), 1 / 3))
    assert solve(corridor, (0, 0), (0, 1999), heuristic="1*manhattan").optimal
    rules = {"diagonal_cost": 4 / 3, "heuristic": "max(dx,dy)+min(dx,dy)/3"}
    assert solve(Maze.from_walls(np.zeros((9, 9))), (0, 0), (8, 8), **rules).optimal


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_decimal_coordinates_break_no_tie(algorithm):
    grid = nx.grid_2d_graph(4, 4)

    def expanded(unit):
        edges = [(*edge, 1 / unit) for edge in grid.edges]
        places = {(x, y): ((50 + x) / unit, (y - 72) / unit) for x, y in grid}
        graph = Graph.from_edges(edges, positions=places)
        return solve(graph, (0, 0), (3, 3), algorithm=algorithm).expanded

    assert expanded(10) == expanded(1) == 7


def test_estimates_that_are_equal_on_paper_are_equally_near():
    diamond = Graph.from_edges([("s", "a"), ("s", "b"), ("a", "g"), ("b", "g")])
    estimates = {"s": 0, "a": 0.1 + 0.2, "b": 0.3, "g": 0}
    result = solve(diamond, "s", "g", heuristic=estimates.get, ties="nearest")
    assert result.path == ["s", "a", "g"]
