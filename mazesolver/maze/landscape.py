"""Natural shapes for generated mazes: caves, and rolling terrain."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import FLOOR, WALL, Grid
from mazesolver.maze.rng import Rng
from mazesolver.search.arrays import Boxed, floats, ints

FLOOR_PERCENT: Final = 54
SMOOTHING_PASSES: Final = 4
HILL_WIDTH: Final = 8
JOINED: Final = 2


def dig_caves(grid: Grid, carved: Boxed, rng: Rng) -> None:
    """Smooth noise into caverns, then tunnel from each one to those before it."""
    cells: vec[u8] = carved
    stride = grid.stride
    for row in range(1, grid.rows - 1):
        for node in range(grid.node(row, 1), grid.node(row, grid.columns - 1)):
            cells[node] = u8(rng.below(100) < FLOOR_PERCENT)
    for _ in range(SMOOTHING_PASSES):
        before = cells[:]
        for row in range(1, grid.rows - 1):
            for node in range(grid.node(row, 1), grid.node(row, grid.columns - 1)):
                around = _three(before, node - stride) + _three(before, node + stride)
                cells[node] = u8(around + _three(before, node) >= 5)

    corner = grid.node(1, 1)
    cells[corner] = cells[grid.node(grid.rows - 2, grid.columns - 2)] = FLOOR
    stack = ints(grid.size)
    for node in range(grid.size):
        if cells[node] == FLOOR:
            # Everything above and to the left is joined already, so a tunnel that way ends.
            digger = node
            while digger != corner and cells[digger] != JOINED:
                cells[digger] = FLOOR
                up = grid.column(digger) == 1 or (grid.row(digger) > 1 and rng.below(2) == 0)
                digger -= stride if up else i64(1)
            _join(cells, stride, node, stack)
    for node in range(grid.size):
        cells[node] = u8(cells[node] != WALL)


def hills(grid: Grid, carved: Boxed, rng: Rng) -> vec[float]:
    """A cost from 1 to 9 for each floor cell."""
    cells: vec[u8] = carved
    width = grid.columns // HILL_WIDTH + 2
    heights = ints(width * (grid.rows // HILL_WIDTH + 2))
    for index in range(len(heights)):
        heights[index] = i32(rng.below(18) - 6)
    costs = floats(grid.size)
    for row in range(grid.rows):
        down = row % HILL_WIDTH
        for column in range(grid.columns):
            corner = row // HILL_WIDTH * width + column // HILL_WIDTH
            above = _blend(heights, corner, column % HILL_WIDTH)
            below = _blend(heights, corner + width, column % HILL_WIDTH)
            height = (above * (HILL_WIDTH - down) + below * down) // (HILL_WIDTH * HILL_WIDTH)
            node = grid.node(row, column)
            costs[node] = float(i64(cells[node]) * min(max(height, i64(1)), i64(9)))
    return costs


def _three(cells: vec[u8], middle: i64) -> i64:
    return i64(cells[middle - 1] + cells[middle] + cells[middle + 1])


def _blend(heights: vec[i32], left: i64, along: i64) -> i64:
    return i64(heights[left]) * (HILL_WIDTH - along) + i64(heights[left + 1]) * along


def _join(cells: vec[u8], stride: i64, seed: i64, stack: vec[i32]) -> None:
    """Mark all floor that can be reached from `seed` as joined."""
    steps = vec[i64]([-stride, 1, stride, -1])
    cells[seed] = JOINED
    stack[0] = i32(seed)
    depth: i64 = 1
    while depth > 0:
        depth -= 1
        node = i64(stack[depth])
        for step in steps:
            if cells[node + step] == FLOOR:
                cells[node + step] = JOINED
                stack[depth] = i32(node + step)
                depth += 1
