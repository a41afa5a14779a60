"""The library's verbs for pictures."""

from dataclasses import fields
from math import inf
from typing import TYPE_CHECKING, Any

from mazesolver.deferred import Deferred
from mazesolver.errors import InputError, quoted
from mazesolver.maze.movement import Movement
from mazesolver.numerals import real
from mazesolver.result import Result, result_of
from mazesolver.search.options import Options
from mazesolver.search.plan import Problem

if TYPE_CHECKING:
    from mazesolver.view import library
else:
    library = Deferred("mazesolver.view.library")  # it imports Rich


def draw(problem: Problem, result: Result | None = None) -> library.Figure:
    """A figure of the problem, with the path of `result`; and its search, if that was traced.

    The figure has `save(path)`, and shows itself in Rich and in a notebook.
    """
    if result is None:
        return library.question_figure(problem)
    if not isinstance(result, Result):
        raise InputError(f"draw takes the result of solve, not {quoted(result)}")
    return library.answer_figure(problem, result)


def play(
    problem: Problem,
    start: object = None,
    goal: object = None,
    *,
    speed: float | None = None,
    paused: bool = False,
    explain: bool = False,
    diagonal: bool = False,
    corners: str | None = None,
    diagonal_cost: float | None = None,
    **options: Any,
) -> Result:
    """Solve, and show it: in the player on a terminal, or as an animation in a notebook.

    Anywhere else it prints the result. `options` are those of `solve`, but for `trace`.
    """
    if unknown := options.keys() - (
        {field.name for field in fields(Options)} - {"traced", "progress"}
    ):
        raise InputError(f"play takes no {quoted(min(unknown))}")
    if speed is not None and not 0 < real(speed) < inf:
        raise InputError(f"the speed must be a finite number above 0, not {quoted(speed)}")
    movement = Movement.of(diagonal=diagonal, corners=corners, diagonal_cost=diagonal_cost)
    subject = library.subject_of(problem, start, goal, movement)
    job = library.show(subject, Options(**options), speed=speed, paused=paused, explain=explain)
    return result_of(job, movement, with_trace=False)
