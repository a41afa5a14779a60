"""The maps that grid searches are timed on, each with queries from short to long."""

import random
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from mazesolver import Maze, generate, solve

SIX = ["maze512-1-0", "maze512-32-0", "random512-10-0", "8room_000", "brc202d", "Berlin_0_256"]
GENERATED_QUERIES = 600


class Map(NamedTuple):
    name: str
    walls: np.ndarray
    queries: list  # (start, goal, length of the shortest 8-way path)

    def spread(self, count):
        return self.queries[:: max(len(self.queries) // count, 1)]


def walls_of(maze):
    text = np.frombuffer(f"{maze}\n".encode(), np.uint8)
    return text.reshape(maze.rows, -1)[:, :-1] == ord("x")


@cache
def load(folder):
    """The six usual maps if the folder has them, else all that it has; or generated ones."""
    if folder is None:
        return [_with_queries(name, walls) for name, walls in _generated()]
    found = {path.name.removesuffix(".map.scen"): path for path in folder.glob("*.map.scen")}
    return [_read(name, found[name]) for name in (SIX if set(SIX) <= set(found) else sorted(found))]


def _read(name, scenario):
    rows = [line.split() for line in scenario.read_text().splitlines()[1:] if line.strip()]
    queries = [((int(r[5]), int(r[4])), (int(r[7]), int(r[6])), float(r[8])) for r in rows]
    return Map(name, walls_of(Maze.load(scenario.with_suffix(""))), queries)


def _generated():
    noise = np.random.default_rng(11)
    wide = walls_of(generate(61, 61, style="kruskal", seed=11, loops=0.1))
    yield "backtracker 701", walls_of(generate(701, 701, seed=11))
    yield "wilson 401, loops", walls_of(generate(401, 401, style="wilson", seed=11, loops=0.1))
    yield "caves 600", walls_of(generate(600, 600, style="caves", seed=11))
    yield "halls 610", np.kron(wide, np.ones((10, 10), bool))
    yield "random 25% 600", noise.random((600, 600)) < 0.25
    yield "islands 800", ndimage.gaussian_filter(noise.random((800, 800)), 9) > 0.505


def _with_queries(name, walls):
    regions, _ = ndimage.label(~walls)
    largest = np.bincount(regions[~walls]).argmax()
    cells = [tuple(cell) for cell in np.argwhere(regions == largest).tolist()]
    dice, maze = random.Random(name), Maze.from_walls(walls)
    pairs = [dice.sample(cells, 2) for _ in range(GENERATED_QUERIES)]
    queries = [(*pair, solve(maze, *pair, diagonal=True).cost) for pair in pairs]
    return Map(name, walls, sorted(queries, key=lambda query: query[2]))
