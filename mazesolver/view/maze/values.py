"""What is written on the cells: letters, arrows to parents, or g, h and f."""

from itertools import product
from typing import Literal

from mazesolver.maze.grid import Cell
from mazesolver.numerals import figure
from mazesolver.search.steps import Entry
from mazesolver.view.looks import LOOKS
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.zoom import Zoom
from mazesolver.view.styles import inert
from mazesolver.view.viewport import Area

type Value = Literal["parent", "g", "h", "f"]

_VALUES: tuple[Value | None, ...] = (None, "parent", "g", "h", "f")
WIDEST = 8  # columns of one cell
_ARROWS = ("↖↑↗", "←·→", "↙↓↘")
type Labels = dict[Cell, list[str]]


def value_after(value: Value | None) -> Value | None:
    return _VALUES[(_VALUES.index(value) + 1) % len(_VALUES)]


def room_needed(timeline: MazeTimeline) -> int:
    """Columns that keep the whole part of each value apart from its neighbours."""
    result, grid = timeline.job.outcome, timeline.grid
    cost = (
        result.cost
        if result is not None and result.cost
        else int(grid.rows + grid.columns) * grid.mean_cost
    )
    return min(len(f"{1.3 * cost * max(timeline.plan.rules.weight, 1):.0f}") + 1, WIDEST)


def shows_all(timeline: MazeTimeline, zoom: Zoom) -> bool:
    """Whether cells are large enough for `g+h` above f."""
    roomy = zoom.size > 1 and zoom.wide >= 2 * room_needed(timeline)
    return roomy and timeline.plan.rules.algorithm.weighted


def letter_labels(timeline: MazeTimeline) -> Labels:
    shown = {node: inert(letter) for node, letter in timeline.letters.items()}
    return {timeline.grid.cell(node): [mark] for node, mark in shown.items() if len(mark) == 1}


def value_labels(
    timeline: MazeTimeline, step: int, value: Value | None, area: Area, zoom: Zoom
) -> Labels:
    labels, steps, grid = letter_labels(timeline), timeline.steps, timeline.grid
    if value is None or steps is None:
        return labels
    together, searched = value != "parent" and shows_all(timeline, zoom), timeline.searched(step)
    course, room = timeline.plan.course, zoom.wide - 1
    ends = {node: [LOOKS["goal"].letter] for node in course.goals}
    ends[course.start] = [LOOKS["start"].letter]
    rows, columns = (
        range(area.top, area.top + area.rows),
        range(area.left, area.left + area.columns),
    )
    for cell in product(rows, columns):
        node = grid.node(*cell)
        if not (grid.cells[node] and (known := steps.about(node, searched))):
            continue
        if together:
            g, h = (_fitted(one, (room - 1) // 2) for one in (known.entry.g, known.entry.h))
            lines = [f"{g}+{h}", _fitted(known.entry.f, room)]
        elif value == "parent":
            lines = _arrow(timeline, known.entry)
        else:
            lines = [_fitted(getattr(known.entry, value), room)]
        if lines := _under_name(labels.get(cell) or ends.get(node, []), lines, zoom):
            labels[cell] = lines
    return labels


def _under_name(name: list[str], lines: list[str], zoom: Zoom) -> list[str]:
    """The name stays, in a corner if need be."""
    if not name or len(lines) < zoom.size:
        return name + lines
    last = f"{name[0]} {lines[-1]}"
    return [*lines[:-1], last] if len(last) < zoom.wide else name


def _arrow(timeline: MazeTimeline, entry: Entry) -> list[str]:
    parent = timeline.job.steps.parent(entry)
    if parent is None:
        return []
    (row, column), (to_row, to_column) = map(timeline.grid.cell, (entry.node, parent.node))
    down, right = max(-1, min(to_row - row, 1)), max(-1, min(to_column - column, 1))
    return [_ARROWS[1 + down][1 + right]]


def _fitted(value: float, room: int) -> str:
    texts = (figure(value), f"{value:.1f}", f"{value:.0f}")
    return next((text for text in texts if len(text) <= room), "+")  # too long: zoom in
