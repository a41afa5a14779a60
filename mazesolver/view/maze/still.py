"""The end of a search as one picture that fits the window."""

from mazesolver.view import terminal
from mazesolver.view.maze.painter import Painter
from mazesolver.view.maze.theme import theme
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.viewport import whole_maze
from mazesolver.view.text import Line


def still(timeline: MazeTimeline, lines_below: int) -> list[Line]:
    width, height = terminal.window()
    height = max(height - lines_below - 1, 2)  # and one for the prompt
    zoom = whole_maze(timeline.grid.rows, timeline.grid.columns, width, height, largest=1)
    canvas = timeline.canvas(zoom.scale, timeline.length)
    area = (0, 0, int(canvas.rows), int(canvas.columns))
    painter = Painter(theme(terminal.can_paint()))
    return (
        painter.cells(canvas, area, 1, {}, None) if zoom.size else painter.half_blocks(canvas, area)
    )
