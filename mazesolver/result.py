"""What `solve` returns."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from mazesolver.maze.blockage import Blockage
from mazesolver.maze.course import MazeCourse
from mazesolver.maze.grid import Cell
from mazesolver.maze.movement import Movement
from mazesolver.search.job import Job
from mazesolver.search.outcome import Outcome, Status
from mazesolver.search.route import Path
from mazesolver.search.steps import Step

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Asked:
    """Enough to run a job's search again, for `draw`. Unlike the job, it always pickles."""

    def __init__(self, job: Job, movement: Movement) -> None:
        plan = job.plan
        self.start, self.goal = _kept(job.question.start), _kept(job.question.goal)
        self.movement = movement
        self.repeats = plan.rules.repeats
        self.used_function = plan.estimator.source == "function"
        is_function = callable(plan.options.heuristic)
        self.options = replace(plan.options, heuristic=None) if is_function else plan.options


@dataclass(slots=True, unsafe_hash=True, repr=False)
class Result:
    """The outcome of one search. It is true if solved; if not, the path and its kin are None."""

    outcome: Outcome
    blockage: Blockage | None
    trace: tuple[Step, ...] | None
    asked: Asked = field(compare=False)

    def __bool__(self) -> bool:
        return self.outcome.route is not None

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def cost(self) -> float | None:
        return self.outcome.cost

    @property
    def steps(self) -> int | None:
        return self.outcome.steps

    @property
    def path(self) -> Path | None:
        """From start to goal, both included: cells, node names, boards or states."""
        route = self.outcome.route
        return None if route is None else route.path

    @property
    def array(self) -> NDArray[Any] | None:
        """The path as a new NumPy array; for a maze, n rows of row and column."""
        route = self.outcome.route
        return None if route is None else route.array()

    @property
    def moves(self) -> str | None:
        """For mazes and puzzles, one character a step, such as `UULDR`."""
        route = self.outcome.route
        return None if route is None else route.moves()

    @property
    def optimal(self) -> bool:
        """True only where the algorithm and the heuristic guarantee it on this input."""
        return self.outcome.optimal

    @property
    def expanded(self) -> int:
        return self.outcome.expanded

    @property
    def generated(self) -> int:
        return self.outcome.generated

    @property
    def peak_frontier(self) -> int:
        return self.outcome.peak_frontier

    @property
    def algorithm(self) -> str:
        return self.outcome.algorithm

    @property
    def heuristic(self) -> str:
        return self.outcome.heuristic

    @property
    def seconds(self) -> float:
        return self.outcome.seconds

    @property
    def notes(self) -> tuple[str, ...]:
        return self.outcome.notes

    @property
    def nearest(self) -> Cell | None:
        """In a maze with no path, the cell within reach that is nearest a goal."""
        return None if self.blockage is None else self.blockage.nearest

    @property
    def walls_to_remove(self) -> list[Cell] | None:
        """In a maze with no path, the fewest walls whose removal would open one."""
        return None if self.blockage is None else self.blockage.walls_to_remove

    def __repr__(self) -> str:
        shown = ("status", "cost", "steps", "optimal", "expanded", "algorithm", "heuristic")
        return f"Result({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


def _kept(end: object) -> object:
    """A list or an array is copied, since its owner may go on to change it."""
    return copy(end) if end.__hash__ is None else end


def result_of(job: Job, movement: Movement, *, with_trace: bool) -> Result:
    outcome, course = job.finish(), job.plan.course
    blockage = trace = None
    if outcome.status == "no-path" and isinstance(course, MazeCourse):
        blockage = course.blockage
    if with_trace:
        trace = tuple(map(job.steps.as_data, range(1, outcome.expanded + 1)))
    return Result(outcome, blockage, trace, Asked(job, movement))
