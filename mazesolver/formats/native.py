"""Writing a maze in the native form."""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import Grid


def draw(grid: Grid, floor: str, marks: list[tuple[str, vec[i32]]]) -> str:
    """The maze as lines of text. Each mark is drawn on its nodes, later ones on top."""
    characters = f"x{floor}23456789".encode().ljust(256)
    text = vec[u8](bytes(memoryview(grid.cells)).translate(characters))
    for mark, nodes in marks:
        code = u8(ord(mark))
        for node in nodes:
            text[i64(node)] = code
    for row in range(grid.rows):
        text[grid.node(row, grid.columns)] = ord("\n")
    return str(memoryview(text)[grid.node(0, 0) : grid.node(grid.rows, 0)], "ascii")


def packed(nodes: list[int]) -> vec[i32]:
    return vec[i32]([i32(node) for node in nodes])
