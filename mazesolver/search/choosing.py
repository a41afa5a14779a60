"""From what the user gave as a heuristic (a name, a formula, a function or nothing) to one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from mazesolver.errors import InputError, quoted
from mazesolver.search.audit import Audit, find_inconsistency, find_overestimate
from mazesolver.search.course import Course
from mazesolver.search.estimates import UserHeuristic
from mazesolver.search.formula import Formula
from mazesolver.search.heuristics import NO_ESTIMATE, Estimator, NamedHeuristic
from mazesolver.search.names import Names
from mazesolver.search.rules import Rules
from mazesolver.search.space import Heuristic


class Menu[C](NamedTuple):
    """The heuristics that one kind of problem offers."""

    named: Mapping[str, NamedHeuristic[C]]
    default: Callable[[C, Rules], Estimator]
    # What else a formula may use. Each is worked out for one goal at a time.
    variables: Mapping[str, Callable[[C, int], Heuristic]] = {}


def choose[C: Course](
    asked: object, menu: Menu[C], course: C, names: Names, rules: Rules
) -> Estimator:
    informed = rules.algorithm.informed
    if asked is None:
        return menu.default(course, rules) if informed else NO_ESTIMATE
    if callable(asked):
        return _from_function(UserHeuristic(asked, names.state_of())) if informed else NO_ESTIMATE
    if not isinstance(asked, str):
        raise InputError(f"a heuristic is a name, a formula or a function, not {quoted(asked)}")
    if asked in menu.named:
        return menu.named[asked].estimator(course) if informed else NO_ESTIMATE
    formula = Formula(asked, [*menu.named, *menu.variables])
    if not informed:
        return NO_ESTIMATE
    heuristic = formula.heuristic(_terms(formula.names, menu, course), names.mention)
    return _from_formula(formula.text, heuristic, course, names)


def _from_function(heuristic: Heuristic) -> Estimator:
    return Estimator(
        name="custom",
        source="function",
        heuristic=heuristic,
        admissible=False,
        consistent=False,
        decimal=True,
    )


def _terms[C: Course](used: list[str], menu: Menu[C], course: C) -> list[list[Heuristic]]:
    """For each goal that needs its own, a heuristic for each name that the formula uses."""
    shared = {name: menu.named[name].build(course) for name in used if name in menu.named}
    if len(shared) == len(used):
        return [[shared[name] for name in used]]
    return [
        [shared.get(name) or menu.variables[name](course, goal) for name in used]
        for goal in course.goals
    ]


def _from_formula(text: str, heuristic: Heuristic, course: Course, names: Names) -> Estimator:
    unproven = replace(_from_function(heuristic), name=text, source="formula")
    truth = course.true_costs()
    if truth is None:
        note = "the formula was not checked against the true costs: the problem is too large"
        return replace(unproven, notes=(note,))
    audit = Audit(
        overestimate=find_overestimate(heuristic, course.plain_space(), truth),
        inconsistency=find_inconsistency(heuristic, course.plain_space(), truth.nodes),
    )
    faults = audit.notes("the formula", names)
    return replace(
        unproven,
        admissible=audit.overestimate is None,
        consistent=audit.inconsistency is None,
        notes=faults or ("the formula is admissible and consistent here",),
    )
