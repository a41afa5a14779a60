import re
import resource
import struct
import subprocess
import zlib

import pytest
from support import (
    CLASSIC,
    COMMAND,
    MAZES,
    assert_refused,
    command,
    command_json,
    environment,
    job_for,
    lines,
)

from mazesolver import generate
from mazesolver.build import COMPILED
from mazesolver.view import summary

SOLVED = lines("xxxxxx/xe-  x/xx-x x/xx---x/xxxxsx/xxxxxx")


@pytest.mark.parametrize("env", [{}, {"FORCE_COLOR": "1"}, {"PYTHONIOENCODING": "cp1252"}])
def test_a_pipe_gets_the_native_form_at_once(env):
    done = command("run", MAZES / "classic.txt", "--speed", "0.001", "--paused", env=env)
    summary = "classic.txt: cost 6 in 6 steps, optimal (A* with manhattan, 7 expanded)\n"
    assert (done.returncode, done.stdout, done.stderr) == (0, SOLVED + summary, "")


def test_json():
    result = command_json("run", "-", stdin=lines(CLASSIC))
    assert result.pop("seconds") > 0
    assert result == {
        **{"status": "solved", "cost": 6, "steps": 6, "optimal": True, "moves": "ULLUUL"},
        "path": [[4, 4], [3, 4], [3, 3], [3, 2], [2, 2], [1, 2], [1, 1]],
        **{"expanded": 7, "generated": 9, "peak_frontier": 3},
        **{"algorithm": "astar", "heuristic": "manhattan", "notes": [], "read_as": []},
    }


def test_a_very_long_path_is_whole():
    path = command_json("run", "-", stdin="s" + "." * 120_000 + "e")["path"]
    assert path == [[0, column] for column in range(120_002)]


def test_no_path_shows_what_was_reached_and_what_would_help():
    done = command("run", "-", stdin="s..x.e")
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "so?!.e")
    assert "no path" in done.stdout
    result = command_json("run", "-", stdin="s..x.e")
    assert (result["path"], result["nearest"], result["walls_to_remove"]) == (
        None,
        [0, 2],
        [[0, 3]],
    )


def test_giving_up_is_status_3():
    done = command("run", MAZES / "classic.txt", "--max-expansions", 2)
    assert done.returncode == 3
    assert "--weight" in done.stdout


@pytest.mark.parametrize("name", sorted(path.name for path in MAZES.glob("*.txt")))
def test_the_examples(name):
    assert command("run", MAZES / name).returncode == (name == "no-path.txt")


@pytest.mark.parametrize(
    ("content", "word"),
    [
        (b"", "empty"),
        (b" \n\n", "empty"),
        (b"\x7fELF\x02\x01\x00\x00\xfe", "binary"),
        (b"..e", "no start"),
        (b"ss.e", "line 1, column 2"),
        (b"s.\n?e", "line 2, column 1"),
    ],
)
def test_bad_files(write, content, word):
    assert_refused(command("run", write(content)), "maze.txt", word)


def test_missing_files_and_folders(tmp_path):
    assert_refused(command("run", tmp_path / "gone.txt"), "gone.txt", "no such file")
    assert_refused(command("run", tmp_path), "folder")


@pytest.mark.parametrize(
    "options",
    [
        *(f"--speed {value}" for value in ("0", "-1", "inf", "nan", "fast")),
        *(f"--start {value}" for value in ("0,0", "9,9", "-1,2", "1;2", "q")),
        "--algorithm best",
        "--heuristic patterns",
        "--show all",
        "--weight inf",
        "--max-expansions -1",
        "--export picture.bmp",
        "--export no/such/folder.png",
        "--colour",
    ],
)
def test_bad_options(options):
    assert_refused(command("run", MAZES / "classic.txt", *options.split()))


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 100_000, 100_000, 1, 0, 0, 0, 0)
    chunks = (
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c))
        for c in (header, b"IDAT")
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


