"""The search tree, for print."""

from rich.cells import cell_len

from mazesolver.view import drawing
from mazesolver.view.drawing import Box, Drawing, Label, Line, Shape, badge
from mazesolver.view.looks import LOOKS
from mazesolver.view.timeline import Timeline
from mazesolver.view.tree.branches import branches, drawn_entries
from mazesolver.view.tree.layout import Face, TreeLayout

COLUMN, ROW, MARGIN = 10, 20, 16  # pixels


def tree_figure(timeline: Timeline, face: Face, step: int) -> Drawing:
    steps, searched = timeline.job.steps, timeline.searched(step)
    entries = drawn_entries(steps, searched)
    layout = TreeLayout(steps, face, entries)
    width, height = (layout.card_width + 1) * COLUMN, (layout.pitch - 1) * ROW + 6
    pitch = height + 34

    def top_of(entry: int) -> tuple[float, float]:
        x, level = layout.places[entry]
        return MARGIN + x * COLUMN + width / 2, MARGIN + level * pitch

    shapes: list[Shape] = []
    for branch in branches(steps, entries, searched, solved=timeline.walked(step) > 0):
        x, y = top_of(branch.entry.number)
        on_path = branch.state == "path"
        colour, weight = (LOOKS["path"].line, 3) if on_path else (drawing.GREY, 1)
        if branch.parent in layout.places:
            parent_x, parent_y = top_of(branch.parent)
            shapes.insert(0, Line([(parent_x, parent_y + height), (x, y)], colour, weight))
        fill = LOOKS[branch.state].fill
        shapes.append(
            Box(x - width / 2, y, width, height, fill=fill, outline=colour, radius=6, weight=weight)
        )
        lines = face(branch.entry.node)
        for row, line in enumerate(lines):
            middle = y + 3 + (row + 0.5) * ROW
            words = line.split() if len(lines) > 1 else [line]  # a board's tiles stand in columns
            spacing = (cell_len(line) + 1) * COLUMN / len(words)
            for at, word in enumerate(words):
                shapes.append(Label(x + (at - (len(words) - 1) / 2) * spacing, middle, word, 15))
        shapes.append(Label(x, y + height - 13, steps.figures(branch.entry), 12, drawing.GREY))
        if branch.order:
            shapes += badge(x - width / 2, y, str(branch.order))
    levels = (layout.height + 1) // layout.pitch
    return Drawing(
        (layout.width + 1) * COLUMN + 2 * MARGIN, levels * pitch - 34 + 2 * MARGIN, shapes
    )
