"""Finding the start and the goals: from options, from marker characters, or from gaps."""

from mazesolver.errors import InputError, option, quoted
from mazesolver.maze.grid import Cell, Grid
from mazesolver.maze.reading.char_grid import CharGrid
from mazesolver.maze.reading.data import MazeData, Overrides, Place


def marked_ends(
    drawing: CharGrid, start_marks: str, goal_marks: str, overrides: Overrides
) -> tuple[Cell | None, list[Cell], list[str]]:
    """The start, the goals, and a few words on the characters that marked them."""
    given_start = () if overrides.start is None else (overrides.start,)
    starts, start_note = _cells("start", drawing, start_marks, given_start, 2)
    if len(starts) > 1:
        first = "line {}, column {}".format(*drawing.locate(*starts[0]))
        raise drawing.error(
            starts[1],
            f"a second start, after the one at {first}; remove one, or choose with"
            f" {option('start', 'ROW,COL')}",
        )
    goals, goal_note = _cells("goal", drawing, goal_marks, overrides.goals, None)
    return next(iter(starts), None), goals, start_note + goal_note


def given_ends(overrides: Overrides) -> tuple[Cell | None, list[Cell]]:
    """For a kind of file that has no marker characters."""
    if overrides.markers:
        raise InputError("this kind of file has no marker characters; give a row and a column")
    start = overrides.start if isinstance(overrides.start, tuple) else None
    return start, [goal for goal in overrides.goals if isinstance(goal, tuple)]


def with_gaps(data: MazeData) -> MazeData:
    """Let gaps in the border stand for missing markers, if there are just enough."""
    missing = sum([data.start is None, not data.goals])
    if not missing:
        return data
    gaps = [gap for gap in _border_gaps(data.grid) if gap not in (data.start, *data.goals)]
    if len(gaps) != missing:
        return data
    notes = list(data.notes)
    if data.start is None:
        notes.append("start at the gap {},{}".format(*gaps[0]))
    if not data.goals:
        notes.append("goal at the gap {},{}".format(*gaps[-1]))
    return data._replace(start=data.start or gaps[0], goals=data.goals or gaps[-1:], notes=notes)


def _cells(
    role: str, drawing: CharGrid, marks: str, given: tuple[Place, ...], limit: int | None
) -> tuple[list[Cell], list[str]]:
    if given:
        named = [place for place in given if isinstance(place, str)]
        marks = "".join(one if one in drawing.characters else one.swapcase() for one in named)
        if absent := [one for one in marks if one not in drawing.characters]:
            missing = quoted(absent[0].swapcase())
            raise InputError(f"there is no {missing} to be the {role}; check {option(role)}")
    used = "".join(mark for mark in marks if mark in drawing.characters)
    cells = [place for place in given if isinstance(place, tuple)] + drawing.find(used, limit)
    return cells, [f"{role} {quoted(used)}"] if used else []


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
