"""Mazes written as text, the native form among them."""

import re
from collections import Counter
from statistics import median

from mazesolver.errors import InputError, error_at, option, quoted
from mazesolver.maze.grid import Cell, check_size
from mazesolver.maze.reading import doubts, legends
from mazesolver.maze.reading.char_grid import CharGrid
from mazesolver.maze.reading.cost_table import CostTable
from mazesolver.maze.reading.data import MazeData, Overrides
from mazesolver.maze.reading.ends import marked_ends, with_gaps
from mazesolver.maze.reading.framing import BLANK, Doubt, Frame, counts_up, find_frame
from mazesolver.maze.reading.line_art import read_line_art
from mazesolver.maze.reading.native import read_declaration
from mazesolver.maze.reading.separated import CellRows, read_separated
from mazesolver.text import Document, numbered_things, which_lines

_NATIVE = set("xXsSeE .123456789")


def read_text_maze(document: Document, overrides: Overrides, pacman_file: bool) -> MazeData:
    check_size(document.text.count("\n", 0, len(document.text.rstrip())), 1)
    lines = document.text.replace("\xa0", " ").removesuffix("\n").split("\n")
    last = next((at for at in reversed(range(len(lines))) if lines[at].strip()), 0)
    declared = read_declaration(lines[last]) if last else None
    if declared:
        for number in range(last + 1, len(lines)):
            document.skip(document.first_line + number, "skipped as blank")
        del lines[last:]
    frame = find_frame(document, lines, overrides, trusts_rows=declared is not None)

    drawing, table = _in_its_form(frame, document, overrides, declared is not None)
    margins: list[Doubt] = []
    left = 0
    if not (document.exact or drawing.folded_walls) or (table and declared):
        drawing, margins, left = _trimmed(drawing, document, quietly=declared is not None)
    if not drawing.width:
        raise InputError("the file holds no cells")
    if document.guessed_encoding and not drawing.text.isascii() and overrides.wall.isascii():
        raise InputError("the maze has characters beyond ASCII")
    if table:
        overrides = overrides._replace(wall=re.sub(r"[-0-9]", "", overrides.wall))
        overrides = overrides._replace(wall=overrides.wall and overrides.wall + "x")

    legend = legends.choose_legend(drawing, overrides, pacman_file)
    start, goals, marker_notes = marked_ends(drawing, legend.start, legend.goal, overrides)
    blank_is_floor = _check_rows(drawing, legend, document)
    legends.check_key(frame.beside, drawing, legend, overrides)
    legends.check_known(drawing, legend, overrides)
    costs = legends.cell_costs(drawing, legend, overrides)
    grid = table.to_grid(drawing, costs, left) if table else drawing.to_grid(costs)
    doubts.settle_lines(document, frame.doubts, grid)
    if blank_is_floor and not drawing.folded_walls:
        doubts.check_margins(margins + _blank_rows(frame, drawing), grid, overrides)

    notes = document.account()
    plain = drawing.characters <= _NATIVE and legend.walls == "xX" and not overrides.markers
    plain = plain and not (overrides.wall or overrides.costs) and bool(declared or not drawing.form)
    if not plain:
        notes += [*_legend_notes(drawing, legend, overrides, table is not None), *marker_notes]
    floor = "." if "." in drawing.characters and "." in legend.floors else " "
    native = bool(plain) and not frame.beside.strip() and not document.exact
    data = MazeData(grid, start, goals, notes, floor, _letters(drawing, legend), native=native)
    return _with_declared(data, *declared, overrides) if declared else with_gaps(data)


def _in_its_form(
    frame: Frame, document: Document, overrides: Overrides, declared: bool
) -> tuple[CharGrid, CostTable | None]:
    """The rows at one character a cell; and their numbers, where a digit is too little."""
    lines, first = frame.lines, frame.first_line
    try:
        if art := read_line_art(lines, first, overrides.wall):
            return art, None
    except InputError:
        if not overrides.wall:  # otherwise the user has said what the characters are
            raise
    named = overrides.wall + overrides.markers + "".join(overrides.costs)
    cells = read_separated(lines, first, named)
    if not (document.exact or declared):
        cells = _without_row_numbers(cells, frame, document)
    if cells is None:
        return CharGrid(lines, lambda row, column: (first + row, column + 1)), None

    rows = [row for row in cells.rows if isinstance(row, str)]
    table = None
    if len(rows) < len(cells.rows):
        table = CostTable(cells, overrides)
        digits = table.single_digits()
        rows, table = (digits, None) if digits else (table.drawing(), table)
    return CharGrid(rows, lambda row, column: (cells.lines[row], column + 1), cells.form), table


def _without_row_numbers(
    cells: CellRows | None, frame: Frame, document: Document
) -> CellRows | None:
    """They are taken for certain only below column numbers that leave the corner empty."""
    if cells is None:
        firsts = [(line.split(None, 1) or [""])[0] for line in frame.lines[:12]]
    else:
        firsts = [row[0] if row else "" for row in cells.rows]
    if not counts_up(firsts) or firsts[0] == "A":
        return cells
    above = [doubt for doubt in frame.doubts if doubt.line == frame.first_line - 1]
    if cells and above and re.match(r'"*[,;\t]|\s', above[0].text):
        frame.doubts.remove(above[0])
        document.skip(above[0].line, "skipped as column numbers")
        document.notes.append("column 1 skipped as row numbers")
        return cells._replace(rows=[_joined(row[1:]) for row in cells.rows])
    raise InputError(
        f"the first column may number the rows; if so, remove it; if it is cells, {which_lines()}"
    )


