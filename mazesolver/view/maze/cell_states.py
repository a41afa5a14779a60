"""What a cell can look like. Where one character must stand for two cells, the higher wins."""

from typing import Final

NOTHING: Final = 0  # outside the maze
FLOOR_STATE: Final = 1
TERRAIN: Final = 2  # up to 9, from cheap to dear
MIXED: Final = 10  # three steps from floor to wall, for blocks that hold both
WALL_STATE: Final = 13
REACHED: Final = 14
TRAIL: Final = 15  # jumped over
SHADES: Final = 12
CLOSED: Final = 16  # `SHADES` of them, from cheap to dear
CLOSED_BACKWARD: Final = 28
OPEN: Final = 40
PATH: Final = 41
CURRENT: Final = 42
NEAREST: Final = 43
BLOCKING: Final = 44
GOAL: Final = 45
START: Final = 46
CHEQUER: Final = 47  # every other floor cell, where cells are large
STATES: Final = 48
