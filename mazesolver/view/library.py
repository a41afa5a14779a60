"""Pictures for scripts and notebooks."""

import sys
from pathlib import Path
from time import perf_counter

from rich.console import Console, ConsoleOptions, RenderResult

from mazesolver.errors import InputError
from mazesolver.files import FilePath
from mazesolver.graph.graph import Graph
from mazesolver.graph.plan import plan_graph
from mazesolver.maze.maze import Maze
from mazesolver.maze.movement import STRAIGHT
from mazesolver.maze.plan import plan_maze
from mazesolver.puzzle.puzzle import Puzzle
from mazesolver.search.course import Course
from mazesolver.search.job import Job, begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem, Question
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


def _blank_job(problem: Problem[Course]) -> Job[Course]:
    """For drawing a problem that may have no start or goal yet."""
    plan: Plan[Course]
    if isinstance(problem, Maze):
        grid = problem.grid
        plan = plan_maze(
            problem.prepared,
            start=NO_NODE if problem.start is None else grid.node(*problem.start),
            goals=[grid.node(*goal) for goal in problem.goals],
            movement=STRAIGHT,
            options=Options(heuristic="zero"),
        )
    elif isinstance(problem, Graph):
        if not problem.nodes:
            raise InputError("the graph has no node to draw")
        heuristic = "zero" if problem.prepared.table is None else "table"
        plan = plan_graph(
            problem.prepared, start=NO_NODE, goals=[], options=Options(heuristic=heuristic)
        )
    else:
        return begin(Question(problem), Options(heuristic="zero", traced=True))
    return Job(Question(problem), plan, perf_counter())


def question_figure(problem: Problem[Course]) -> Figure:
    return Figure(scene_for(type(problem).__name__, _blank_job(problem)), is_question=True)


def answer_figure(problem: Problem[Course], job: Job[Course]) -> Figure:
    scene = scene_for(type(problem).__name__, job)
    if type(scene) is Scene and scene.timeline.steps is None:
        raise InputError("a StateSpace is drawn as its search tree; solve it with trace=True")
    scene.finish()
    return Figure(scene, is_question=False)


def show(
    problem: Problem[Course], job: Job[Course], speed: float | None, paused: bool, explain: bool
) -> Job[Course]:
    in_notebook = hasattr(getattr(sys.modules.get("IPython"), "get_ipython", object)(), "kernel")
    if (in_notebook or terminal.is_interactive()) and (explain or not isinstance(problem, Puzzle)):
        job = job.traced()
    scene = scene_for(type(problem).__name__, job, explain)
    if in_notebook:
        from IPython.display import display  # only notebooks have it

        scene.finish()
        display({"image/svg+xml": export.animated_svg(scene)}, raw=True)
        return job
    if terminal.is_interactive():
        play_scene(scene, speed, paused)
    job.finish()
    terminal.show(scene_for(scene.name, job).report())
    return job
