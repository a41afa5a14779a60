"""One question about a problem, with everything about its search settled."""

from dataclasses import replace
from typing import Final, Protocol

from mazesolver.search.choosing import Menu, choose
from mazesolver.search.course import Course
from mazesolver.search.heuristics import NO_ESTIMATE, Estimator
from mazesolver.search.names import Names
from mazesolver.search.options import Options
from mazesolver.search.rules import Rules


class Plan[C: Course = Course]:
    def __init__(
        self, options: Options, rules: Rules, course: C, names: Names, estimator: Estimator
    ) -> None:
        self.options: Final = options
        self.rules: Final = rules
        self.course: Final = course
        self.names: Final = names
        self.estimator: Final = estimator

    @property
    def notes(self) -> tuple[str, ...]:
        """What a user should know about the result."""
        return self.estimator.notes + self.rules.notes

    def method(self, link: str = " with ") -> str:
        """Such as `A* with manhattan`."""
        algorithm, weight, name = self.rules.algorithm, self.rules.weight, self.estimator.name
        if not algorithm.informed:
            return algorithm.label
        if weight != 1:
            is_users = self.estimator.source in ("formula", "function")
            name = f"{weight:g} x ({name})" if is_users else f"{weight:g} x {name}"
        return algorithm.label + link + name


def make_plan[C: Course](
    *, options: Options, rules: Rules, course: C, names: Names, menu: Menu[C]
) -> Plan[C]:
    estimator = choose(options.heuristic, menu, course, names, rules)
    if rules.weight == 0:  # 0 times an infinite estimate is no number
        estimator = replace(NO_ESTIMATE, name=estimator.name, source=estimator.source)
    # Reopening can multiply the work of weighted A*, whose bound holds without it.
    if rules.weight > 1 and estimator.consistent and options.repeats is None:
        rules = replace(rules, repeats="update") if rules.repeats == "reopen" else rules
    return Plan(options, rules, course, names, estimator)


class Problem[C: Course = Course](Protocol):
    def plan(self, start: object, goal: object, options: Options) -> Plan[C]:
        """None stands for the problem's own start, or its own goals."""


class Question[C: Course = Course]:
    def __init__(self, problem: Problem[C], start: object = None, goal: object = None) -> None:
        self.problem: Final = problem
        self.start: Final = start
        self.goal: Final = goal
