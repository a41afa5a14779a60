"""Real files with known answers. They are not part of the project; see docs/development.md."""

import pytest
from support import assert_refused, command, command_json, needs_speed, read_tsv

from mazesolver import Maze, solve
from mazesolver.build import COMPILED


def test_mazes_open_with_no_options(data):
    for row in read_tsv(data / "mazes/answers.tsv"):
        path = data / "mazes" / row["file"]
        if row["cost"] == "error":
            assert_refused(command("run", path), row["file"], "--")
        elif COMPILED or path.stat().st_size < 100_000:
            assert command_json("run", path)["cost"] == int(row["cost"]), row


def test_graphs_open_with_no_options(data):
    folder = data / "graphs"
    for row in read_tsv(folder / "answers.tsv"):
        nodes = ["--nodes", folder / row["nodes"]] if row["nodes"] else []
        ends = ["--start", row["start"], "--goal", row["goal"]]
        result = command_json("graph", folder / row["edges"], *ends, *nodes)
        assert str(result["cost"] or result["status"]) == row["cost"], row


def test_default_diagonal_search_gives_the_published_lengths(data):
    scenarios = sorted((data / "movingai").glob("*.scen"))
    assert scenarios
    for path in scenarios:
        maze = Maze.load(path.with_suffix(""))
        rows = [line.split() for line in path.read_text().splitlines()[11:]]
        for row in rows[:: len(rows) // 40] if COMPILED else rows[:100:25]:
            x, y, goal_x, goal_y = map(int, row[4:8])
            cost = solve(maze, (y, x), (goal_y, goal_x), diagonal=True).cost
            assert cost == pytest.approx(float(row[8]), abs=0.01)


@needs_speed
def test_whole_scenarios_disagree_only_where_the_file_is_wrong(data):
    for path in sorted((data / "movingai").glob("*.scen")):
        report = command_json("scenario", path)
        wrong = [row["line"] for row in report["disagreements"]]
        assert wrong == (list(range(2, 12)) if path.name == "den200d.map.scen" else [])
        assert report["queries"] == len(path.read_text().strip().splitlines()) - 1
