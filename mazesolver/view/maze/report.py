"""What stays on the screen after a maze is solved."""

from rich.text import Text

from mazesolver.maze.maze import Maze
from mazesolver.maze.reading import native
from mazesolver.numerals import counted
from mazesolver.view import terminal
from mazesolver.view.layout import Runs, as_text
from mazesolver.view.maze.painter import Painter
from mazesolver.view.maze.theme import theme
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.values import letter_labels
from mazesolver.view.maze.zoom import whole_maze
from mazesolver.view.styles import inert
from mazesolver.view.summary import summary

_NAMED_WALLS = 6


def report(name: str, timeline: MazeTimeline, maze: Maze) -> list[Text]:
    remarks = [Text(_blockage(timeline))] if timeline.is_blocked else []
    words = summary(name, timeline.job, maze.read_as, remarks)
    if not terminal.is_interactive():
        return [Text(_plain(timeline, maze.data.floor)), *words]
    width, height = terminal.window()
    below = sum(line.cell_len // width + 1 for line in words) + 1  # and one for the prompt
    picture = still(timeline, timeline.length, width, max(height - below, 2), terminal.palette())
    return as_text(picture) + words


def still(timeline: MazeTimeline, step: int, width: int, height: int, palette: str) -> list[Runs]:
    zoom = whole_maze(timeline.grid.rows, timeline.grid.columns, width, height, largest=1)
    canvas, painter = timeline.canvas(zoom.scale, step), Painter(theme(palette))
    area = (0, 0, int(canvas.rows), int(canvas.columns))
    if zoom.size:
        return painter.cells(
            canvas, area, high=1, wide=2, labels=letter_labels(timeline), cursor=None
        )
    return painter.half_blocks(canvas, area)


def _blockage(timeline: MazeTimeline) -> str:
    findings, label = timeline.plan.course.blockage.finish(), timeline.plan.names.label
    walls = [label(int(node)) for node in findings.walls[:_NAMED_WALLS]]
    if len(findings.walls) > _NAMED_WALLS:
        walls.append("...")
    return (
        f"Reached {counted(len(findings.reached), 'cell')}; nearest the goal (?) is"
        f" {inert(label(findings.nearest))}. Removing {counted(len(findings.walls), 'wall')} (!)"
        f" would open a path: {' '.join(walls)}"
    )


def _plain(timeline: MazeTimeline, floor: str) -> str:
    """The native form, with `-` for the path; or `o` for what was reached if there is none."""
    plan, marks = timeline.plan, []
    if timeline.route is not None:
        marks = [("-", [*map(int, timeline.route.nodes)])]
    elif timeline.is_blocked:
        found = plan.course.blockage.finish()
        marks = [
            ("o", [*map(int, found.reached)]),
            ("?", [found.nearest]),
            ("!", [*map(int, found.walls)]),
        ]
    return native.draw(
        plan.course.grid, floor, [*marks, ("e", plan.course.goals), ("s", [plan.course.start])]
    )
