"""Finding the start and the goals: from options, from marker characters, or from gaps."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from mazesolver.errors import InputError, quoted
from mazesolver.maze.grid import Grid, as_cell
from mazesolver.maze.maze import Cell, Maze, Origin, Place

if TYPE_CHECKING:
    from mazesolver.formats.drawing import Drawing


class Overrides(NamedTuple):
    """What the user says about a file, which counts for more than what the file says."""

    wall: str | None = None
    start: Place | None = None
    goal: Place | None = None

    def marker_characters(self) -> str:
        return "".join(place for place in (self.start, self.goal) if isinstance(place, str))

    def check(self) -> None:
        if self.wall == "":
            raise InputError("--wall needs at least one character")
        for role, place in (("start", self.start), ("goal", self.goal)):
            if isinstance(place, str) and len(place) != 1:
                raise InputError(f"--{role} takes ROW,COL or one character, not {quoted(place)}")
            if isinstance(place, str) and place in (self.wall or ""):
                raise InputError(f"{quoted(place)} cannot be both a wall and the {role}")


class Ends(NamedTuple):
    """The cells found for a role, and a few words on how."""

    cells: list[Cell]
    how: str = ""


def find_ends(role: str, drawing: Drawing | None, markers: str, override: Place | None) -> Ends:
    """The cells for the start or the goal. A picture or a map has no `drawing` of markers."""
    if override is not None and not isinstance(override, str):
        return Ends([as_cell(role, override)])
    if drawing is None:
        if override is not None:
            raise InputError(f"this kind of file has no markers; give --{role} as ROW,COL")
        return Ends([])
    if override is not None:
        markers = override if override in drawing.characters else override.swapcase()
    cells = drawing.find(markers, 2 if role == "start" else None)
    if override is not None and not cells:
        raise InputError(f"there is no {quoted(override)} to be the {role}; check --{role}")
    if role == "start" and len(cells) > 1:
        raise drawing.error(
            cells[1],
            "a second start, after the one at line {}, column {};".format(*drawing.place(cells[0]))
            + " remove one, or choose with --start {},{}".format(*cells[0]),
        )
    used = "".join(mark for mark in markers if mark in drawing.characters)
    return Ends(cells, f"{role} {quoted(used)}" if cells else "")


def assemble(grid: Grid, start: Ends, goal: Ends, notes: list[str] | None, floor: str) -> Maze:
    """Let gaps in the border stand for missing markers. `notes` is None for the native form."""
    if not (start.cells and goal.cells):
        gaps = [gap for gap in _border_gaps(grid) if gap not in start.cells + goal.cells]
        if len(gaps) == (not start.cells) + (not goal.cells):
            if not start.cells:
                start = Ends([gaps[0]], "start at the gap {},{}".format(*gaps[0]))
            if not goal.cells:
                goal = Ends([gaps[-1]], "goal at the gap {},{}".format(*gaps[-1]))
            notes = notes or []
    told = () if notes is None else (*notes, *filter(None, (start.how, goal.how)))
    return Maze(grid, start.cells[0] if start.cells else None, goal.cells, Origin(told, floor))


def _border_gaps(grid: Grid) -> list[Cell]:
    """The open cells on the border, in reading order; none where that is too many to use."""
    if min(grid.rows, grid.columns) < 3:
        return []
    gaps: list[Cell] = []
    for row in range(grid.rows):
        step = 1 if row in (0, grid.rows - 1) else grid.columns - 1
        for column in range(0, grid.columns, step):
            if grid.cells[grid.node(row, column)]:
                gaps.append((row, column))
                if len(gaps) > 16:
                    return []
    # Two open cells side by side are one wide gap, which leaves more than one reading.
    wide = any((row + 1, column) in gaps or (row, column + 1) in gaps for row, column in gaps)
    return [] if wide else gaps
