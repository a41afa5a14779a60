import os
import random
import signal
import subprocess
import sys
from math import inf

import networkx as nx
import pytest
from support import assert_refused, command, command_json, grid_graph

from mazesolver import InputError, Maze, distances, generate, solve
from mazesolver.maze import batch
from mazesolver.search.options import Options

on_several_cores = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs forked workers"
)


def test_each_wrong_row_is_reported_and_the_rest_go_on(write):
    write("type octile\nheight 2\nwidth 3\nmap\n...\n.@.", "tiny.map")
    rows = [
        "0\tmaps/tiny.map\t3\t2\t0\t1\t2\t1\t4",
        "0 tiny.map 3 2 0 0 2 0 2.5",
        "0 tiny.map 3 2 1 1 0 0 2",
    ]
    path = write("\n".join(["version 1", *rows]), "tiny.map.scen")
    report = command_json("scenario", path)
    assert (report["queries"], report["mismatches"]) == (3, 2)
    done = command("scenario", path)
    assert done.returncode == 1
    assert "line 3: 0,0 to 0,2: the file says 2.5, found 2" in done.stdout
    assert "line 4: 1,1 to 0,0: the file says 2, but the start 1,1 is on a wall" in done.stdout
    assert command("scenario", write(rows[0], "good.scen")).returncode == 0
    assert_refused(command("scenario", write("0 gone.map 3 2 0 0 0 0 0", "b.scen")), "--map")


def test_a_search_that_starts_on_water_stays_on_water():
    maze = Maze.parse("type octile\nheight 2\nwidth 3\nmap\nW.W\nWWW")
    assert solve(maze, (0, 0), (0, 2)).cost == 4
    assert not solve(maze, (0, 1), (0, 2))
    assert distances(maze, (0, 0)).tolist() == [[0, inf, 4], [1, 2, 3]]
    assert distances(maze, [(0, 0), (0, 1)]).tolist() == [[0, 0, 4], [1, 2, 3]]


@pytest.fixture
def many(monkeypatch):
    monkeypatch.setattr(batch, "WORTH_MORE_CORES", 0)
    maze = generate(31, 31, seed=1, loops=0.3)
    graph = grid_graph(str(maze).split("\n"), diagonal=True)
    dice = random.Random(1)
    return maze, graph, [tuple(dice.sample(sorted(graph), 2)) for _ in range(200)]


def test_many_queries_come_back_in_order(many):
    maze, graph, pairs = many
    costs = [result.cost for result in batch.solve_all(maze, pairs, Options(diagonal=True))]
    assert costs == pytest.approx([nx.dijkstra_path_length(graph, *pair) for pair in pairs])


def in_workers(monkeypatch, action):
    parent, solve_chunk = os.getpid(), batch._solve
    monkeypatch.setattr(
        batch, "_solve", lambda *job: solve_chunk(*job) if os.getpid() == parent else action()
    )


@on_several_cores
def test_a_killed_worker_is_reported(many, monkeypatch):
    maze, _, pairs = many
    in_workers(monkeypatch, lambda: os.kill(os.getpid(), signal.SIGKILL))
    with pytest.raises(ChildProcessError):
        list(batch.solve_all(maze, pairs, Options(diagonal=True)))


@on_several_cores
def test_a_refusal_in_a_worker_keeps_its_message(many, monkeypatch):
    maze, _, pairs = many
    in_workers(monkeypatch, lambda: solve(maze, algorithm="psychic"))
    with pytest.raises(InputError, match="psychic"):
        list(batch.solve_all(maze, pairs, Options(diagonal=True)))


@on_several_cores
@pytest.mark.parametrize(
    ("ending", "status"), [("outcomes.close()", 0), ("os.kill(os.getpid(), 9)", -9)]
)
def test_busy_workers_end_quietly_with_the_command(tmp_path, ending, status):
    # Questions and answers are larger than a pipe holds, so that some are half sent.
    script = f"""
import os, signal, time
from mazesolver import generate
from mazesolver.maze import batch
from mazesolver.search.options import Options

signal.signal(signal.SIGPIPE, signal.SIG_DFL)
batch._solve = lambda *job: ["answer" * 1_000_000]
large = [((row, 1), (1, row)) for row in range(50_000)]
outcomes = batch._on_every_core(generate(5, 5), [large] * 99, Options(), 2)
next(outcomes)
time.sleep(0.2)
{ending}
"""
    # A worker that lived on would hold the output open until the timeout.
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, timeout=50
    )
    assert (done.returncode, done.stderr) == (status, b"")
