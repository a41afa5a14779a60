"""A maze and its search, for print."""

import re
from math import ceil

from mazesolver.deferred import Image
from mazesolver.numerals import number_text
from mazesolver.view import drawing
from mazesolver.view.drawing import Box, Drawing, Label, Line, Raster, Shape
from mazesolver.view.looks import LOOKS
from mazesolver.view.maze import cell_states as states
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.maze.theme import CELL_LOOKS
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.styles import inert

SIDE, SMALL_SIDE = 1200, 600  # pixels; in print, a larger maze gets one a cell
LARGEST_CELL, SMALLEST_RULED = 56, 14
MARGIN = 30
_PATH_LINE = LOOKS["path"].line
FILLS = [look.fill for look in CELL_LOOKS]


def maze_figure(timeline: MazeTimeline, step: int, *, small: bool) -> Drawing:
    grid = timeline.grid
    longest = max(int(grid.rows), int(grid.columns))
    cell = max(min((SMALL_SIDE if small else SIDE) // longest, LARGEST_CELL), 1)
    canvas = timeline.canvas(ceil(longest / SMALL_SIDE) if small else 1, step)
    if cell < SMALLEST_RULED:
        return _unruled(canvas, cell)
    rows, columns = int(grid.rows), int(grid.columns)
    width, height, image = columns * cell, rows * cell, canvas.states()
    shapes: list[Shape] = []
    for row in range(rows):
        line = image[row * columns : (row + 1) * columns]
        for run in re.finditer(rb"(?s)([^\x01])\1*", line):
            x, y = MARGIN + run.start() * cell, MARGIN + row * cell
            shapes.append(Box(x, y, len(run[0]) * cell, cell, FILLS[run[1][0]]))
    for row in range(rows + 1):
        y = MARGIN + row * cell
        shapes.append(Line([(MARGIN, y), (MARGIN + width, y)], drawing.RULE))
    for column in range(columns + 1):
        x = MARGIN + column * cell
        shapes.append(Line([(x, MARGIN), (x, MARGIN + height)], drawing.RULE))

    def middle(at: int) -> float:
        return MARGIN + (at + 0.5) * cell

    size = min(13, 0.62 * cell)
    shapes += [Label(MARGIN / 2, middle(at), str(at), size, drawing.GREY) for at in range(rows)]
    shapes += [Label(middle(at), MARGIN / 2, str(at), size, drawing.GREY) for at in range(columns)]
    if path := [grid.cell(node) for node in timeline.path(step)]:
        points = [(middle(column), middle(row)) for row, column in path]
        shapes.append(Line(points, _PATH_LINE, max(cell / 14, 2)))
    if not small or cell >= 2 * SMALLEST_RULED:
        shapes += _lettering(timeline, image, step, cell)
    return Drawing(width + MARGIN + 10, height + MARGIN + 10, shapes)


def _lettering(timeline: MazeTimeline, image: bytes, step: int, cell: int) -> list[Shape]:
    """A name in the middle, the order of expansion at the top left, a cost at the bottom right."""
    grid, steps, shapes = timeline.grid, timeline.steps, list[Shape]()
    for at, state in enumerate(image):
        row, column = divmod(at, grid.columns)
        node, x, y = grid.node(row, column), MARGIN + column * cell, MARGIN + row * cell
        name = inert(timeline.letters.get(node) or CELL_LOOKS[state].letter)
        if name:
            side = 0.42 * cell
            shapes.append(
                Box(x + (cell - side) / 2, y + (cell - side) / 2, side, side, FILLS[state])
            )
            shapes.append(
                Label(x + cell / 2, y + cell / 2, name, 0.42 * cell if cell > 24 else 0.7 * cell)
            )
        cost = grid.cost(node)
        known = steps.about(node, timeline.searched(step)) if steps and cost else None
        size = max(0.25 * cell, 7)
        if known and steps and not known.is_open:
            order = str(steps.trace.left_at[known.entry.number])
            size = min(size, 1.5 * cell / len(order))
            shapes.append(Label(x + 2 + 0.32 * size * len(order), y + 0.75 * size, order, size))
        elif known and step:
            shapes.append(
                Box(
                    x + 3,
                    y + 3,
                    0.7 * size,
                    0.7 * size,
                    fill=drawing.PAPER,
                    outline=drawing.INK,
                    radius=size / 3,
                )
            )
        if cost not in (0, 1) and len(text := number_text(cost, 2)) * 0.62 * size < cell:
            right = x + cell - 2 - 0.32 * size * len(text)
            shapes.append(Label(right, y + cell - 0.7 * size, text, size, drawing.GREY))
    return shapes


def _unruled(canvas: Canvas, cell: int) -> Drawing:
    """Cells this small cannot be written on, so the path takes the colour of its line."""
    fills = [_PATH_LINE if state == states.PATH else fill for state, fill in enumerate(FILLS)]
    picture = Image.frombytes("P", (canvas.columns, canvas.rows), canvas.states())
    picture.putpalette(bytes.fromhex("".join(fill[1:] for fill in fills)))
    return Drawing(canvas.columns * cell, canvas.rows * cell, [Raster(0, 0, picture, cell)])
