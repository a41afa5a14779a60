"""One search of a maze, ready to be drawn at any step and any zoom."""

from mazesolver.formats.native import packed
from mazesolver.maze.maze import Cell
from mazesolver.maze.plan import MazePlan
from mazesolver.search.history import plain
from mazesolver.search.job import Job
from mazesolver.view.maze import inks
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.scene import Reel


class Film(Reel):
    plan: MazePlan

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.grid = self.plan.grid
        self._canvases: dict[int, Canvas] = {}
        self._concluded: set[int] = set()

    def canvas(self, scale: int, step: int) -> Canvas:
        if scale not in self._canvases:
            history = self.steps.history if self.steps else None
            jumps = self.plan.space if history and self.plan.algorithm == "jps" else None
            fresh = self._canvases[scale] = Canvas(self.grid, scale, history, jumps)
            fresh.mark(inks.GOAL, packed(self.plan.goals), False)
            fresh.mark(inks.START, packed([self.plan.start]), False)
        canvas, result = self._canvases[scale], self.job.result
        if result and step >= self.search_length and scale not in self._concluded:
            self._concluded.add(scale)
            if result.route is not None:
                canvas.lay_path(result.route.nodes)
            elif result.status == "no-path":
                breach = self.plan.breach
                canvas.mark(inks.REACHED, breach.reached, True)
                canvas.mark(inks.NEAREST, packed([breach.nearest]), True)
                canvas.mark(inks.BREACH, breach.walls, True)
        canvas.go_to(self.searched(step), self.walked(step), self.is_over(step))
        return canvas

    def focus(self, step: int) -> Cell:
        """The cell where things are happening."""
        result, trace, node = self.job.result, self.job.trace, self.plan.start
        if result and result.route and self.walked(step):
            node = int(result.route.nodes[self.walked(step)])
        elif result and result.status == "no-path" and self.is_over(step):
            node = self.plan.breach.nearest
        elif trace and self.searched(step):
            turn = self.searched(step) - 1
            if self.plan.algorithm == "bidirectional":
                turn -= turn % 2  # the halves take turns; stay with the forward one
            node = plain(int(trace.step_nodes[turn]))
        return self.grid.cell(node)
