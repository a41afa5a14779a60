"""A packed path through a maze, spelled out."""

from typing import Final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import Grid
from mazesolver.maze.moves import heading

NUMBERS: Final[list[object]] = list(range(4096))


def cells_of(grid: Grid, path: vec[i32]) -> list[object]:
    """The path as (row, column) pairs."""
    cells: list[object] = [None] * len(path)
    for index in range(len(path)):
        node = i64(path[index])
        cells[index] = (_shared(grid.row(node)), _shared(grid.column(node)))
    return cells


def cells_as_json(grid: Grid, path: vec[i32]) -> str:
    text = BytesWriter()
    for node in path:
        text.write(b", [" if len(text) else b"[")
        _write_number(text, grid.row(i64(node)))
        text.write(b", ")
        _write_number(text, grid.column(i64(node)))
        text.append(ord("]"))
    return text.getvalue().decode()


def moves_of(grid: Grid, path: vec[i32]) -> str:
    names = b"7U9L.R1D3"
    text = BytesWriter()
    for step in range(1, len(path)):
        text.append(names[heading(i64(path[step] - path[step - 1]), grid.stride)])
    return text.getvalue().decode()


def _write_number(text: BytesWriter, number: i64) -> None:
    if number >= 10:
        _write_number(text, number // 10)
    text.append(u8(48 + number % 10))


def _shared(number: i64) -> object:
    """An int object made once, as Python itself keeps them only up to 256."""
    if number < len(NUMBERS):
        return NUMBERS[number]
    return number
