"""Whether what was left out round a maze could have changed the answer."""

import re

from mazesolver.errors import InputError, error_at
from mazesolver.maze.grid import Grid
from mazesolver.maze.reading.data import Overrides
from mazesolver.maze.reading.framing import BLANK, Doubt, stated_sizes
from mazesolver.text import Document, which_lines

_NEIGHBOURS = {
    "top": "left right",
    "bottom": "left right",
    "left": "top bottom",
    "right": "top bottom",
}


def settle_lines(document: Document, doubts: list[Doubt], grid: Grid) -> None:
    """Skip the lines that may be rows, if they give the size or could not be walked on."""
    for side, name in (("top", "a title"), ("bottom", "a footer")):
        lines = [doubt for doubt in doubts if doubt.side == side and doubt.text.strip(BLANK)]
        if not lines:
            continue
        sizes, how = stated_sizes(lines), f"skipped as {name}"
        if _sizes_agree(sizes, grid):
            how = "read as the size"
        elif len(sizes) == 2 and side == "top":
            raise error_at(
                lines[0].line,
                "this is neither a full row nor the size of the maze below,"
                f" {grid.rows} x {grid.columns}; correct it, or {which_lines()}",
            )
        elif 1 in _edge(grid, side):
            raise error_at(
                lines[-1].line, f"this may be {name} or a row of the maze; {which_lines()}"
            )
        for doubt in lines:
            document.skip(doubt.line, how)


def check_margins(margins: list[Doubt], grid: Grid, overrides: Overrides) -> None:
    """Where a blank is floor, refuse a margin that might join or shorten anything."""
    sides = {margin.side for margin in margins}
    for margin in margins:
        edge = _edge(grid, margin.side)
        openings = edge.count(1) if grid.has_terrain else len(re.findall(b"\1+", edge))
        others = sides.intersection(_NEIGHBOURS[margin.side].split())
        way_round = others and any(1 in _edge(grid, other) for other in sides - {margin.side})
        shifts = overrides.has_coordinates and margin.side in ("top", "left")
        if openings > 1 or (openings and (way_round or shifts) and not _is_walled(grid)):
            raise _margin_error(margin)


def _margin_error(margin: Doubt) -> InputError:
    keep = f"to keep it, {which_lines()}"
    if margin.side in ("top", "bottom"):
        return error_at(margin.line, f"this may be a margin or a row of floor; {which_lines()}")
    return InputError(
        f"the blank at the {margin.side} may be a margin or floor; if a margin, remove it; {keep}"
    )


def _edge(grid: Grid, side: str) -> bytes:
    row = grid.rows - 1 if side == "bottom" else 0
    first = grid.node(row, grid.columns - 1 if side == "right" else 0)
    if side in ("top", "bottom"):
        return grid.cells[first : first + grid.columns]
    return grid.cells[first : first + grid.rows * grid.stride : grid.stride]


def _is_walled(grid: Grid) -> bool:
    """Whether a wall runs all round, but for a door or so in a side."""
    edges = [_edge(grid, side) for side in _NEIGHBOURS]
    return all(len(edge) > 2 and edge[0] == edge[-1] == 0 and edge.count(1) <= 2 for edge in edges)


def _sizes_agree(sizes: list[int], grid: Grid) -> bool:
    """Whether the numbers count the cells, or the rooms, in either order."""
    return any(
        sorted(sizes) == sorted(shape) or (len(sizes) == 1 and sizes[0] in shape)
        for shape in ((grid.rows, grid.columns), (grid.rows // 2, grid.columns // 2))
    )
