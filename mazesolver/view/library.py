"""Pictures for scripts and notebooks."""

import sys
from pathlib import Path
from time import perf_counter
from typing import Any

from rich.console import Console, ConsoleOptions, RenderResult

from mazesolver.errors import InputError
from mazesolver.files import FilePath
from mazesolver.graph.graph import Graph
from mazesolver.graph.plan import plan_graph
from mazesolver.maze.maze import Maze
from mazesolver.maze.movement import STRAIGHT, Movement
from mazesolver.maze.plan import plan_maze
from mazesolver.puzzle.puzzle import Puzzle
from mazesolver.replay import replay
from mazesolver.result import Result
from mazesolver.search.job import Job, begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem, Question
from mazesolver.search.space import NO_NODE
from mazesolver.solver import check_problem
from mazesolver.view import export, terminal
from mazesolver.view.graph.subject import GraphSubject
from mazesolver.view.layout import as_text
from mazesolver.view.maze.subject import MazeSubject
from mazesolver.view.playable import search_to_the_end
from mazesolver.view.puzzle.subject import PuzzleSubject
from mazesolver.view.scene import Scene
from mazesolver.view.subject import Subject
from mazesolver.view.tree.subject import TreeSubject


class Figure:
    """A problem, or its answer. It shows itself in Rich and in a notebook."""

    def __init__(self, scene: Scene, *, is_question: bool) -> None:
        self._scene, self._is_question = scene, is_question

    def save(self, path: FilePath) -> None:
        """As a `.png`, an `.svg` or an animated `.gif`."""
        export.export(self._scene, Path(path), question=self._is_question)

    def _repr_svg_(self) -> str:
        return export.last_figure(self._scene, question=self._is_question).as_svg(self._scene.name)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        height = options.height or max(console.height - 2, 4)
        step = 0 if self._is_question else self._scene.length
        palette = terminal.palette(console)
        yield from as_text(self._scene.picture.still(step, options.max_width, height, palette))


def subject_of(problem: Problem, start: object, goal: object, movement: Movement) -> Subject[Any]:
    check_problem(problem, movement)
    name = type(problem).__name__
    match problem:
        case Maze():
            return MazeSubject(problem, name=name, start=start, goal=goal, movement=movement)
        case Graph():
            return GraphSubject(problem, name=name, start=start, goal=goal)
        case Puzzle():
            return PuzzleSubject(problem, name=name, start=start, goal=goal)
        case _:
            return TreeSubject(name=name, question=Question(problem, start, goal))


def question_figure(problem: Problem) -> Figure:
    subject = subject_of(problem, None, None, STRAIGHT)
    job = Job(subject.question, _blank_plan(problem), perf_counter())
    return Figure(subject.scene(job), is_question=True)


def answer_figure(problem: Problem, result: Result) -> Figure:
    subject = subject_of(problem, result.asked.start, result.asked.goal, result.asked.movement)
    if isinstance(subject, TreeSubject) and result.trace is None:
        raise InputError("a StateSpace is drawn as its search tree; solve it with trace=True")
    scene = subject.scene(replay(subject.question, result))
    search_to_the_end(scene)
    return Figure(scene, is_question=False)


def show(
    subject: Subject[Any], options: Options, *, speed: float | None, paused: bool, explain: bool
) -> Job:
    in_notebook, in_terminal = _is_notebook(), terminal.is_interactive()
    job = begin(subject.question, options)
    if (in_notebook or in_terminal) and (explain or subject.plays_search):
        job = job.traced()
    scene = subject.scene(job, explaining=explain)
    if in_notebook:
        from IPython.display import display  # only notebooks have it

        display({"image/svg+xml": export.animated_svg(scene)}, raw=True)
        return job
    if in_terminal:
        subject.play(job, scene, speed=speed, paused=paused)
    job.finish()
    terminal.show(subject.depict(job).report(subject.name))
    return job


def _is_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def _blank_plan(problem: Problem) -> Plan:
    """For drawing a problem that may have no start or goal yet."""
    if isinstance(problem, Maze):
        grid = problem.grid
        return plan_maze(
            problem.prepared,
            start=NO_NODE if problem.start is None else grid.node(*problem.start),
            goals=[grid.node(*goal) for goal in problem.goals],
            movement=STRAIGHT,
            options=Options(heuristic="zero"),
        )
    if isinstance(problem, Graph):
        if not problem.nodes:
            raise InputError("the graph has no node to draw")
        options = Options(heuristic="zero" if problem.prepared.table is None else "table")
        return plan_graph(problem.prepared, start=NO_NODE, goals=[], options=options)
    return problem.plan(None, None, Options(heuristic="zero", traced=True))
