import os
import random
from collections import Counter
from functools import cache
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from support import assert_refused, command, command_json, needs_speed, read_tsv

from mazesolver import InputError, Puzzle, solve
from mazesolver.build import COMPILED
from mazesolver.puzzle import course as puzzle_course
from mazesolver.search.options import Options

ADMISSIBLE = ["zero", "misplaced", "manhattan", "linear-conflict", "patterns"]
SPIRAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)


def slides(board, columns):
    blank = board.index(0)
    for cell in (blank - columns, blank + columns, blank - 1, blank + 1):
        if 0 <= cell < len(board) and (
            abs(cell - blank) > 1 or cell // columns == blank // columns
        ):
            moved = list(board)
            moved[blank], moved[cell] = moved[cell], 0
            yield tuple(moved)


@cache
def true_depths(goal, columns):
    depths, queue = {goal: 0}, [goal]
    for board in queue:
        for near in slides(board, columns):
            if near not in depths:
                depths[near] = depths[board] + 1
                queue.append(near)
    return depths


def assert_legal(puzzle, result):
    path = [tuple(board) for board in result.path]
    assert (path[0], path[-1]) == (puzzle.board.tiles, puzzle.goal.tiles)
    assert all(after in slides(before, puzzle.board.columns) for before, after in pairwise(path))
    assert len(result.moves) == result.cost == len(path) - 1


@pytest.mark.parametrize(
    ("board", "goal", "moves"),
    [
        ("2 8 3/1 6 4/7 0 5", None, 5),
        ("1 0 2/7 4 8/6 5 3", "spiral", 11),
        ("0 2 1/3 5 8/4 6 7", "spiral", 30),
        ("8 6 7/2 5 4/3 0 1", "ordered", 31),
        ("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", None, 1),
    ],
)
def test_known_boards(board, goal, moves):
    puzzle = Puzzle.parse(board, goal)
    result = solve(puzzle)
    assert (result.cost, result.optimal) == (moves, True)
    assert_legal(puzzle, result)


def test_w3d_is_never_called_optimal():
    result = solve(Puzzle.parse("1 0 2/7 4 8/6 5 3"), heuristic="w3d")
    assert (result.cost, result.optimal) == (15, False)


@pytest.mark.parametrize(
    "board", ["2 1 3/8 0 4/7 6 5", "1 2 3/4 5 6/7 8 0", "1 2 3 4/5 6 7 8/9 10 11 0/13 15 14 12"]
)
def test_unsolvable_boards_need_no_search(board):
    result = solve(Puzzle.parse(board, "spiral" if len(board) < 20 else None))
    assert (result.status, result.expanded) == ("no-path", 0)


@pytest.mark.parametrize("columns", [2, 3])
def test_parity_is_exactly_reachability(columns):
    goal = (3, 1, 0, 5, 2, 4)
    for tiles in permutations(range(6)):
        rows = [list(tiles[at : at + columns]) for at in range(0, 6, columns)]
        assert Puzzle.parse(rows, goal).solvable == (tiles in true_depths(goal, columns))


@pytest.mark.parametrize("heuristic", ADMISSIBLE[1:])
def test_no_admissible_heuristic_overestimates_on_any_board(heuristic):
    depths = true_depths(SPIRAL, 3)
    assert len(depths) == 181_440
    plan = Puzzle.parse(SPIRAL).plan(None, None, Options(heuristic=heuristic))
    estimates = [
        (
            plan.estimator.heuristic.estimate(plan.names.node_of(tiles)),
            depth,
        )
        for tiles, depth in list(depths.items())[:: 1 if COMPILED else 20]
    ]
    assert all(estimate <= depth for estimate, depth in estimates)
    assert max(estimates)[0] >= 8


@pytest.mark.parametrize("seed", range(16))
def test_any_goal_any_shape_any_method(seed):
    dice = random.Random(seed)
    rows, columns = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)][seed % 6]
    goal = tuple(dice.sample(range(rows * columns), rows * columns))
    depths = true_depths(goal, columns)
    tiles = dice.choice([board for board, depth in depths.items() if depth <= 12])
    puzzle = Puzzle.parse([tiles[at : at + columns] for at in range(0, len(tiles), columns)], goal)
    methods = [(a, h) for a in ("astar", "idastar") for h in ADMISSIBLE]
    for algorithm, heuristic in [*methods, ("bfs", None), ("bidirectional", None)]:
        result = solve(puzzle, algorithm=algorithm, heuristic=heuristic)
        assert (result.cost, result.optimal) == (depths[tiles], True)
        assert_legal(puzzle, result)
    assert_legal(puzzle, solve(puzzle, algorithm="greedy"))


@needs_speed
@pytest.mark.parametrize("blank", [0, 2, 7, 9, 12, 15])
def test_fifteen_puzzle_patterns_serve_any_goal(blank):
    dice = random.Random(blank)
    goal = dice.sample(range(1, 16), 15)
    goal.insert(blank, 0)
    board = tuple(goal)
    for _ in range(150):
        board = dice.choice([*slides(board, 4)])
    puzzle = Puzzle.parse(board, goal)
    result = solve(puzzle, heuristic="patterns")
    assert result.cost == solve(puzzle, heuristic="linear-conflict").cost
    assert_legal(puzzle, result)


