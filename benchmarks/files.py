"""Loading and generating mazes."""

import tempfile
from pathlib import Path

import numpy as np
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.CellularAutomaton import CellularAutomaton
from mazelib.generate.Division import Division
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims
from mazelib.generate.Wilsons import Wilsons
from measure import best_time, heading, ms, row, times

from mazesolver import Maze, generate

MAZELIB = {
    "backtracker": BacktrackingGenerator,
    "prim": Prims,
    "kruskal": Kruskal,
    "wilson": Wilsons,
    "division": Division,
    "caves": CellularAutomaton,
}
ROOMS = 100


def run(settings):
    heading("Loading a 2001 x 2001 text maze, ms", "NumPy", "mazesolver", "time taken")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "maze.txt")
        path.write_text(f"{generate(2001, 2001, seed=1)}\n")
        plain, _ = best_time(lambda: np.frombuffer(path.read_bytes(), np.uint8) == ord("x"), 30)
        mine, _ = best_time(lambda: Maze.load(path), 30)
    row(ms(plain), ms(mine), times(mine / plain))

    side = 2 * ROOMS + 1
    heading(f"Generating {side} x {side}, ms", "style", "mazelib", "mazesolver", "ratio")
    for style, generator in MAZELIB.items():
        theirs, _ = best_time(generator(ROOMS, ROOMS).generate)
        mine, _ = best_time(lambda style=style: generate(side, side, style=style, seed=1))
        row(style, ms(theirs), ms(mine), times(theirs / mine))
