"""One record a heuristic: how to make it, and when it can be trusted."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from mazesolver.search.space import Heuristic


@dataclass(slots=True, kw_only=True)
class Estimator:
    """A heuristic for one question, and what is known of it there."""

    name: str
    source: Literal["none", "name", "formula", "function"]
    heuristic: Heuristic
    admissible: bool  # it never overestimates
    consistent: bool  # it never drops by more than the cost of a move
    whole: bool = False
    decimal: bool = False
    notes: tuple[str, ...] = ()


def always(course: object) -> bool:
    return True


def never(course: object) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class NamedHeuristic[C]:
    """Each function is given the course that is to be searched.

    `admissible` and `consistent` have no defaults, since a result is called optimal on their word.
    """

    name: str
    build: Callable[[C], Heuristic]
    admissible: Callable[[C], bool]
    consistent: Callable[[C], bool]
    whole: Callable[[C], bool] = never  # it gives only whole numbers, which is quicker
    decimal: bool = False  # it may give numbers such as 0.1
    needs_search: bool = False  # of the whole problem, before the first estimate
    notes: Callable[[C], tuple[str, ...]] | None = None

    def estimator(self, course: C) -> Estimator:
        return Estimator(
            name=self.name,
            source="none" if self.name == "zero" else "name",
            heuristic=self.build(course),
            admissible=self.admissible(course),
            consistent=self.consistent(course),
            whole=self.whole(course),
            decimal=self.decimal,
            notes=() if self.notes is None else self.notes(course),
        )


def by_name[C](*heuristics: NamedHeuristic[C]) -> dict[str, NamedHeuristic[C]]:
    return {heuristic.name: heuristic for heuristic in heuristics}


ZERO = NamedHeuristic[object](
    name="zero",
    build=lambda course: Heuristic(),
    admissible=always,
    consistent=always,
    whole=always,
)
NO_ESTIMATE = ZERO.estimator(None)
