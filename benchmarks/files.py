"""Generating mazes, and reading them from pictures."""

import io

import maps
import numpy as np
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.CellularAutomaton import CellularAutomaton
from mazelib.generate.Division import Division
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims
from mazelib.generate.Wilsons import Wilsons
from measure import best_time, heading, ms, row, times
from PIL import Image

from mazesolver import Maze, generate

MAZELIB = {
    "backtracker": BacktrackingGenerator,
    "prim": Prims,
    "kruskal": Kruskal,
    "wilson": Wilsons,
    "division": Division,
    "caves": CellularAutomaton,
}
ROOMS = 40


def run(settings):
    side = 2 * ROOMS + 1
    heading(f"Generating {side} x {side}, ms", "style", "mazelib", "mazesolver", "ratio")
    for style, generator in MAZELIB.items():
        theirs, _ = best_time(generator(ROOMS, ROOMS).generate)
        mine, _ = best_time(lambda style=style: generate(side, side, style=style, seed=1))
        row(style, ms(theirs), ms(mine), times(theirs / mine))


def pictures(settings):
    heading("Reading a picture", "picture", "Pillow's decoding, ms", "time taken")
    walls = maps.walls_of(generate(101, 101, seed=4))
    walls[0, 1] = walls[-1, -2] = False
    for axis in (0, 1):
        walls = np.repeat(walls, np.resize([1, 4], 101), axis)
    for side in (1100, 3464):
        upright = (
            Image.fromarray(~np.pad(walls, 9)).convert("L").resize((side, side), Image.BICUBIC)
        )
        tilted = upright.rotate(2, Image.BICUBIC, fillcolor=255)
        for name, picture, mode, form in (
            ("a lattice, colour JPEG", upright, "RGB", "JPEG"),
            ("a lattice, grey PNG", upright, "L", "PNG"),
            ("tilted, colour JPEG", tilted, "RGB", "JPEG"),
        ):
            picture.convert(mode).save(file := io.BytesIO(), form)
            content = file.getvalue()
            plain, _ = best_time(lambda content=content: Image.open(io.BytesIO(content)).load(), 5)
            mine, maze = best_time(lambda content=content: Maze.parse(content), 5)
            assert maze.goals
            assert maze.rows == (101 if picture is upright else side)
            row(f"{name}, {side**2 / 1e6:.1f} megapixels", ms(plain), times(mine / plain))
