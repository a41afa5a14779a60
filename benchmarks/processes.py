"""Whole processes: start-up, and a huge maze from file to JSON."""

import json
import os
import pty
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import COMMAND, MAZES, best_time, heading, ms, row, run_quietly, times

from mazesolver import Maze, generate, solve

DO_NOTHING = """
import rich, typer
def main(name: str = "world"):
    rich.print(name)
typer.run(main)
"""
NUMPY_AND_PYASTAR = """
import json, sys
import numpy as np, pyastar2d
data = open(sys.argv[1], "rb").read()
width = data.index(b"\\n") + 1
cells = np.frombuffer(data, np.uint8).reshape(-1, width)[:, :-1]
weights = np.where(cells == ord("x"), np.float32(np.inf), np.float32(1))
path = pyastar2d.astar_path(weights, *(divmod(data.index(mark), width) for mark in b"se"))
print(json.dumps({"cost": len(path) - 1, "path": path.tolist()}))
"""
# A child starts with its parent's peak memory, so a small process does the measuring.
WATCHER = """
import resource, subprocess, sys, time
with open(sys.argv[1], "wb") as output:
    began = time.perf_counter()
    subprocess.run(sys.argv[2:], stdout=output, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
SIDE = 4001


def run(settings):
    # Both import Rich and print with it: ours does so on a terminal, so both get one.
    heading("Start-up, ms", "do-nothing Typer and Rich", "`run classic.txt --final`", "time taken")
    commands = (
        [sys.executable, "-c", DO_NOTHING],
        [COMMAND, "run", MAZES / "classic.txt", "--final"],
    )
    floor, mine = (best_time(lambda c=c: _on_a_terminal(c), 20, 9)[0] for c in commands)
    row(ms(floor), ms(mine), times(mine / floor))

    columns = ("script, s", "mazesolver, s", "ratio", "script, bytes a cell", "mazesolver")
    heading(f"A {SIDE} x {SIDE} maze file in, the path out as JSON", "maze", *columns)
    for style, loops in (("backtracker", 0), ("kruskal", 0)):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "maze.txt")
            path.write_text(f"{generate(SIDE, SIDE, style=style, seed=2, loops=loops)}\n")
            theirs = _watch(folder, sys.executable, "-c", NUMPY_AND_PYASTAR, path)
            mine = _watch(folder, COMMAND, "run", path, "--json")
        assert mine[2] == theirs[2]
        memory = (f"{size / SIDE**2:.1f}" for size in (theirs[1], mine[1]))
        row(style, f"{theirs[0]:.2f}", f"{mine[0]:.2f}", times(theirs[0] / mine[0]), *memory)


def marking(settings):
    heading("Marking 1,000 different answers", "answers", "ms", "as launches")
    dice, steps = random.Random(1), "RRRRDDD"
    with tempfile.TemporaryDirectory() as folder:
        maze, answers = Path(folder, "maze.txt"), Path(folder, "class.txt")
        maze.write_text("s....\n.x.x.\n.....\n.x..e\n")
        launch, _ = best_time(lambda: run_quietly(COMMAND, "run", maze), 9)
        key = solve(Maze.load(maze), algorithm="dijkstra", trace=True).trace
        for kind in ("order", "path"):
            lines = set()
            while len(lines) < 1000:
                cells, at = [str(step.node) for step in key], dice.randrange(1, len(key) - 3)
                cells[at:] = dice.sample(cells[at : at + 3], 3) + dice.sample(
                    cells[at + 3 :], len(key) - at - 3
                )
                lines.add(
                    " ".join(cells) if kind == "order" else "".join(dice.sample(steps + "UDLR", 11))
                )
            answers.write_text("\n".join(lines))
            arguments = (
                COMMAND,
                "run",
                maze,
                "--algorithm",
                "dijkstra",
                f"--check-{kind}",
                answers,
            )
            seconds, _ = best_time(lambda arguments=arguments: run_quietly(*arguments))
            row(f"{kind}s on a 4 x 5 grid", ms(seconds), f"{seconds / launch:.1f}")


def _on_a_terminal(arguments):
    master, slave = pty.openpty()
    subprocess.run(arguments, stdout=slave, env=os.environ | {"TERM": "xterm-256color"}, check=True)
    os.close(master)
    os.close(slave)


def _watch(folder, *arguments):
    """The best seconds of three runs, that run's peak bytes, and the cost found."""
    output = Path(folder, "out.json")
    watcher = [sys.executable, "-S", "-c", WATCHER, output, *arguments]
    seconds, peak = min([*map(float, subprocess.check_output(watcher).split())] for _ in range(3))
    return (
        seconds,
        peak * (1 if sys.platform == "darwin" else 1024),
        json.loads(output.read_text())["cost"],
    )
