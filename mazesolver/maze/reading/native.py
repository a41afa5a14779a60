"""The native form: writing it, and the last line with which it can rule out all guessing."""

import re
from collections.abc import Iterable, Sequence

from mazesolver.maze.grid import Cell, Grid
from mazesolver.maze.reading.data import MazeData
from mazesolver.maze.reading.ends import with_gaps
from mazesolver.maze.spelling import sketch
from mazesolver.numerals import tidy

_CELL = r"[0-9]{1,9},[0-9]{1,9}"
_DECLARATION = re.compile(rf"\s*mazesolver 2(?: start ({_CELL}))?((?: goal {_CELL})*+)\s*")


def read_declaration(line: str) -> tuple[Cell | None, list[Cell]] | None:
    """The ends that could not be drawn, if this line is a declaration."""
    found = _DECLARATION.fullmatch(line)
    if found is None:
        return None
    start, goals = (
        [(int(row), int(column)) for row, column in re.findall(r"(\d+),(\d+)", part or "")]
        for part in found.groups()
    )
    return next(iter(start), None), goals


def draw(grid: Grid, floor: str, marks: Iterable[tuple[str, Iterable[int]]]) -> str:
    """One character a cell, `~` for a cost that is no digit. Later marks go on top."""
    text = bytearray(sketch(grid, floor))
    for mark, nodes in marks:
        code = ord(mark)
        for node in nodes:
            text[node] = code
    first, end = grid.node(0, 0), grid.node(grid.rows, 0)
    text[first + grid.columns : end : grid.stride] = b"\n" * grid.rows
    return text[first : end - 1].decode()


def write(grid: Grid, start: Cell | None, goals: Sequence[Cell], floor: str) -> str:
    """Text that reads back as the same maze."""
    marks = {grid.node(*goal): "e" for goal in goals}
    if start is not None:
        marks[grid.node(*start)] = "s"
    marks = {node: mark for node, mark in marks.items() if grid.cost(node) == 1}
    undrawn = [
        " {} {},{}".format(role, *cell)
        for role, mark, cells in (("start", "s", [start] if start else []), ("goal", "e", goals))
        for cell in cells
        if marks.get(grid.node(*cell)) != mark
    ]
    text = draw(grid, ".", [(mark, [node]) for node, mark in marks.items()])
    is_table = "~" in text
    if is_table:
        text = _table(grid, marks)
    elif floor == " " and _spaces_are_safe(text, grid):
        text = text.replace(".", " ")
    guessed = with_gaps(MazeData(grid, start, goals)).notes
    return text + "\nmazesolver 2" + "".join(undrawn) if is_table or undrawn or guessed else text


def _table(grid: Grid, marks: dict[int, str]) -> str:
    cells = [repr(tidy(cost)) if cost else "x" for cost in grid.costs]
    for node, mark in marks.items():
        cells[node] = mark
    firsts = (grid.node(row, 0) for row in range(grid.rows))
    end = "," if grid.columns == 1 else ""
    return "\n".join(",".join(cells[first : first + grid.columns]) + end for first in firsts)


def _spaces_are_safe(text: str, grid: Grid) -> bool:
    """Floor at the edge is written as dots, since spaces there look like a margin."""
    sides = text[:: grid.stride] + text[grid.columns - 1 :: grid.stride]
    border = text[: grid.columns] + text[-grid.columns :] + sides
    return set(border) <= set("xse")
