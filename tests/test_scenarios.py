import json
import os
import random
import subprocess
import sys
from math import inf
from textwrap import dedent

import networkx as nx
import pytest
from support import assert_refused, command, command_json, grid_graph

from mazesolver import Maze, distances, generate, solve

PRELUDE = """
import json, os, signal, threading, time
from mazesolver import generate
from mazesolver.maze import batch
from mazesolver.maze.maze import MazeWithMovement
from mazesolver.maze.movement import DIAGONAL
from mazesolver.maze.workers import on_cores
from mazesolver.search.options import Options
"""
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


def run_alone(script, tmp_path):
    """In a process with one thread, which pytest's is not. Warnings are errors."""
    done = subprocess.run(
        [sys.executable, "-W", "error", "-c", PRELUDE + dedent(script)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=50,  # a worker that lived on would hold the output open until then
    )
    assert done.stderr == ""
    return done


@on_several_cores
@pytest.mark.parametrize("has_thread", [False, True])
def test_many_queries_come_back_in_order_and_a_threaded_process_does_not_fork(tmp_path, has_thread):
    graph = grid_graph(str(generate(31, 31, seed=1, loops=0.3)).split("\n"), diagonal=True)
    dice = random.Random(1)
    pairs = [tuple(dice.sample(sorted(graph), 2)) for _ in range(200)]
    script = f"""
        if {has_thread}:
            threading.Thread(target=threading.Event().wait, daemon=True).start()
        forks, batch.WORTH_MORE_CORES = [], 0
        os.register_at_fork(before=lambda: forks.append(1))
        problem = MazeWithMovement(generate(31, 31, seed=1, loops=0.3), DIAGONAL)
        costs = [reply.cost for reply in batch.solve_all(problem, {pairs}, Options())]
        print(json.dumps([bool(forks), costs]))
    """
    forked, costs = json.loads(run_alone(script, tmp_path).stdout)
    assert forked != has_thread
    assert costs == pytest.approx([nx.dijkstra_path_length(graph, *pair) for pair in pairs])


@on_several_cores
@pytest.mark.parametrize(
    ("work", "words"),
    [
        ("os.kill(os.getpid(), signal.SIGKILL)", "ChildProcessError a worker process was killed"),
        ("generate(9, 9, style='psychic')", "InputError unknown style 'psychic'"),
    ],
)
def test_what_goes_wrong_in_a_worker_is_raised_in_its_parent(tmp_path, work, words):
    script = f"""
        try:
            list(on_cores(2, lambda task: {work}, [1, 2]))
        except Exception as error:
            print(type(error).__name__, error)
    """
    assert run_alone(script, tmp_path).stdout.startswith(words)


@on_several_cores
@pytest.mark.parametrize(
    ("ending", "status"), [("answers.close()", 0), ("os.kill(os.getpid(), 9)", -9)]
)
def test_busy_workers_end_quietly_with_the_command(tmp_path, ending, status):
    # Answers are larger than a pipe holds, so that some are half sent.
    script = f"""
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        answers = on_cores(2, lambda task: "answer" * 1_000_000, range(99))
        next(answers)
        time.sleep(0.2)
        {ending}
    """
    assert run_alone(script, tmp_path).returncode == status
