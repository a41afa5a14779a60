"""The traced steps, against A* as a textbook writes it."""

import random
import re

import pytest
from support import cells_of, command, command_json, grid_graph, job_for, lines, random_rows

from mazesolver import Graph, Maze


def textbook(successors, h, start, goal, ties):
    """Yields the node taken, the open list best first, and the closed set, for each step."""
    g, opened, closed, clock = {start: 0}, {start: 0}, set(), 0

    def rank(node):
        tie = {"newest": -opened[node], "oldest": opened[node], "nearest": (h(node), opened[node])}
        return g[node] + h(node), tie[ties]

    while opened:
        node = min(opened, key=rank)
        del opened[node]
        closed.add(node)
        for neighbour, cost in successors(node) if node != goal else []:
            if g[node] + cost < g.get(neighbour, float("inf")):
                g[neighbour], opened[neighbour] = g[node] + cost, (clock := clock + 1)
                closed.discard(neighbour)
        yield node, [(at, g[at]) for at in sorted(opened, key=rank)], set(closed)
        if node == goal:
            return


def assert_same_steps(job, expected, dice):
    result, state = job.finish(), job.plan.names.state
    steps = job.steps
    assert result.expanded == len(expected)
    assert result.peak_frontier == max(1, *(len(opened) for _, opened, _ in expected))
    for number in dice.sample(range(1, len(expected) + 1), len(expected)):  # in any order
        taken, opened, closed = expected[number - 1]
        assert state(steps.taken(number).node) == taken
        assert [(state(e.node), e.g) for e in steps.open_list(number, 999)] == opened
        assert job.trace.open_at(number) == len(opened)
        assert {state(e.node) for e in steps.closed_list(number, 999)} == closed
        assert job.trace.closed_at(number) == len(closed)


@pytest.mark.parametrize("ties", ["newest", "oldest", "nearest"])
@pytest.mark.parametrize("seed", range(12))
def test_mazes(seed, ties):
    dice = random.Random(seed)
    rows = random_rows(dice, terrain=seed % 2, most=10)
    graph, (start,), (goal,) = grid_graph(rows), cells_of(rows, "s"), cells_of(rows, "e")
    order = "".join(dice.sample("URDL", 4))
    ways = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}

    def successors(cell):
        near = [(cell[0] + ways[name][0], cell[1] + ways[name][1]) for name in order]
        return [(at, graph.edges[cell, at]["weight"]) for at in near if at in graph]

    def h(cell):
        return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])

    job = job_for(Maze.parse("\n".join(rows)), ties=ties, order=order, traced=True)
    assert_same_steps(job, list(textbook(successors, h, start, goal, ties)), dice)


@pytest.mark.parametrize("ties", ["newest", "oldest", "nearest"])
@pytest.mark.parametrize("seed", range(12))
def test_graphs_with_reopening(seed, ties):
    """Multiples of 1024 share a slot in the frontier, which makes it split equal priorities."""
    dice = random.Random(seed)
    unit = 1024 if seed % 2 else 1
    pairs = {tuple(dice.sample(range(30), 2)) for _ in range(110)} | {(0, 1), (29, 28)}
    edges = [(a, b, unit * dice.randint(0, 6)) for a, b in sorted(pairs)]
    h = {node: unit * dice.randint(0, 9) for node in range(30)} | {29: 99 * unit}
    graph = Graph.from_edges(edges, directed=True, estimates=h)
    job = job_for(graph, 0, 29, heuristic="table", ties=ties, traced=True)
    expected = textbook(lambda n: [(b, w) for a, b, w in edges if a == n], h.get, 0, 29, ties)
    assert_same_steps(job, list(expected), dice)


@pytest.mark.parametrize("algorithm", ["astar", "bfs", "greedy", "bidirectional", "jps"])
def test_json_and_the_table_list_every_expansion(algorithm):
    picture = lines("s..x./.x.../...xe")
    arguments = ("run", "-", "--explain", "--algorithm", algorithm)
    result = command_json(*arguments, stdin=picture)
    assert [step["step"] for step in result["trace"]] == [*range(1, result["expanded"] + 1)]
    assert result["trace"][0]["node"] == [0, 0]
    table = command(*arguments, "--final", stdin=picture).stdout.split("\n\n")[0].splitlines()[3:]
    assert [row.split()[1] for row in table] == [
        "({},{})".format(*step["node"]) for step in result["trace"]
    ]


def test_a_step_names_what_became_of_each_neighbour():
    step = command_json("run", "-", "--explain", stdin="s.e\n...")["trace"][1]
    assert step == {
        **{"step": 2, "node": [0, 1], "g": 1, "h": 1, "f": 2},
        "added": [
            {"node": [0, 2], "g": 2, "h": 0, "f": 2},
            {"node": [1, 1], "g": 2, "h": 2, "f": 4},
        ],
        **{"improved": [], "reopened": [], "skipped": [[0, 0]]},
    }


def test_json_marks_the_steps_that_are_taken_from_the_goal():
    trace = command_json("run", "-", "--explain", "--algorithm", "bidirectional", stdin="s....e")
    sides = {step["node"][1]: step.get("backward", False) for step in trace["trace"][:4]}
    assert sides == {0: False, 5: True, 1: False, 4: True}


def test_the_table_of_a_deepening_search_gives_each_bound():
    arguments = ("run", "-", "--explain", "--algorithm", "idastar")
    picture = lines("sx.e/.x.x/...x")
    bounds = [step["bound"] for step in command_json(*arguments, stdin=picture)["trace"]]
    table = command(*arguments, stdin=picture).stdout.split("\n\n")[0].splitlines()[3:]
    assert [int(row.split()[1]) for row in table] == bounds
    assert sorted(set(bounds)) == [3, 5, 7]


def test_a_tree_that_is_too_wide_for_the_page_numbers_its_outline():
    arguments = ("run", "-", "--algorithm", "bfs")
    picture = lines("......./" * 3 + "...s.../" + "......./" * 2 + "......e")
    outline = command(*arguments, "--tree", stdin=picture).stdout
    found = re.findall(r"\((\d),(\d)\)  g=(\d)  #(\d+)", outline)
    trace = command_json(*arguments, "--explain", stdin=picture)["trace"]
    assert {tuple(map(int, one)) for one in found} == {
        (*step["node"], step["g"], step["step"]) for step in trace
    }
