"""From a question about a graph to a plan for the search, with a heuristic known to be safe."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from mazesolver.errors import InputError, quoted
from mazesolver.graph.edges import Adjacency, EdgeList
from mazesolver.graph.estimates import EstimateTable
from mazesolver.graph.geometry import METRICS, Positions, ScaledDistance
from mazesolver.search.exact import Exact
from mazesolver.search.landmarks import LandmarkHeuristic, Landmarks
from mazesolver.search.options import ALGORITHMS, Options, check_choice
from mazesolver.search.plan import Plan
from mazesolver.search.result import Nodes, Route, number_text
from mazesolver.search.space import NO_NODE, Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

HEURISTICS = ("zero", *METRICS, "table", "exact", "landmarks")
ORDERS = ("file", "name")


class Prepared:
    """What the searches of one graph share. The costly parts are made when first needed."""

    def __init__(
        self,
        edges: EdgeList,
        directed: bool,
        positions: Positions | None,
        table: EstimateTable | None,
        labels: Mapping[Any, str],
    ) -> None:
        self.edges, self.directed = edges, directed
        self.positions, self.table, self.labels = positions, table, labels
        self.forward = Adjacency(edges, True, not directed)
        self.pool = WorkspacePool(len(edges.names))
        self._scales: dict[str, float] = {}
        self._last_exact: tuple[int, Exact] | None = None

    @cached_property
    def backward(self) -> Adjacency:
        return Adjacency(self.edges, False, True) if self.directed else self.forward

    @cached_property
    def forward_by_name(self) -> Adjacency:
        space = Adjacency(self.edges, True, not self.directed)
        space.sort_by([self.label(node).casefold() for node in range(space.size)])
        return space

    @cached_property
    def landmarks(self) -> Landmarks:
        return Landmarks(self.forward, self.backward if self.directed else None)

    @cached_property
    def equal_costs(self) -> bool:
        return self.forward.has_equal_costs()

    @cached_property
    def unplaced(self) -> int:
        """A node that has no position though others have, or `NO_NODE`."""
        return NO_NODE if self.positions is None else self.positions.first_missing()

    @cached_property
    def inconsistency(self) -> tuple[int, int] | None:
        return None if self.table is None else self.table.first_inconsistency(self.forward)

    def scale(self, positions: Positions, metric: str) -> float:
        if metric not in self._scales:
            self._scales[metric] = positions.safe_scale(METRICS[metric], self.edges)
        return self._scales[metric]

    def exact(self, goal: int) -> Exact:
        last = self._last_exact
        if last is None or last[0] != goal:
            last = self._last_exact = goal, Exact(self.backward, [goal])
        return last[1]

    def label(self, node: int) -> str:
        name = self.edges.names[node]
        return self.labels.get(name) or str(name)


class GraphRoute(Route):
    def __init__(self, prepared: Prepared, nodes: Nodes) -> None:
        super().__init__(nodes, prepared.forward.path_cost(nodes))
        self._names = prepared.edges.names

    def states(self, first: int, end: int) -> list[Any]:
        return [self._names[node] for node in self.nodes[first:end]]


class GraphPlan(Plan):
    def __init__(self, prepared: Prepared, start: int, goal: int, options: Options) -> None:
        options.check(ALGORITHMS, HEURISTICS)
        check_choice("order", options.order, ORDERS)
        if options.diagonal:
            raise InputError("diagonal moves are for mazes; a graph has only its edges")
        self.prepared, self.pool = prepared, prepared.pool
        self.start, self.goals, self.options = start, [goal], options
        self.algorithm = options.algorithm or "astar"
        self.equal_costs = prepared.equal_costs
        self.space = prepared.forward_by_name if options.order == "name" else prepared.forward
        self.heuristic_name = options.heuristic_for(self.algorithm) or self._best_safe_heuristic()
        self.heuristic = self._build(self.heuristic_name)
        if self.heuristic_name == "table":
            self._report_on_table()

    def backward_space(self) -> Space:
        return self.prepared.backward

    def route(self, nodes: Nodes) -> Route:
        return GraphRoute(self.prepared, nodes)

    def state(self, node: int) -> Any:
        return self.prepared.edges.names[node]

    def label(self, node: int) -> str:
        return self.prepared.label(node)

    def _best_safe_heuristic(self) -> str:
        if self.prepared.table is not None:
            if self._overestimate is None:
                return "table"
            self.notes += (f"the h column was not used: {self._overestimate}",)
        if self.prepared.unplaced != NO_NODE:
            unplaced = quoted(self.label(self.prepared.unplaced))
            self.notes += (f"coordinates were not used: {unplaced} has none",)
        return self._best_metric()

    def _best_metric(self) -> str:
        prepared, positions = self.prepared, self.prepared.positions
        if positions is None or prepared.unplaced != NO_NODE:
            return "zero"
        name = "great-circle" if positions.geographic else "euclidean"
        scale = prepared.scale(positions, name)
        if name == "euclidean" and prepared.scale(positions, "manhattan") >= scale:
            name = "manhattan"  # as safe, and never the lower of the two
        return name if scale > 0 else "zero"

    def _build(self, name: str) -> Heuristic:
        prepared, goal = self.prepared, self.goals[0]
        if name == "exact":
            return prepared.exact(goal)
        if name == "landmarks":
            plain = self._build(self._best_metric())
            return LandmarkHeuristic(prepared.landmarks, self.start, self.goals, plain)
        if name == "table":
            if prepared.table is None:
                raise InputError("the table heuristic needs --nodes with a column named h")
            return prepared.table
        if name == "zero":
            return Heuristic()
        positions = prepared.positions
        if positions is None or (name == "great-circle" and not positions.geographic):
            needed = "latitude and longitude" if name == "great-circle" else "coordinates"
            raise InputError(f"the {name} heuristic needs --nodes with {needed}")
        if prepared.unplaced != NO_NODE:
            unplaced = quoted(self.label(prepared.unplaced))
            raise InputError(f"the {name} heuristic needs coordinates for {unplaced} too")
        return ScaledDistance(positions, METRICS[name], prepared.scale(positions, name), goal)

    @cached_property
    def _overestimate(self) -> str | None:
        """Where the table fails for this goal, in words."""
        prepared, table, goal = self.prepared, self.prepared.table, self.goals[0]
        if table is None or (prepared.inconsistency is None and table.estimate(goal) == 0):
            return None
        truth = prepared.exact(goal)
        node = table.first_overestimate(truth)
        if node == NO_NODE:
            return None
        return (
            f"it overestimates at {quoted(self.label(node))}, where h is"
            f" {number_text(table.estimate(node))} but the goal is"
            f" {number_text(truth.estimate(node))} away"
        )

    def _report_on_table(self) -> None:
        if self._overestimate is not None:
            self.admissible = False
            self.notes += (f"the table is not admissible: {self._overestimate}",)
        if self.prepared.inconsistency is not None:
            self.consistent = False
            node, neighbour = self.prepared.inconsistency
            here, there = self.heuristic.estimate(node), self.heuristic.estimate(neighbour)
            self.notes += (
                f"the table is inconsistent on the edge {quoted(self.label(node))} to"
                f" {quoted(self.label(neighbour))}: h drops from {number_text(here)} to"
                f" {number_text(there)} for a cost of"
                f" {number_text(self.space.move_cost(node, neighbour))}",
            )
