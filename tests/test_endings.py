"""What is printed when a search or a race ends with less than a shortest path."""

import pytest
from read_screen import table
from read_svg import Page
from support import MAZES, assert_refused, command, command_json, job_for, lines, maze

from mazesolver import Maze, solve
from mazesolver.view.race_table import race_table
from mazesolver.view.summary import summary

ROOM = lines("s.../..../...e")
SHUT = lines("s.x.e/..x..")


def test_a_blocked_maze_shows_what_was_reached_and_the_wall_to_remove():
    assert command("run", "-", stdin=SHUT).stdout.splitlines()[:3] == [
        "s?!.e",
        "oox..",
        "Reached 4 cells; nearest the goal (?) is (0,1)."
        " Removing 1 wall (!) would open a path: (0,2)",
    ]


@pytest.mark.parametrize(("walls", "more"), [(6, ""), (7, " ...")])
def test_six_walls_are_named_at_most(walls, more):
    named = " ".join(f"(0,{column})" for column in range(1, 7))
    text = command("run", "-", stdin=f"s{'x' * walls}e").stdout
    assert f"Removing {walls} walls (!) would open a path: {named}{more}\n" in text


@pytest.mark.parametrize(
    ("options", "way_out"),
    [
        ("--algorithm dfs --depth-limit 2", "Raise --depth-limit to look farther."),
        ("--max-expansions 2", "Raise --max-expansions, or try A* with --weight 2 for a quick,"),
        ("--max-expansions 2 --weight 3", "Raise --max-expansions, or try A* with --weight 6 for"),
        (
            "--max-expansions 2 --algorithm bfs --repeats tree",
            "Raise --max-expansions, or try BFS with --repeats skip.",
        ),
    ],
)
def test_the_way_out_at_a_limit(options, way_out):
    done = command("run", "-", *options.split(), stdin=ROOM)
    *_, advice, result = done.stdout.splitlines()
    assert advice.startswith(way_out)
    assert (done.returncode, result.split(" (")[0]) == (3, "standard input: gave up")


def test_the_way_out_at_limits_that_the_user_did_not_set():
    job = job_for(maze(ROOM))
    job.limit = 2
    assert summary("room", job)[0].plain.startswith("It stops at 2 expansions. Raise ")
    job.finish().stopped_by = "memory"
    assert summary("room", job)[0].plain.startswith("It grew too large. Try A* with ")


@pytest.mark.parametrize(
    ("picture", "options", "cells"),
    [
        (ROOM, "greedy", ["5", "0% over"]),
        (SHUT, "astar", ["-", "no path"]),
        (ROOM, "astar --max-expansions 2", ["-", "gave up"]),
    ],
)
def test_the_standing_of_a_search_in_a_race(picture, options, cells):
    text = command("compare", "-", *options.split(), stdin=picture).stdout
    assert table(text, "Search", 1)[1][1:3] == cells


def test_the_standing_is_unknown_without_a_best_cost():
    job = job_for(maze(ROOM), algorithm="greedy")
    assert "unknown" in list(race_table([job], None))[-1].plain


def test_an_exported_race_has_a_caption_for_each_search(tmp_path):
    trap, figure = MAZES / "greedy-trap.txt", tmp_path / "race.svg"
    command("compare", trap, "dijkstra", "greedy", "--export", figure)
    texts = [text.text for text in Page(figure.read_text(encoding="utf-8")).texts]
    for name, algorithm in [("Dijkstra", "dijkstra"), ("greedy with manhattan", "greedy")]:
        result = solve(Maze.load(trap), algorithm=algorithm)
        assert f"{name}: {result.expanded} expanded, cost {result.cost}" in texts


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("--graph --wall x", "--wall is for mazes"),
        ("--puzzle --start 0,0", "--start is for mazes"),
        ("--undirected", "--directed is for --graph"),
        ("--graph --seed 0", "--seed is for --puzzle"),
        ("--graph --puzzle", "not both"),
        ("--graph --diagonal", "for mazes only"),
        ("astar:zero:zero", "ALGORITHM:HEURISTIC:WEIGHT"),
    ],
)
def test_a_race_refuses_what_is_not_for_its_input(arguments, why):
    assert_refused(command("compare", "-", *arguments.split(), stdin=ROOM), why)


def test_a_search_in_a_race_takes_the_shared_weight_unless_it_names_its_own():
    rooms = MAZES / "rooms.txt"
    raced = command_json("compare", rooms, "astar", "astar:.5", "astar:1.25", "--weight", 3)
    alone = [solve(Maze.load(rooms), weight=weight).expanded for weight in (3, 0.5, 1.25)]
    assert len(set(alone)) == 3
    assert [one["expanded"] for one in raced] == alone


def test_json_has_the_bound_and_what_is_over_it():
    asked = "run", "-", "--algorithm", "idastar", "--explain"
    trace = command_json(*asked, stdin=lines("s.x/..e"))["trace"]
    assert [step["bound"] for step in trace] == [3] * 4
    over = [{"node": [1, 0], "g": 3, "h": 2, "f": 5}]
    assert [step["over_bound"] for step in trace] == [[], [], over, []]


def test_json_has_null_for_an_infinite_estimate():
    asked = "graph", "-", "--directed", "--start", "S", "--goal", "G", "--heuristic", "exact"
    first, *_ = command_json(*asked, "--explain", stdin="S A 1\nS G 2\n")["trace"]
    assert {"node": "A", "g": 1, "h": None, "f": None} in first["added"]


@pytest.mark.parametrize(("length", "status"), [(1, 3), (2, 1)])
def test_a_scenario_gives_up_if_a_query_does_unless_another_disagrees(length, status, write):
    write("type octile\nheight 1\nwidth 9\nmap\n.........", "row.map")
    rows = f"version 1\n0 row.map 9 1 0 0 8 0 8\n0 row.map 9 1 0 0 1 0 {length}\n"
    asked = "scenario", write(rows, "row.map.scen"), "--algorithm", "astar"
    done = command(*asked, "--max-expansions", 3)
    assert done.returncode == status
    assert f"2 queries, {length - 1} disagree, 1 gave up" in done.stdout
