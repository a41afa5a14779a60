"""Pictures for scripts and notebooks."""

import sys
from pathlib import Path
from typing import Any

from rich.console import Console, ConsoleOptions, RenderResult

from mazesolver.errors import InputError
from mazesolver.files import FilePath
from mazesolver.graph.graph import Graph
from mazesolver.maze.maze import Maze
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem
from mazesolver.search.recorded import recorded_job
from mazesolver.search.result import Result
from mazesolver.search.space import NO_NODE
from mazesolver.view import export, terminal
from mazesolver.view.layout import as_text
from mazesolver.view.playing import play_scene
from mazesolver.view.scene import Scene
from mazesolver.view.scenes import scene_for


class Figure:
    """A problem, or its answer. It shows itself in Rich and in a notebook."""

    def __init__(self, scene: Scene, is_question: bool) -> None:
        self._scene, self._is_question = scene, is_question

    def save(self, path: FilePath) -> None:
        """As a `.png`, an `.svg` or an animated `.gif`."""
        export.export(self._scene, Path(path), self._is_question)

    def _repr_svg_(self) -> str:
        scene = self._scene
        return scene.figure(None if self._is_question else scene.length).as_svg(scene.name)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        height = options.height or max(console.height - 2, 4)
        step = 0 if self._is_question else self._scene.length
        lines = self._scene.still(step, options.max_width, height, terminal.palette(console))
        yield from as_text(lines)


def _blank_scene(name: str, problem: Any) -> Scene:
    """For drawing a problem that may have no start or goal yet."""
    start = goal = None
    if isinstance(problem, Graph) and problem.nodes:
        start, goal = problem.nodes[0], [problem.nodes[0]]
    elif isinstance(problem, Maze):
        if (node := problem.grid.cells.find(1)) < 0:
            raise InputError("the maze has no floor to draw")
        floor = problem.grid.cell(node)
        start, goal = problem.start or floor, [*problem.goals] or [floor]
    has_table = isinstance(problem, Graph) and problem.prepared.table is not None
    options = Options(heuristic="table" if has_table else "zero", traced=True)
    scene = scene_for(name, Job(problem, start, goal, options))
    plan = scene.timeline.plan
    if start is not None:
        plan.start = NO_NODE if getattr(problem, "start", None) is None else plan.start
        plan.goals = plan.goals if getattr(problem, "goals", None) else []
        scene.timeline.job.trace = None
    return scene


def figure_of(problem: Problem[Plan], result: Result | None) -> Figure:
    name = type(problem).__name__
    if result is None:
        return Figure(_blank_scene(name, problem), True)
    scene = scene_for(name, recorded_job(problem, result))
    if type(scene) is Scene and scene.timeline.steps is None:
        raise InputError("a StateSpace is drawn as its search tree; solve it with trace=True")
    scene.finish()
    return Figure(scene, False)


def show(job: Job[Plan], speed: float | None, paused: bool, explain: bool) -> Result:
    in_notebook = hasattr(getattr(sys.modules.get("IPython"), "get_ipython", object)(), "kernel")
    if (in_notebook or terminal.is_interactive()) and (explain or job.plan.is_worth_tracing):
        job = job.again(traced=True, algorithm=job.plan.algorithm.name)
    scene = scene_for(type(job.question[0]).__name__, job, explain)
    if in_notebook:
        from IPython.display import display  # only notebooks have it

        scene.finish()
        display({"image/svg+xml": export.animated_svg(scene)}, raw=True)
        return job.finish()
    if terminal.is_interactive():
        play_scene(scene, speed, paused)
    result = job.finish()
    terminal.show(scene_for(scene.name, job).report())
    return result
