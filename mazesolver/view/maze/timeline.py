"""One search of a maze, ready to be drawn at any step and any zoom."""

from mazesolver.formats.native import packed
from mazesolver.maze.maze import Cell
from mazesolver.maze.plan import MazePlan
from mazesolver.search.history import plain
from mazesolver.search.job import Job
from mazesolver.view.maze import cell_states
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.scene import Timeline


class MazeTimeline(Timeline):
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
            fresh.mark(cell_states.GOAL, packed(self.plan.goals), False)
            fresh.mark(cell_states.START, packed([self.plan.start]), False)
        canvas, result = self._canvases[scale], self.job.result
        if result and step >= self.search_length and scale not in self._concluded:
            self._concluded.add(scale)
            if result.route is not None:
                canvas.lay_path(result.route.nodes)
            elif result.status == "no-path":
                blockage = self.plan.blockage
                canvas.mark(cell_states.REACHED, blockage.reached, True)
                canvas.mark(cell_states.NEAREST, packed([blockage.nearest]), True)
                canvas.mark(cell_states.BLOCKING, blockage.walls, True)
        canvas.go_to(self.searched(step), self.walked(step), self.is_over(step))
        return canvas

    def focus(self, step: int) -> Cell:
        """The cell where things are happening."""
        result, trace, node = self.job.result, self.job.trace, self.plan.start
        if result and result.route and self.walked(step):
            node = int(result.route.nodes[self.walked(step)])
        elif result and result.status == "no-path" and self.is_over(step):
            node = self.plan.blockage.nearest
        elif trace and self.searched(step):
            turn = self.searched(step) - 1
            if self.plan.algorithm == "bidirectional":
                turn -= turn % 2  # the halves take turns; stay with the forward one
            node = plain(int(trace.step_nodes[turn]))
        return self.grid.cell(node)
