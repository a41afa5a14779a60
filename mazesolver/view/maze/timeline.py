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
    for state, cells in ((cell_states.GOAL, maze.goals), (cell_states.START, [maze.start])):
        canvas.mark(state, packed(maze.grid.node(*cell) for cell in cells if cell), False)
    return canvas


class MazeTimeline(Timeline[MazeCourse]):
    def __init__(self, job: Job[MazeCourse]) -> None:
        super().__init__(job)
        self.grid = self.plan.course.grid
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
            trace, course = self.job.trace, self.plan.course
            jumps = (
                jump_space(course.prepared, course.goals, course.movement)
                if trace and course.jumps
                else None
            )
            fresh = self._canvases[scale] = Canvas(self.grid, scale, trace, jumps)
            fresh.mark(cell_states.GOAL, packed(self.plan.course.goals), False)
            fresh.mark(
                cell_states.START,
                packed([self.plan.course.start] * (self.plan.course.start != NO_NODE)),
                False,
            )
        canvas = self._canvases[scale]
        if self.complete and step >= self.search_length and scale not in self._concluded:
            self._concluded.add(scale)
            if self.route is not None:
                canvas.lay_path(self.route.nodes)
            elif self.is_blocked:
                findings = self.plan.course.blockage.finish()
                canvas.mark(cell_states.REACHED, findings.reached, True)
                canvas.mark(cell_states.NEAREST, packed([findings.nearest]), True)
                canvas.mark(cell_states.BLOCKING, findings.walls, True)
        canvas.go_to(self.searched(step), self.walked(step), self.is_over(step))
        return canvas

    def focus(self, step: int) -> Cell:
        """The cell where things are happening."""
        node = self.plan.course.start
        if self.route and self.walked(step):
            node = self.route.node(self.walked(step))
        elif self.is_blocked and self.is_over(step):
            node = self.plan.course.blockage.finish().nearest
        elif self.steps and (turn := self.searched(step)):
            # The halves of a search take turns; stay with the forward one.
            node = self.steps.taken(turn - self.steps.taken(turn).backward).node
        return self.grid.cell(node)
