import os
import random
import signal
import subprocess
import sys

import networkx as nx
import pytest
from support import assert_refused, command, command_json, grid_graph

from mazesolver import Maze, generate, solve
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


@on_several_cores
def test_a_killed_worker_is_reported(many, monkeypatch):
    maze, _, pairs = many
    monkeypatch.setattr(batch, "_inherit", lambda *_: os.kill(os.getpid(), signal.SIGKILL))
    with pytest.raises(ChildProcessError):
        list(batch.solve_all(maze, pairs, Options(diagonal=True)))


@on_several_cores
def test_ending_the_workers_does_not_end_the_command(tmp_path):
    # Chunks larger than a pipe holds, so that one is half sent when the workers are ended.
    script = """
import signal, time
from mazesolver import generate
from mazesolver.maze import batch
from mazesolver.search.options import Options

signal.signal(signal.SIGPIPE, signal.SIG_DFL)
batch._solve = lambda maze, pairs, options: time.sleep(60) if pairs else ["first"]
large = [((row, 1), (1, row)) for row in range(50_000)]
outcomes = batch._on_every_core(generate(5, 5), [[], *[large] * 5], Options(), 2)
assert next(outcomes) == "first"
time.sleep(0.3)
outcomes.close()
time.sleep(0.3)
assert signal.SIGPIPE not in signal.pthread_sigmask(signal.SIG_BLOCK, [])
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, timeout=50)
    assert done.returncode == 0
