"""A shortest path through pixels hugs the walls. For drawing, this moves it to the middle."""

from mazesolver.deferred import np
from mazesolver.maze.distances import distances
from mazesolver.maze.grid import Cell, Grid
from mazesolver.maze.maze import Maze, MazeWithMovement
from mazesolver.maze.movement import DIAGONAL
from mazesolver.maze.reading.data import MazeData
from mazesolver.search.job import begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Question


def centred(grid: Grid, path: list[Cell], passage: float) -> list[Cell]:
    """The way between the same ends that stays near `path` and keeps clear of the walls."""
    near = np.isfinite(distances(Maze(MazeData(grid)), path, limit=1.5 * passage, corners="always"))
    inner, clearance = np.pad(near, 1), np.zeros(near.shape, np.uint16)
    for turn in range(int(passage / 2) + 1):  # peel a layer at a time, as an octagon
        clearance += inner[1:-1, 1:-1]
        level = inner[:, 1:-1] & inner[:, :-2] & inner[:, 2:]
        above = level if turn % 2 else inner[:, 1:-1]
        inner = np.pad(level[1:-1] & above[:-2] & above[2:], 1)
    costs = near * (1 + (passage / np.maximum(clearance, 1)) ** 2)
    problem = MazeWithMovement(maze=Maze.from_costs(costs), movement=DIAGONAL)
    route = begin(Question(problem, path[0], path[-1]), Options()).finish().route
    return path if route is None else route.path
