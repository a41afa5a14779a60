"""A user's estimates, compared with the true costs."""

from collections.abc import Callable
from typing import NamedTuple

from mazesolver.numerals import number_text
from mazesolver.search.estimates import first_inconsistency, first_overestimate
from mazesolver.search.space import NO_NODE, Heuristic, Space


class Audit(NamedTuple):
    """Each field is the first fault of its kind in words, or empty."""

    overestimate: str
    inconsistency: str

    def notes(self, subject: str) -> tuple[str, ...]:
        notes = []
        if self.overestimate:
            notes.append(f"{subject} is not admissible: {self.overestimate}")
        if self.inconsistency:
            though = "" if self.overestimate else "admissible but "
            notes.append(f"{subject} is {though}inconsistent {self.inconsistency}")
        return tuple(notes)


def overestimate(
    heuristic: Heuristic, truth: Heuristic, space: Space, size: int, name: Callable[[int], str]
) -> str:
    node = first_overestimate(heuristic, truth, space, size)
    if node == NO_NODE:
        return ""
    return (
        f"it overestimates at {name(node)}, where h is {number_text(heuristic.estimate(node))}"
        f" but the goal is {number_text(truth.estimate(node))} away"
    )


def inconsistency(heuristic: Heuristic, space: Space, size: int, name: Callable[[int], str]) -> str:
    edge = first_inconsistency(heuristic, space, size)
    if edge is None:
        return ""
    here, there = (number_text(heuristic.estimate(node)) for node in edge)
    return (
        f"on the edge {name(edge[0])} to {name(edge[1])}: h drops from {here} to {there}"
        f" for a cost of {number_text(space.move_cost(*edge))}"
    )