def test_depth_counts(data):
    """The product's own moves, from a blank in a corner, on an edge and in the centre."""
    table = read_tsv(data / "puzzles/8puzzle-depths.tsv")
    goals = {"blank_corner": "123456780", "blank_edge": "123456708", "blank_centre": "123804765"}
    for column, goal in list(goals.items())[: 3 if COMPILED else 1]:
        plan = Puzzle.parse(goal, goal).plan(None, None, Options())
        depths, queue = {plan.course.start: 0}, [plan.course.start]
        for node in queue:
            for near, _ in plan.course.space.successors(node):
                if near not in depths:
                    depths[near] = depths[node] + 1
                    queue.append(near)
        counts = Counter(depths.values())
        assert [counts[int(row["depth"])] for row in table] == [int(row[column]) for row in table]


@needs_speed
def test_some_of_korfs_boards(data):
    for row in read_tsv(data / "puzzles/korf100.tsv")[::10]:
        assert solve(Puzzle.parse(row["tiles"], list(range(16)))).cost == int(row["length"])


def test_tables_are_cached_and_rebuilt_if_damaged(tmp_path):
    size = "3x4" if COMPILED else "4x4"
    board = Puzzle.shuffled(*map(int, size.split("x"))).goal
    arguments = ("puzzle", board, "--heuristic", "patterns")
    env = {"XDG_CACHE_HOME": str(tmp_path), "HOME": str(tmp_path)}
    assert command_json("puzzle", board, env=env)["cost"] == 0
    assert not list(tmp_path.rglob("*.bin"))  # an easy board did not wait for them
    command(*arguments, env=env)
    (stored,) = (path for path in tmp_path.rglob("*") if path.is_file())
    whole, written = stored.read_bytes(), stored.stat().st_mtime_ns
    command(*arguments, env=env)
    assert stored.stat().st_mtime_ns == written
    stored.write_bytes(whole[:999] + b"\x63" + whole[1000:])
    assert command_json(*arguments, env=env)["cost"] == 0
    assert stored.read_bytes() == whole
    assert command_json(*arguments, env={"XDG_CACHE_HOME": os.devnull})["cost"] == 0


def test_a_search_gives_up_before_it_fills_memory(monkeypatch):
    monkeypatch.setattr(puzzle_course, "MOST_BOARDS", 5000)
    result = solve(Puzzle.shuffled(5, 5, seed=1), algorithm="astar", heuristic="manhattan")
    assert result.status == "gave-up"


@pytest.mark.parametrize(
    "text",
    [
        "283164705",
        "283/164/7_5",
        "2,8,3,1,6,4,7,0,5",
        "2 8 3\r\n1 6 4\r\n7 _ 5\r\n",
        "[[2, 8, 3], [1, 6, 4], [7, 0, 5]]",
        "2 8 3; 1 6 4; 7 0 5",
        "\ufeff2;8;3\n1;6;4\n7;;5\n\n",
    ],
)
def test_boards_as_people_type_them(text):
    assert solve(Puzzle.parse(text)).moves == "UULDR"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("283164755", "tile 5 is repeated"),
        ("1 2/3 7", "blank"),
        ("1 2 3/4 0", "row 2"),
        ("123450", "square"),
        ("1 2 3 4 5 6/7 8 9 10 11 0", "5 x 5"),
        ("1 2/q 0", "'q'"),
        ("", "empty"),
    ],
)
def test_bad_boards_are_named(text, words):
    with pytest.raises(InputError, match=words):
        Puzzle.parse(text)


def test_the_command(write):
    for source, stdin in ((write("2 8 3\n1 6 4\n7 _ 5"), ""), ("-", "283164705")):
        result = command_json("puzzle", source, stdin=stdin)
        assert (result["moves"], result["path"][-1]) == ("UULDR", list(SPIRAL))
    printed = command("puzzle", "283164705", "--final").stdout
    assert "Goal: 1 2 3/8 0 4/7 6 5" in printed
    assert "2 8 3   2 8 3   2 _ 3" in printed
    assert_refused(command("puzzle", Path("no", "board.txt")), "no such file")


def test_an_unsolvable_board_is_offered_the_other_goal():
    done = command("puzzle", "123456780", "--goal", "spiral")
    assert done.returncode == 1
    assert 'mazesolver puzzle "1 2 3/4 5 6/7 8 0" --goal ordered' in done.stdout


def test_shuffles_are_solvable_and_repeatable():
    arguments = ("puzzle", "--shuffle", "--size", "2x4", "--seed", 5)
    first, second = command_json(*arguments), command_json(*arguments)
    assert first["status"] == "solved"
    assert first["path"] == second["path"]


def test_a_3_x_3_board_goes_to_the_goal_that_it_can_reach():
    for seed in range(40):
        tiles = random.Random(seed).sample(range(9), 9)
        assert tuple(solve(Puzzle.parse(tiles)).path[-1]) in (SPIRAL, (*range(1, 9), 0))
    assert command("puzzle", "123405786").stdout.startswith("Goal: 1 2 3/4 5 6/7 8 0 (ordered")


def test_idastar_with_a_huge_weight_ends():
    done = command("puzzle", "102748653", "--algorithm", "idastar", "--weight", 1000)
    assert done.returncode == 0
