"""Moving AI benchmark maps (`.map`)."""

import re

from mazesolver.errors import InputError, error_at, option, quoted
from mazesolver.maze.grid import check_size
from mazesolver.maze.reading.char_grid import CharGrid
from mazesolver.maze.reading.data import MazeData, Overrides
from mazesolver.maze.reading.ends import given_ends
from mazesolver.text import Document

WALLS, GROUND, WATER = "@OT", ".GS", "W"
_HEADER = re.compile(
    r"\s*type[ \t]+\S+\s+(height|width)[ \t]+([0-9]{1,20})\s+(height|width)[ \t]+([0-9]{1,20})\s+"
    r"map[ \t]*\n(?:[ \t]*\n)*"
)


def is_map(text: str) -> bool:
    return re.match(r"\s*type[ \t]+\S+\s+(height|width)\b", text[:1000]) is not None


def read_map(document: Document, overrides: Overrides) -> MazeData:
    header = _HEADER.match(document.text)
    if header is None or header[1] == header[3]:
        raise InputError("a .map file starts with the lines type, height, width and map")
    size = {header[1]: int(header[2]), header[3]: int(header[4])}
    rows, columns = size["height"], size["width"]
    check_size(rows, columns)
    first = document.first_line + header[0].count("\n")
    lines = [line.strip() for line in document.text[header.end() :].rstrip().split("\n", rows)]
    if len(lines) != rows:
        raise InputError(
            f"the header says {rows} rows, but {len(lines)} follow; is the file whole?"
        )
    for number, line in enumerate(lines, first):
        if len(line) != columns:
            raise error_at(number, f"the header says {columns} cells a row, not {len(line)}")

    drawing = CharGrid(lines, lambda row, column: (first + row, column + 1))
    walls, priced = overrides.wall or WALLS + WATER, dict(overrides.costs)
    unknown = drawing.characters - set(walls + GROUND) - set(priced)
    if unknown and not overrides.wall:
        cause = f"not a tile of this format; correct it, or list the walls with {option('wall')}"
        raise drawing.error(drawing.find("".join(unknown), 1)[0], cause)
    grid = drawing.to_grid(dict.fromkeys(drawing.characters - set(walls), 1.0) | priced)
    start, goals = given_ends(overrides)
    notes = [*document.account(), "Moving AI map"]
    # One cannot pass between ground and water, so each is a maze of its own.
    other = None
    if WATER in drawing.characters and not overrides.wall and WATER not in priced:
        other = drawing.to_grid({WATER: 1.0})
        if start and other.contains(*start) and other.cells[other.node(*start)]:
            grid, other, walls = other, grid, WALLS + GROUND
            notes.append("travel on water")
    notes.append(f"wall {quoted(''.join(mark for mark in walls if mark not in priced))}")
    return MazeData(grid, start, goals, notes, ".", other_grid=other)
