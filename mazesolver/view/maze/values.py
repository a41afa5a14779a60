"""What is written on the cells: letters, arrows to parents, or g, h and f."""

from collections.abc import Mapping

from mazesolver.maze.grid import Cell
from mazesolver.numerals import figure
from mazesolver.search.steps import Entry
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.viewport import Area, Zoom
from mazesolver.view.styles import inert

VALUES = ("", "parent", "g", "h", "f")
WIDEST = 8  # columns of one cell
_ARROWS = "↖↑↗←·→↙↓↘"
type Labels = dict[Cell, list[str]]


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
    letters: Mapping[int, str] = timeline.plan.course.prepared.names.letters
    shown = {node: inert(letter) for node, letter in letters.items()}
    return {timeline.grid.cell(node): [mark] for node, mark in shown.items() if len(mark) == 1}


def value_labels(timeline: MazeTimeline, step: int, value: str, area: Area, zoom: Zoom) -> Labels:
    labels, steps, grid = letter_labels(timeline), timeline.steps, timeline.grid
    if not (value and steps):
        return labels
    together, searched = value != "parent" and shows_all(timeline, zoom), timeline.searched(step)
    ends = {**dict.fromkeys(timeline.plan.course.goals, "e"), timeline.plan.course.start: "s"}
    for row in range(area.top, area.top + area.rows):
        for column in range(area.left, area.left + area.columns):
            node = grid.node(row, column)
            known = steps.about(node, searched) if grid.cells[node] else None
            if known is None:
                continue
            entry, room = known[0], zoom.wide - 1
            if together:
                half = (room - 1) // 2
                lines = [
                    f"{_fitted(entry.g, half)}+{_fitted(entry.h, half)}",
                    _fitted(entry.f, room),
                ]
            elif value == "parent":
                lines = _arrow(timeline, entry)
            else:
                lines = [_fitted(getattr(entry, value), room)]
            name = labels.get((row, column)) or [*ends.get(node, "")]
            if name and len(lines) >= zoom.size:  # the name stays, in a corner if need be
                fits = len(f"{name[0]} {lines[-1]}") <= room
                lines = [*lines[:-1], f"{name[0]} {lines[-1]}"] if fits else name
            else:
                lines = name + lines
            if lines:
                labels[row, column] = lines
    return labels


def _arrow(timeline: MazeTimeline, entry: Entry) -> list[str]:
    parent = timeline.job.steps.parent(entry)
    if parent is None:
        return []
    (row, column), (to_row, to_column) = map(timeline.grid.cell, (entry.node, parent.node))
    down, right = (to_row > row) - (to_row < row), (to_column > column) - (to_column < column)
    return [_ARROWS[3 * down + right + 4]]


def _fitted(value: float, room: int) -> str:
    texts = (figure(value), f"{value:.1f}", f"{value:.0f}")
    return next((text for text in texts if len(text) <= room), "+")  # too long: zoom in