def _joined(row: str | list[str]) -> str | list[str]:
    return "".join(row) if all(len(cell) == 1 for cell in row) else row


def _shared_indent(rows: list[str]) -> str:
    """What the first and the last in the alphabet share, all do."""
    first, last, size = min(rows, default=""), max(rows, default=""), 0
    while size < len(first) and first[size] in " \t" and first[size] == last[size]:
        size += 1
    return first[:size]


def _trimmed(
    drawing: CharGrid, document: Document, quietly: bool
) -> tuple[CharGrid, list[Doubt], int]:
    """Without the blank columns at each side; those margins; and how wide the left one is."""
    filled = [row for row in drawing.rows if row.strip()]
    # Only what all rows share is indent: a tab is not some number of spaces.
    indent = _shared_indent(filled)
    left = len(indent)
    right = max((len(row.rstrip(" \t")) for row in filled), default=0)
    sides = {"left": left, "right": drawing.width - right}
    margins = [Doubt(side, 0, "") for side, size in sides.items() if size]
    if not margins:
        return drawing, [], 0
    if not quietly:
        blank = [*range(1, left + 1), *range(right + 1, drawing.width + 1)]
        document.notes.append(f"{numbered_things('column', blank)} trimmed as blank")
    rows = [row[left:right] for row in drawing.rows]
    inner = CharGrid(rows, lambda row, column: drawing.locate(row, column + left), drawing.form)
    is_tab = "\t" in indent
    return inner, [one for one in margins if not (is_tab and one.side == "left")], left


def _check_rows(drawing: CharGrid, legend: legends.Legend, document: Document) -> bool:
    """Refuse a missing row, or a short one unless an editor may have cut its spaces off.

    Returns whether a blank may be floor in this maze.
    """
    written = legend.floors.replace(" ", "") if drawing.form else "._0"
    has_written_floor = not drawing.characters.isdisjoint(written)
    has_spaces = " " in drawing.characters and any(" " in row.rstrip() for row in drawing.rows)
    blank_is_floor = " " in legend.floors and (has_spaces or not has_written_floor)
    short = [at for at, row in enumerate(drawing.rows) if len(row) < drawing.width]
    for at in short:
        if not drawing.rows[at].strip() and not document.exact:
            cause = f"an empty line inside the maze; delete it, fill it, or {which_lines()}"
            raise error_at(drawing.locate(at, 0)[0], cause)
    if not short:
        return blank_is_floor
    usual = int(median(map(len, drawing.rows)))
    for at, row in enumerate(drawing.rows):
        if re.search(r"\W[^\W\dxX_]{3}", row[max(usual - 1, 0) :]):
            raise drawing.error((at, usual), "text cannot stand beside the rows; remove it")
    has_terrain = not drawing.characters.isdisjoint(legend.terrain)
    if not blank_is_floor or (has_terrain and not has_spaces):
        raise error_at(
            drawing.locate(short[0], 0)[0],
            f"this row is shorter than the longest, which has {drawing.width} cells;"
            " make all rows the same length",
        )
    for at in short:
        document.skip(drawing.locate(at, 0)[0], "filled with floor to the right edge")
    return blank_is_floor


def _blank_rows(frame: Frame, drawing: CharGrid) -> list[Doubt]:
    """The blank lines that could be rows. An empty one could only if spaces were cut off rows."""
    were_cut = not drawing.form and any(len(row) < drawing.width for row in drawing.rows)
    were_cut = were_cut and not any(row.endswith(" ") for row in drawing.rows)
    return [one for one in frame.doubts if not one.text.strip(BLANK) and (one.text or were_cut)]


def _legend_notes(
    drawing: CharGrid, legend: legends.Legend, overrides: Overrides, numbers: bool
) -> list[str]:
    notes = [drawing.form] if drawing.form else []
    walls = "".join(mark for mark in dict.fromkeys(legend.walls) if mark in drawing.characters)
    if walls and not (drawing.folded_walls or numbers):
        notes.append(f"wall {quoted(walls)}")
    if numbers:
        notes.append("numbers are costs")
    elif not drawing.characters.isdisjoint(legend.terrain.replace("1", "")):
        notes.append("digits are terrain")
    notes += [f"{quoted(mark)} costs {cost:g}" for mark, cost in overrides.costs.items()]
    return notes


def _letters(drawing: CharGrid, legend: legends.Legend) -> dict[Cell, str]:
    """The cells' own names, in a grid where most floor cells have a letter to themselves."""
    letters = [mark for mark in drawing.characters - set(legend.walls) if mark.isalpha()]
    if len(letters) < 4:
        return {}
    counts = Counter(drawing.text)
    floors = len(drawing.text) - sum(counts[mark] for mark in set(legend.walls))
    unique = [mark for mark in letters if counts[mark] == 1]
    return {drawing.find(mark)[0]: mark for mark in unique} if 2 * len(unique) > floors else {}


def _with_declared(
    data: MazeData, start: Cell | None, goals: list[Cell], overrides: Overrides
) -> MazeData:
    if start and data.start and overrides.start is None:
        raise InputError(
            f"a start is drawn, and the last line names one too; remove one,"
            f" or give {option('start')}"
        )
    all_goals = data.goals if overrides.goals else [*data.goals, *goals]
    return data._replace(start=data.start or start, goals=all_goals)
