"""One question about a problem, with everything about its search settled."""

from dataclasses import dataclass
from typing import Protocol

from mazesolver.search.choosing import Menu, choose
from mazesolver.search.course import Course
from mazesolver.search.heuristics import NO_ESTIMATE, Estimator
from mazesolver.search.names import Names
from mazesolver.search.options import Options
from mazesolver.search.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Plan[C: Course]:
    options: Options
    rules: Rules
    course: C
    names: Names
    estimator: Estimator
    notes: tuple[str, ...]  # what a user should know about the result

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
    notes = estimator.notes
    if rules.weight == 0:  # 0 times an infinite estimate is no number
        estimator = NO_ESTIMATE._replace(name=estimator.name, source=estimator.source)
    # Reopening can multiply the work of weighted A*, whose bound holds without it.
    reopens_unasked = options.repeats is None and rules.repeats == "reopen"
    if rules.weight > 1 and estimator.consistent and reopens_unasked:
        rules = rules._replace(repeats="update")
    return Plan(
        options=options, rules=rules, course=course, names=names, estimator=estimator, notes=notes
    )


class Problem[C: Course](Protocol):
    def plan(self, start: object, goal: object, options: Options) -> Plan[C]:
        """None stands for the problem's own start, or its own goals."""


@dataclass(frozen=True)
class Question[C: Course]:
    problem: Problem[C]
    start: object = None
    goal: object = None
