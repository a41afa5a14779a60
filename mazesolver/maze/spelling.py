"""Packed nodes of a maze, spelled out in rows and columns."""

from typing import Final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import Grid
from mazesolver.search.arrays import Boxed, ints

NUMBERS: Final[list[object]] = list(range(4096))


def pairs_of(grid: Grid, nodes: Boxed) -> vec[i32]:
    """The row and column of each node in turn."""
    path: vec[i32] = nodes
    pairs = ints(2 * len(path))
    for index in range(len(path)):
        node = i64(path[index])
        pairs[2 * index], pairs[2 * index + 1] = i32(grid.row(node)), i32(grid.column(node))
    return pairs


def cells_of(grid: Grid, nodes: Boxed) -> list[object]:
    """The path as (row, column) pairs."""
    path: vec[i32] = nodes
    cells: list[object] = [None] * len(path)
    for index in range(len(path)):
        node = i64(path[index])
        cells[index] = (_shared(grid.row(node)), _shared(grid.column(node)))
    return cells


def moves_of(grid: Grid, nodes: Boxed) -> str:
    path: vec[i32] = nodes
    names = b"7U9L.R1D3"
    text = BytesWriter()
    for step in range(1, len(path)):
        node, before = i64(path[step]), i64(path[step - 1])
        down, right = grid.row(node) - grid.row(before), grid.column(node) - grid.column(before)
        text.append(names[3 * down + right + 4])
    return text.getvalue().decode()


def sketch(grid: Grid, floor: str) -> bytes:
    """A character for each node: `x`, `floor`, a digit, or `~` for any other cost."""
    plain = grid.cells.translate(f"x{floor}".encode().ljust(256))
    if not grid.has_terrain:
        return plain
    text = vec[u8](plain)
    for node in range(grid.size):
        cost = grid.costs[node]
        if cost != 0.0 and cost != 1.0:
            is_digit = cost <= 9.0 and cost == float(i64(cost))
            text[node] = u8(ord("0") + i64(cost)) if is_digit else u8(ord("~"))
    return bytes(memoryview(text))


def _shared(number: i64) -> object:
    """An int object made once, as Python itself keeps them only up to 256."""
    if number < len(NUMBERS):
        return NUMBERS[number]
    return number
