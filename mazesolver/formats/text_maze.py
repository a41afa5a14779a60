"""Mazes drawn in text, the native form among them."""

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.formats.drawing import Drawing
from mazesolver.formats.heading import Part, read_heading, sizes_agree
from mazesolver.formats.legends import Legend, check_known, choose_legend
from mazesolver.formats.line_art import read_line_art
from mazesolver.formats.markers import Overrides, assemble, find_ends
from mazesolver.formats.separated import read_delimited, read_spaced
from mazesolver.maze.grid import Grid
from mazesolver.maze.maze import Maze

# Each takes the text if it is in its form, and gives it back with one character a cell.
FORMS = (read_line_art, read_delimited, read_spaced)


def read_drawing(
    drawing: Drawing, notes: list[str], overrides: Overrides, pacman_file: bool
) -> Maze:
    legend = choose_legend(drawing, overrides, pacman_file)
    start = find_ends("start", drawing, legend.start, overrides.start)
    check_known(drawing, legend, overrides)
    drawing.check_rows(legend.floors.replace(" ", "") + legend.terrain)
    goal = find_ends("goal", drawing, legend.goal, overrides.goal)

    sheet = drawing.sheet
    costly = drawing.characters.intersection(legend.terrain[1:]) - set(legend.walls)
    grid = Grid(
        sheet.cells(legend.costs(drawing.alphabet)), sheet.rows, sheet.columns, bool(costly)
    )
    if drawing.form:
        notes.append(drawing.form)
    walls = "".join(mark for mark in dict.fromkeys(legend.walls) if mark in drawing.characters)
    native = not notes and _is_native(legend, drawing, overrides)
    if walls and not drawing.folded_wall:
        notes.append(f"wall {quoted(walls)}")
    if costly:
        notes.append("digits are terrain")
    floor = "." if "." in drawing.characters and "." in legend.floors else " "
    return assemble(grid, start, goal, None if native else notes, floor)


def find_drawing(text: str, walls: str) -> tuple[Drawing, list[str]]:
    """The maze below any heading, one character a cell; and notes on what was skipped."""
    heading = read_heading(text, walls)
    notes = list(heading.notes)
    if heading.sizes:
        line = heading.after_title.line
        drawing = _in_its_form(text, heading.after_sizes, walls)
        rows, columns = drawing.sheet.rows, drawing.sheet.columns
        if sizes_agree(heading.sizes, rows, columns):
            return drawing, [*notes, f"line {line} read as the size"]
        if not heading.sizes_fit_as_row:
            raise error_at(
                line,
                f"this is neither a full row nor the size of the maze below, {rows} x {columns};"
                " correct it or delete it",
            )
    return _in_its_form(text, heading.after_title, walls), notes


def _in_its_form(text: str, part: Part, walls: str) -> Drawing:
    body = text[part.offset :]
    for read in FORMS:
        try:
            drawing = read(body, part.line, walls)
        except InputError:
            if not walls:
                raise
            break  # the user has said what the characters are, so take them as they stand
        if drawing is not None:
            return drawing
    return Drawing(body, part.line)


def _is_native(legend: Legend, drawing: Drawing, overrides: Overrides) -> bool:
    plain = drawing.characters <= set("xXsSeE .123456789") and legend.walls == "xX"
    return plain and not (overrides.wall or overrides.marker_characters())
