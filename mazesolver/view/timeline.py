"""One job as a sequence of steps: its expansions, if traced, and then its path."""

from typing import Final

from rich.text import Text

from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.search.route import Route
from mazesolver.search.steps import Steps
from mazesolver.view.styles import ACCENT, FAINT, GOOD, STRONG
from mazesolver.view.summary import verdict

BUDGET = 2000  # expansions between looks at the clock


class Timeline[C: Course = Course]:
    def __init__(self, job: Job[C]) -> None:
        self.job: Final = job
        self.plan: Final = job.plan

    @property
    def steps(self) -> Steps | None:
        return None if self.job.trace is None else self.job.steps

    @property
    def route(self) -> Route | None:
        return None if self.job.outcome is None else self.job.outcome.route

    @property
    def complete(self) -> bool:
        return self.job.outcome is not None

    @property
    def search_length(self) -> int:
        """The steps of search that are known so far."""
        return 0 if self.job.trace is None else int(self.job.trace.steps())

    @property
    def length(self) -> int:
        return self.search_length + (len(self.route) - 1 if self.route else 0)

    def search_on(self) -> None:
        self.job.advance(BUDGET)

    def searched(self, step: int) -> int:
        return min(step, self.search_length)

    def walked(self, step: int) -> int:
        """How many steps of the path are drawn at `step`."""
        return max(min(step, self.length) - self.search_length, 0)

    def path(self, step: int) -> list[int]:
        route, walked = self.route, self.walked(step)
        return [route.node(at) for at in range(walked + 1)] if route and walked else []

    def current(self, step: int) -> int:
        """The node where things are happening."""
        if self.route and self.walked(step):
            return self.route.node(self.walked(step))
        if self.steps and (turn := self.searched(step)):
            # The halves of a search take turns; stay with the forward one.
            return self.steps.taken(turn - 1 if self.steps.taken(turn).backward else turn).node
        return self.plan.course.start

    def is_over(self, step: int) -> bool:
        return self.complete and step >= self.length

    def estimate(self, node: int) -> float | None:
        """h, if the search has one. A user's function is called by the search alone."""
        estimator = self.plan.estimator
        return (
            None if estimator.source in ("none", "function") else estimator.heuristic.estimate(node)
        )

    def status(self, step: int) -> Text:
        outcome, trace = self.job.outcome, self.job.trace
        line = Text()
        if trace is not None:
            searched = self.searched(step)
            line.append(f"{searched:,}", f"bold {ACCENT}").append(" expanded  ", FAINT)
            line.append(f"{trace.open_at(searched):,}", f"bold {GOOD}").append(" open  ", FAINT)
            if (bound := self.job.steps.bound(searched)) is not None:
                line.append("bound ", FAINT).append(f"{bound:.6g}  ", STRONG)
        elif outcome is None:
            line.append("searching: ", FAINT).append(f"{self.job.expanded:,}", STRONG)
            return line.append(" expanded", FAINT)
        if outcome is not None and self.is_over(step):
            line += verdict(self.job)
        elif outcome is not None and self.route and (self.walked(step) or trace is None):
            line.append(f"path {self.walked(step):,}", STRONG)
            line.append(f" of {outcome.steps:,}", FAINT)
        return line