@pytest.mark.parametrize(
    "kind", ["huge", "endless", "long row", "long row of cells", "long line art", "map", "png"]
)
def test_input_over_the_limits_is_refused_within_a_gigabyte(write, kind):
    content = {
        "long row": b"s" + b"x" * 999_999 + b"\n" + b"e\n" * 1_000_000,
        "long row of cells": b"2" + b",0" * 999_999 + b"\n" + b"3,0\n" * 1_000_000,
        "long line art": b"+" + b"--+" * 999_999 + b"\n" + b"|\n+\n" * 1_000_000,
        "map": b"type octile\nheight 100000\nwidth 100000\nmap\n..",
        "png": huge_png(),
    }
    path = "/dev/zero" if kind == "endless" else write(content.get(kind, b""))
    if kind == "huge":
        with path.open("wb") as file:
            file.truncate(5 << 30)
    capped = command(
        "run", path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30,) * 2)
    )
    assert_refused(capped, "limit")


def test_a_file_name_stays_text(write):
    path = write("se", "maze[old]\x1b[2J.txt")
    assert "maze[old]\\x1b[2J.txt" in command("run", path).stdout


def test_output_into_head_ends_quietly(write):
    path = write(str(generate(301, 301, seed=1)))
    pipeline = ["sh", "-c", '"$0" run "$1" | head -1', COMMAND, path]
    done = subprocess.run(pipeline, capture_output=True, text=True, env=environment())
    assert (done.stdout, done.stderr) == ("x" * 301 + "\n", "")


@pytest.mark.skipif(COMPILED, reason="only an interpreted build says so")
def test_an_interpreted_build_says_why_it_is_slow(monkeypatch):
    monkeypatch.setattr(summary, "SLOW", 0)
    job = job_for(generate(9, 9))
    assert "interpreted" in summary.summary("maze", job)[0].plain


def test_version_names_the_build():
    assert ("(compiled)" if COMPILED else "(interpreted") in command("--version").stdout


@pytest.mark.parametrize(
    "name", ["run", "edit", "compare", "generate", "graph", "puzzle", "scenario"]
)
def test_help(name):
    own, listing = command(name, "--help").stdout, command("--help").stdout
    assert f"mazesolver {name}" in own
    assert name in listing
    assert "<bool>" not in own + listing


def test_compare():
    trap = MAZES / "greedy-trap.txt"
    results = command_json("compare", trap)
    assert [(r["algorithm"], r["cost"], r["optimal"]) for r in results] == [
        ("astar", 30, True),
        ("dijkstra", 30, True),
        ("greedy", 62, False),
    ]
    rows = command("compare", trap, "astar:euclidean", "greedy").stdout.splitlines()
    assert rows[2].split()[:5] == ["A*", "with", "euclidean", "30", "optimal"]
    assert "106.7% over" in rows[3]
    assert "106.7% over" in command("compare", trap, "greedy").stdout
    assert command("compare", MAZES / "no-path.txt").returncode == 1
    assert_refused(command("compare", trap, "astar:nope"), "nope")


def test_a_racer_has_its_own_weight_and_races_run_on_every_problem():
    results = command_json("compare", MAZES / "rooms.txt", "astar", "astar:3", "astar:euclidean:2")
    assert [(r["heuristic"], r["optimal"]) for r in results] == [
        ("manhattan", True),
        ("manhattan", False),
        ("euclidean", False),
    ]
    graph = ("--graph", MAZES / "graphs/exam.txt", "ucs", "greedy", "--start", "S", "--goal", "G")
    assert [r["cost"] for r in command_json("compare", *graph)] == [10, 13]
    assert [r["cost"] for r in command_json("compare", "283164705", "a*", "iddfs", "--puzzle")] == [
        5,
        5,
    ]
    assert_refused(command("compare", *graph, "--wall", "x"), "--wall")


def test_several_goals_are_all_taken_and_counted(write):
    assert (
        "nearest of 2 goals"
        in command("run", write("s...e"), "--goal", "0,4", "--goal", "0,1").stdout
    )
    assert_refused(command("run", write("s...e"), "--start", "0,1", "--start", "0,2"), "--start")


def test_odd_numbers_get_an_error_and_no_traceback(write):
    edges = ("graph", write("A,B,1"), "--start", "A", "--goal", "B")
    assert_refused(command(*edges, "--columns", "1,2,²"))
    assert_refused(command("graph", write("A,B," + "9" * 10_000), *edges[2:]), "too long")


def test_run_help_leads_with_few_options():
    first_panel = command("run", "--help").stdout.split("Options")[1].split("Input")[0]
    assert 3 <= len(re.findall(r"^│ +--[a-z]", first_panel, re.M)) <= 7
