"""Iterative deepening and IDA* end, on problems with very many ways to each node."""

import random

import networkx as nx
import numpy as np
import pytest
from support import cells_of, check_against, command, cost_graph, lines, some

from mazesolver import Graph, Maze, StateSpace, solve

OPEN_FLOOR = lines("s" + "." * 9 + ("/" + "." * 10) * 8 + "/" + "." * 9 + "e")
WALLED_OFF = lines("s....." + "/......" * 3 + "/....xx/....xe")


@pytest.mark.parametrize("algorithm", ["iddfs", "idastar"])
def test_open_floor_and_a_goal_that_is_walled_off(algorithm):
    assert solve(Maze.parse(OPEN_FLOOR), algorithm=algorithm).cost == 18
    for diagonal in (False, True):
        result = solve(Maze.parse(WALLED_OFF), algorithm=algorithm, diagonal=diagonal)
        assert result.status == "no-path"


@pytest.mark.parametrize("seed", some(120))
def test_grids_of_a_size_for_paper(seed):
    dice = random.Random(seed)
    side, floors = dice.randint(5, 20), dice.choice([".", "....2359"])
    marks = ["x" if dice.random() < 0.25 else dice.choice(floors) for _ in range(side * side - 2)]
    text = "".join(["s", *marks, "e"])
    rows = [text[at : at + side] for at in range(0, len(text), side)]
    costs = {
        cell: int(mark) if mark.isdigit() else 1
        for mark in ".se2359"
        for cell in cells_of(rows, mark)
    }
    corners = dice.choice([None, "never", "always"])
    maze, oracle = Maze.parse("\n".join(rows), lines="1-"), cost_graph(costs, corners)
    cheapest, fewest = (solve(maze, algorithm=one, corners=corners) for one in ("idastar", "iddfs"))
    for result in (cheapest, fewest):
        check_against(oracle, maze.start, maze.goals, result)
    if cheapest:
        assert cheapest.optimal
        assert fewest.steps == nx.shortest_path_length(oracle, maze.start, maze.goals[0])


def test_a_grid_as_a_graph_or_as_states():
    grid = nx.grid_2d_graph(10, 10)
    space = StateSpace((0, 0), lambda cell: [(near, 1) for near in grid[cell]], (9, 9).__eq__)
    assert solve(space, algorithm="iddfs").cost == 18
    assert solve(Graph.from_networkx(grid), (0, 0), (9, 9), algorithm="iddfs").cost == 18


def test_a_short_search_keeps_the_textbook_rule_and_a_long_one_says_that_it_does_not():
    small = Maze.parse("s..\n...\n..e")
    usual, acyclic = (solve(small, algorithm="iddfs", repeats=rule) for rule in (None, "acyclic"))
    assert (usual.expanded, usual.notes) == (acyclic.expanded, ())
    assert "repeats='reopen'" in solve(Maze.parse(OPEN_FLOOR), algorithm="iddfs").notes[0]


@pytest.mark.parametrize(
    ("algorithm", "label", "hopeless", "better"),
    [
        ("iddfs", "IDDFS", "acyclic", "reopen"),
        ("idastar", "IDA*", "tree", "reopen"),
        ("dfs", "DFS", "tree", "update"),
        ("bfs", "BFS", "tree", "skip"),
    ],
)
def test_a_hopeless_rule_names_one_under_which_the_same_algorithm_ends(
    algorithm, label, hopeless, better
):
    asked = ("run", "-", "--algorithm", algorithm, "--max-expansions", 2000, "--repeats")
    done = command(*asked, hopeless, stdin=WALLED_OFF)
    assert done.returncode == 3
    assert f"{label} with --repeats {better}" in done.stdout
    assert command(*asked, better, stdin=WALLED_OFF).returncode == 1


@pytest.mark.parametrize("seed", some(200))
def test_tracing_does_not_change_a_search_that_remembers(seed):
    maze = Maze.from_costs(np.random.default_rng(seed).integers(1, 6, (6, 6)))
    rules = {"algorithm": "idastar", "repeats": "reopen"}
    plain, traced = (solve(maze, (0, 0), (5, 5), trace=trace, **rules) for trace in (False, True))
    assert (plain.expanded, plain.path) == (traced.expanded, traced.path)


def test_a_short_search_runs_only_once():
    asked = []
    space = StateSpace(1, lambda n: asked.append(n) or [(n + 1, 1), (2 * n, 1)], (21).__eq__)
    expanded = solve(space, algorithm="iddfs").expanded
    assert expanded - 1 <= len(asked) < 1.1 * expanded


def test_a_depth_limit_is_named_only_where_it_is_the_cause():
    maze = Maze.parse(WALLED_OFF)
    assert solve(maze, algorithm="idastar", depth_limit=1000).status == "no-path"
    stopped = solve(maze, algorithm="idastar", depth_limit=30, max_expansions=20_000)
    assert "depth_limit" in stopped.notes[0]
