"""Each takes the walls, and returns a function from a start and a goal to a list of cells."""

import math

import numpy as np
import pyastar2d
import tcod.path
from w9_pathfinding import envs, pf


def pyastar(walls):
    weights = np.where(walls, np.float32(np.inf), np.float32(1))
    return lambda start, goal: pyastar2d.astar_path(weights, start, goal)


def libtcod(walls):
    finder = tcod.path.AStar((~walls).astype(np.int8), diagonal=0)
    return lambda start, goal: [start, *finder.get_path(*start, *goal)]


def w9(walls, diagonal=False):
    grid = envs.Grid(
        np.where(walls, -1, 1).T.tolist(),
        diagonal_movement=envs.DiagonalMovement(int(diagonal)),
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    return pf.AStar(grid).find_path


FOUR_WAY = {"pyastar2d": pyastar, "tcod": libtcod, "w9": w9}
# The others cut corners, or charge a diagonal as a straight step.
EIGHT_WAY = {"w9": lambda walls: w9(walls, diagonal=True)}
