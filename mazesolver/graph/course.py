"""A graph as the search sees it, for one start and its goals."""

from functools import cached_property

from mazesolver.graph.prepared import Prepared
from mazesolver.search.audit import Audit, find_overestimate
from mazesolver.search.course import Course, TrueCosts
from mazesolver.search.route import Nodes, Route
from mazesolver.search.space import NO_NODE, Space

MOST_AUDITED = 100_000  # nodes, for a formula


class GraphCourse(Course):
    def __init__(self, prepared: Prepared, *, start: int, goals: list[int], by_name: bool) -> None:
        """Neighbours are tried `by_name`, or else as they were given."""
        self.prepared = prepared
        super().__init__(
            space=prepared.forward_by_name if by_name else prepared.forward,
            start=start,
            goals=goals,
            pool=prepared.pool,
            equal_costs=prepared.equal_costs,
            hopeless=start == NO_NODE,
        )

    def backward_space(self) -> Space:
        return self.prepared.backward

    def true_costs(self) -> TrueCosts | None:
        return self._truth() if self.prepared.size <= MOST_AUDITED else None

    def route(self, nodes: Nodes) -> Route:
        names = self.prepared.edges.names
        states = [names[node] for node in nodes]
        return Route(nodes, cost=self.space.path_cost(nodes), states=states)

    @cached_property
    def table_audit(self) -> Audit:
        """Where the table of h fails, for these goals."""
        table, inconsistency = self.prepared.table, self.prepared.inconsistency
        assert table is not None
        if inconsistency is None and not any(map(table.estimate, self.goals)):
            return Audit(overestimate=None, inconsistency=None)  # that proves it, with no search
        overestimate = find_overestimate(table, self.space, self._truth())
        return Audit(overestimate=overestimate, inconsistency=inconsistency)

    def _truth(self) -> TrueCosts:
        return TrueCosts(to_goal=self.prepared.exact(self.goals), nodes=self.prepared.size)
