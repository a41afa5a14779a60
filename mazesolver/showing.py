"""The library's verbs for pictures."""

from math import inf
from typing import TYPE_CHECKING, Any

from mazesolver.deferred import Deferred
from mazesolver.errors import InputError, quoted
from mazesolver.numerals import real
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Problem
from mazesolver.search.result import Result
from mazesolver.solver import checked_problem

if TYPE_CHECKING:
    from mazesolver.view import library
else:
    library = Deferred("mazesolver.view.library")  # it imports Rich


def draw(problem: Problem[Plan], result: Result | None = None) -> library.Figure:
    """A figure of the problem, with the path of `result`; and its search, if that was traced.

    The figure has `save(path)`, and shows itself in Rich and in a notebook.
    """
    if not (result is None or isinstance(result, Result)):
        raise InputError(f"draw takes the result of solve, not {quoted(result)}")
    return library.figure_of(checked_problem(problem), result)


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

    Anywhere else it prints the result. `options` are those of `solve`, but for `trace`.
    """
    if unknown := options.keys() - (set(Options._fields) - {"traced", "progress"}):
        raise InputError(f"play takes no {quoted(min(unknown))}")
    if speed is not None and not 0 < real(speed) < inf:
        raise InputError(f"the speed must be a finite number above 0, not {quoted(speed)}")
    job = Job(checked_problem(problem), start, goal, Options(**options))
    return library.show(job, speed, paused, explain)
