"""One search of a maze, ready to be drawn at any step and any zoom."""

from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.maze.plan import MazePlan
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


class MazeTimeline(Timeline[MazePlan]):
    def __init__(self, job: Job[MazePlan]) -> None:
        super().__init__(job)
        self.grid = self.plan.grid
        self._canvases: dict[int, Canvas] = {}
        self._concluded: set[int] = set()

    @property
    def is_blocked(self) -> bool:
        return self.job.result is not None and self.job.result.status == "no-path"

    @property
    def complete(self) -> bool:
        return self.plan.blockage.findings is not None if self.is_blocked else super().complete

    def search_on(self) -> None:
        if self.job.result is None:
            self.job.advance(BUDGET)
        elif not self.complete:
            self.plan.blockage.advance(BUDGET)

    def canvas(self, scale: int, step: int) -> Canvas:
        if scale not in self._canvases:
            trace = self.job.trace
            jumps = self.plan.jumps() if trace and self.plan.algorithm.jumps else None
            fresh = self._canvases[scale] = Canvas(self.grid, scale, trace, jumps)
            fresh.mark(cell_states.GOAL, packed(self.plan.goals), False)
            fresh.mark(
                cell_states.START, packed([self.plan.start] * (self.plan.start != NO_NODE)), False
            )
        canvas = self._canvases[scale]
        if self.complete and step >= self.search_length and scale not in self._concluded:
            self._concluded.add(scale)
            if self.route is not None:
                canvas.lay_path(self.route.nodes())
            elif self.is_blocked:
                findings = self.plan.blockage.finish()
                canvas.mark(cell_states.REACHED, findings.reached, True)
                canvas.mark(cell_states.NEAREST, packed([findings.nearest]), True)
                canvas.mark(cell_states.BLOCKING, findings.walls, True)
        canvas.go_to(self.searched(step), self.walked(step), self.is_over(step))
        return canvas

    def focus(self, step: int) -> Cell:
        """The cell where things are happening."""
        node = self.plan.start
        if self.route and self.walked(step):
            node = self.route.node(self.walked(step))
        elif self.is_blocked and self.is_over(step):
            node = self.plan.blockage.finish().nearest
        elif self.steps and (turn := self.searched(step)):
            # The halves of a search take turns; stay with the forward one.
            node = self.steps.taken(turn - self.steps.taken(turn).backward).node
        return self.grid.cell(node)
