"""A wrong order or path is told its first wrong step, and the true reason."""

import pytest
from support import job_for, maze

from mazesolver import Graph
from mazesolver.checking.order import OrderChecker
from mazesolver.checking.path import PathChecker
from mazesolver.errors import option

EDGES = "S A 1\nS B 1\nA C 1\nB C 3\nC G 2\nS G 9\nX Y 1\n"
BFS, IDDFS = {"algorithm": "bfs"}, {"algorithm": "iddfs"}
DIJKSTRA = {"algorithm": "dijkstra"}
BY_NAME = DIJKSTRA | {"ties": "name"}
GOES_ON = "but the answer goes on"


@pytest.fixture
def check_order(write):
    def check(answer, goal="G", **options):
        job = job_for(Graph.load(write(EDGES, "edges.txt")), "S", goal, traced=True, **options)
        return OrderChecker(job).check(answer)

    return check


@pytest.mark.parametrize(
    ("options", "answer", "step", "why"),
    [
        (BY_NAME, "A", 1, "the search begins with S, not A"),
        (IDDFS, "S A", 2, "the search begins again with S, not A"),
        (
            BY_NAME,
            "S A B A",
            4,
            "A was taken already, at step 2; Dijkstra takes C, the lowest g = 2",
        ),
        (
            BFS,
            "S C",
            2,
            "C is not on the open list yet; BFS takes A or B or G, the shallowest, at depth 1",
        ),
        (BY_NAME, "S B", 2, "B ties with A, and the rule for ties (name) puts A first"),
        (BY_NAME, "S A C", 3, "C was taken at g = 2, but Dijkstra takes B, the lowest g = 1"),
        (BY_NAME, "S A B C G S", 6, f"the search ends at the goal after step 5, {GOES_ON}"),
        (
            DIJKSTRA | {"goal": "X"},
            "S A B C G X",
            6,
            f"the search ends with nothing left after step 5, {GOES_ON}",
        ),
        (
            BY_NAME | {"max_expansions": 2},
            "S A B",
            3,
            f"the search ends at its limit after step 2, {GOES_ON}",
        ),
        (IDDFS, "S", 2, "the answer stops early: S is taken next"),
    ],
)
def test_the_reason_that_an_order_is_wrong(check_order, options, answer, step, why):
    assert check_order(answer, **options) == (False, step, why)


@pytest.mark.parametrize(
    ("options", "answer", "other"),
    [
        (BY_NAME, "S B A C G", "another way of breaking ties"),
        (BY_NAME, "S G", "BFS"),
        (BFS, "S B A C G", "Dijkstra"),
        (DIJKSTRA | {"goal": "C"}, "S A C", "DFS"),
        (DIJKSTRA | {"goal": "C"}, "S A B S S C", option("repeats", "tree")),
    ],
)
def test_an_order_that_is_right_for_another_search(check_order, options, answer, other):
    assert check_order(answer, **options).why.endswith(f"; this order is right for {other}")


@pytest.mark.parametrize("answer", ["S A", "S A C"])
def test_a_goal_that_is_tested_early_may_end_the_order_or_not(check_order, answer):
    assert check_order(answer, goal="C", goal_test="generated", **BFS).right


@pytest.mark.parametrize(
    ("picture", "answer", "step", "why"),
    [
        ("s.x/..e", "(0,1) (1,1) (1,2)", 1, "impossible: it begins at (0,1), not at (0,0)"),
        ("s.x/..e", "RR", 2, "impossible: (0,2) is a wall"),
        ("s.x/..e", "DRD", 3, "impossible: the move from (1,1) goes off the edge"),
        ("s.x/..e", "DR", 3, "it stops at (1,1), which is not a goal"),
        ("s.x/.5e", "no path", 1, "there is one, of cost 7"),
        ("s.x/.xe", "none", None, "there is no path"),
    ],
)
def test_the_verdict_on_a_path(picture, answer, step, why):
    assert PathChecker(job_for(maze(picture))).check(answer) == (step is None, step, why)
