"""One search of a maze, ready to be drawn at any step and any zoom."""

from mazesolver.maze.course import MazeCourse, jump_space
from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.search.arrays import packed
from mazesolver.search.job import Job
from mazesolver.search.space import NO_NODE
from mazesolver.view.maze import cell_states
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.timeline import BUDGET, Timeline


def bare_canvas(maze: Maze, scale: int) -> Canvas:
    """With no search, and whichever ends the maze has."""
    canvas = Canvas(maze.grid, scale, None, None)
    canvas.mark(cell_states.GOAL, packed(maze.grid.node(*goal) for goal in maze.goals))
    if maze.start is not None:
        canvas.mark(cell_states.START, packed([maze.grid.node(*maze.start)]))
    return canvas


class MazeTimeline(Timeline[MazeCourse]):
    def __init__(self, job: Job[MazeCourse]) -> None:
        super().__init__(job)
        self.grid = self.plan.course.grid
        self.letters = self.plan.course.prepared.names.letters
        self._canvases: dict[int, Canvas] = {}
        self._concluded: set[int] = set()

    @property
    def is_blocked(self) -> bool:
        return self.job.outcome is not None and self.job.outcome.status == "no-path"

    @property
    def complete(self) -> bool:
        return (
            self.plan.course.blockage.findings is not None if self.is_blocked else super().complete
        )

    def search_on(self) -> None:
        if self.job.outcome is None:
            self.job.advance(BUDGET)
        elif not self.complete:
            self.plan.course.blockage.advance(BUDGET)

    def canvas(self, scale: int, step: int) -> Canvas:
        if scale not in self._canvases:
            self._canvases[scale] = self._new_canvas(scale)
        canvas = self._canvases[scale]
        if self.complete and step >= self.search_length and scale not in self._concluded:
            self._concluded.add(scale)
            self._conclude(canvas)
        canvas.go_to(self.searched(step), self.walked(step), over=self.is_over(step))
        return canvas

    def focus(self, step: int) -> Cell:
        """The cell where things are happening."""
        if self.is_blocked and self.is_over(step):
            return self.plan.course.blockage.nearest
        return self.grid.cell(self.current(step))

    def _new_canvas(self, scale: int) -> Canvas:
        trace, course, jumps = self.job.trace, self.plan.course, None
        if trace and course.jumps:
            jumps = jump_space(course.prepared, course.goals, course.movement)
        canvas = Canvas(self.grid, scale, trace, jumps)
        canvas.mark(cell_states.GOAL, packed(course.goals))
        if course.start != NO_NODE:
            canvas.mark(cell_states.START, packed([course.start]))
        return canvas

    def _conclude(self, canvas: Canvas) -> None:
        if self.route is not None:
            canvas.lay_path(self.route.nodes)
        elif self.is_blocked:
            findings = self.plan.course.blockage.finish()
            canvas.mark(cell_states.REACHED, findings.reached, at_end=True)
            canvas.mark(cell_states.NEAREST, packed([findings.nearest]), at_end=True)
            canvas.mark(cell_states.BLOCKING, findings.walls, at_end=True)
