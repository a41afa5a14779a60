"""A user's estimates, compared with the true costs."""

from typing import NamedTuple

from mazesolver.numerals import number_text
from mazesolver.search.course import TrueCosts
from mazesolver.search.estimates import first_inconsistency, first_overestimate
from mazesolver.search.names import Names
from mazesolver.search.space import NO_NODE, Heuristic, Space


class Overestimate(NamedTuple):
    node: int
    estimate: float
    truth: float

    def in_words(self, names: Names) -> str:
        return (
            f"it overestimates at {names.mention(self.node)}, where h is"
            f" {number_text(self.estimate)} but the goal is {number_text(self.truth)} away"
        )


class Inconsistency(NamedTuple):
    """A move along which h drops by more than the move costs."""

    node: int
    neighbour: int
    before: float
    after: float
    cost: float

    def in_words(self, names: Names) -> str:
        return (
            f"on the edge {names.mention(self.node)} to {names.mention(self.neighbour)}: h drops"
            f" from {number_text(self.before)} to {number_text(self.after)} for a cost of"
            f" {number_text(self.cost)}"
        )


class Audit(NamedTuple):
    """The first fault of each kind, if there is one."""

    overestimate: Overestimate | None
    inconsistency: Inconsistency | None

    def notes(self, subject: str, names: Names) -> tuple[str, ...]:
        notes = []
        if self.overestimate:
            notes.append(f"{subject} is not admissible: {self.overestimate.in_words(names)}")
        if self.inconsistency:
            though = "" if self.overestimate else "admissible but "
            notes.append(f"{subject} is {though}inconsistent {self.inconsistency.in_words(names)}")
        return tuple(notes)


def find_overestimate(heuristic: Heuristic, space: Space, truth: TrueCosts) -> Overestimate | None:
    node = first_overestimate(heuristic, truth.to_goal, space, truth.nodes)
    if node == NO_NODE:
        return None
    return Overestimate(
        node=node, estimate=heuristic.estimate(node), truth=truth.to_goal.estimate(node)
    )


def find_inconsistency(heuristic: Heuristic, space: Space, nodes: int) -> Inconsistency | None:
    edge = first_inconsistency(heuristic, space, nodes)
    if edge is None:
        return None
    node, neighbour = edge
    return Inconsistency(
        node=node,
        neighbour=neighbour,
        before=heuristic.estimate(node),
        after=heuristic.estimate(neighbour),
        cost=space.move_cost(node, neighbour),
    )
