"""The figures in a table of legs and in a race are those of the searches."""

import re
from itertools import accumulate, pairwise

import pytest
from read_screen import Player, table
from replay import random_exam
from support import MAZES, command, command_json
from terminal import RIGHT

from mazesolver import Maze, solve

TRAP = MAZES / "greedy-trap.txt"
RACERS = {"A* with manhattan": "astar", "Dijkstra": "dijkstra", "greedy with manhattan": "greedy"}


@pytest.fixture(scope="module")
def results():
    return {name: solve(Maze.load(TRAP), algorithm=one) for name, one in RACERS.items()}


@pytest.mark.parametrize("directed", [True, False])
def test_the_table_of_legs(directed, write):
    exam = random_exam(6, directed)
    result, weights = exam.solve(), {exam.ends(a, b): weight for a, b, weight in exam.edges}
    legs = list(pairwise(result.path))
    costs = [weights[exam.ends(*leg)] for leg in legs]
    assert len(legs) > 1
    text = command("graph", *exam.arguments(write)).stdout
    heading, *rows = table(text, "Leg", len(legs))
    assert heading == ["Leg", "From", "To", "Cost", "Total"]
    for at, total in enumerate(accumulate(costs)):
        assert rows[at] == [str(at + 1), *legs[at], str(costs[at]), str(total)]
    assert f"cost {sum(costs)} in {len(legs)} legs" in text


def test_the_table_of_a_race(results):
    text = command("compare", TRAP).stdout
    heading, *rows = table(text, "Search", len(results))
    assert heading[:6] == ["Search", "Cost", "Optimal?", "Expanded", "Generated", "Peak open"]
    for row, (name, one) in zip(rows, results.items(), strict=True):
        excess = 100 * (one.cost / results["Dijkstra"].cost - 1)
        verdict = f"{excess:.1f}% over" if excess else "optimal"
        figures = name, one.cost, verdict, one.expanded, one.generated, one.peak_frontier
        assert row[:6] == list(map(str, figures))


def test_each_caption_of_a_race_counts_its_own_search(results):
    first, second, last = sorted(result.expanded for result in results.values())
    with Player("compare", TRAP, "--paused", size=(150, 24)) as player:
        player.showing("^step 0 ")
        for before, step in pairwise([0, first - 1, first, second + 1, last]):
            screen = player.showing(f"^step {step} ", RIGHT * (step - before))
            for name, result in results.items():
                caption = screen.one(rf"{re.escape(name)}  (\d+) expanded(?:, cost (\d+))?")[2]
                cost = str(result.cost) if step >= result.expanded else None
                assert caption.groups() == (str(min(step, result.expanded)), cost)


def test_only_an_optimal_search_claims_the_nearest_goal():
    assert "to the nearest of 2 goals" in command("run", "-", stdin="e.s..e").stdout
    assert "to one of 2 goals" in command("run", "-", "--algorithm", "dfs", stdin="e.s..e").stdout


@pytest.mark.parametrize(("picture", "status"), [("e...s......", 3), ("ex..s......", 1)])
def test_a_race_gives_up_if_any_search_does_unless_one_finds_no_path(picture, status):
    raced = (
        ("compare", "-", "astar", "bfs") if status == 3 else ("compare", "-", "astar:exact", "bfs")
    )
    assert command(*raced, "--max-expansions", 5, stdin=picture).returncode == status


def test_a_search_in_a_race_takes_the_shared_heuristic_unless_it_names_its_own():
    raced = ("compare", "-", "astar", "greedy:zero", "--heuristic", "euclidean")
    assert [one["heuristic"] for one in command_json(*raced, stdin="s.e")] == ["euclidean", "zero"]
