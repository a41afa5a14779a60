"""Moving AI benchmark maps (`.map`)."""

import re

from mazesolver.errors import InputError, quoted
from mazesolver.formats.drawing import Drawing
from mazesolver.formats.legends import Legend
from mazesolver.formats.markers import Overrides, find_ends
from mazesolver.maze.grid import Grid, check_size
from mazesolver.maze.maze import Maze, Origin

# Water cannot be entered from the ground, so it counts as a wall.
LEGEND = Legend(walls="@OTW", floors=".GS", terrain="")
_HEADER = re.compile(
    r"\s*type[ \t]+\S+\s+(height|width)[ \t]+(\d{1,20})\s+(height|width)[ \t]+(\d{1,20})\s+"
    r"map[ \t]*\n(?:[ \t]*\n)*"
)


def is_map(text: str) -> bool:
    return re.match(r"\s*type[ \t]+\S+\s+(height|width)\b", text[:1000]) is not None


def read_map(text: str, overrides: Overrides) -> Maze:
    header = _HEADER.match(text)
    if header is None or header[1] == header[3]:
        raise InputError("a .map file starts with the lines type, height, width and map")
    size = {header[1]: int(header[2]), header[3]: int(header[4])}
    rows, columns = size["height"], size["width"]
    check_size(rows, columns)

    drawing = Drawing(text[header.end() :], header[0].count("\n") + 1)
    legend = LEGEND._replace(walls=overrides.wall or LEGEND.walls)
    unknown = "".join(drawing.characters - set(legend.walls + legend.floors))
    if unknown and not overrides.wall:
        cell = drawing.find(unknown, 1)[0]
        raise drawing.error(cell, "not a tile of this format; correct it, or use --wall")
    drawing.check_rows(legend.walls + legend.floors)
    sheet = drawing.sheet
    if (sheet.rows, sheet.columns) != (rows, columns):
        raise InputError(
            f"the header says {rows} rows of {columns} cells, but"
            f" {sheet.rows} rows of {sheet.columns} follow; is the file whole?"
        )
    grid = Grid(sheet.cells(legend.costs(drawing.alphabet)), rows, columns, False)
    start = find_ends("start", None, "", overrides.start)
    goal = find_ends("goal", None, "", overrides.goal)
    origin = Origin(("Moving AI map", f"wall {quoted(legend.walls)}"), ".")
    return Maze(grid, start.cells[0] if start.cells else None, goal.cells, origin)
