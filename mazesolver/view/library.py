"""Pictures for scripts and notebooks."""

import sys
from pathlib import Path
from typing import Any

from rich.console import Console, ConsoleOptions, RenderResult

from mazesolver.errors import InputError, quoted
from mazesolver.files import FilePath
from mazesolver.numerals import real
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem
from mazesolver.search.recorded import recorded_job
from mazesolver.search.result import Result
from mazesolver.solver import checked_problem
from mazesolver.view import export, terminal
from mazesolver.view.layout import as_text
from mazesolver.view.playing import play_scene
from mazesolver.view.scene import Scene
from mazesolver.view.scenes import blank_scene, scene_for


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


def draw(problem: Problem[Plan], result: Result | None = None) -> Figure:
    """A figure of the problem, with the path of `result`; and its search, if that was traced."""
    name = type(checked_problem(problem)).__name__
    if result is None:
        return Figure(blank_scene(name, problem), True)
    if not isinstance(result, Result):
        raise InputError(f"draw takes the result of solve, not {quoted(result)}")
    scene = scene_for(name, recorded_job(problem, result))
    if type(scene) is Scene and scene.timeline.steps is None:
        raise InputError("a StateSpace is drawn as its search tree; solve it with trace=True")
    scene.finish()
    return Figure(scene, False)


def play(
    problem: Problem[Plan],
    start: Any = None,
    goal: Any = None,
    *,
    speed: float | None = None,
    paused: bool = False,
    explain: bool = False,
    **options: Any,
) -> Result:
    """Solve, and show it: in the player on a terminal, or as an animation in a notebook.

    Anywhere else it prints the result. `options` are those of `solve`.
    """
    if unknown := options.keys() - Options._fields[:-2]:
        raise InputError(f"play takes no {quoted(min(unknown))}")
    if speed is not None and not 0 < real(speed) < float("inf"):
        raise InputError(f"the speed must be a finite number above 0, not {quoted(speed)}")
    in_notebook = hasattr(getattr(sys.modules.get("IPython"), "get_ipython", object)(), "kernel")
    job = Job(checked_problem(problem), start, goal, Options(**options))
    if (in_notebook or terminal.is_interactive()) and (explain or job.plan.is_worth_tracing):
        job = job.again(traced=True, algorithm=job.plan.algorithm.name)
    scene = scene_for(type(problem).__name__, job, explain)
    if in_notebook:
        from IPython.display import display  # only notebooks have it

        scene.finish()
        display({"image/svg+xml": export.animated_svg(scene)}, raw=True)
    elif terminal.is_interactive():
        play_scene(scene, speed, paused)
    result = job.finish()
    if not in_notebook:
        terminal.show(scene_for(scene.name, job).report())
    return result
