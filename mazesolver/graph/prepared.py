"""What the searches of one graph share."""

from functools import cached_property
from itertools import chain, filterfalse

from mazesolver.graph.data import GraphData
from mazesolver.graph.edges import Adjacency
from mazesolver.graph.geometry import Positions
from mazesolver.graph.names import NodeNames
from mazesolver.numerals import TYPED_PLACES
from mazesolver.search.arrays import floats
from mazesolver.search.audit import Inconsistency, find_inconsistency
from mazesolver.search.estimates import EstimateTable, Exact
from mazesolver.search.landmarks import Landmarks
from mazesolver.search.space import NO_NODE
from mazesolver.search.workspace import WorkspacePool


class Prepared:
    """Each costly part is made when first needed."""

    def __init__(self, data: GraphData) -> None:
        self.data, self.edges, self.directed = data, data.edges, bool(data.directed)
        for name in (*data.positions, *data.estimates, *data.labels):
            self.edges.number(name)
        self.size = len(self.edges.names)
        self.names = NodeNames(data)
        self.forward = Adjacency(self.edges, forward=True, backward=not self.directed)
        self.pool = WorkspacePool()
        self.positions = _positions(data) if data.positions else None
        self.table = _table(data) if data.estimates else None
        self._scales: dict[int, float] = {}
        self._last_exact: tuple[list[int], Exact] | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Prepared, (self.data,)

    @cached_property
    def backward(self) -> Adjacency:
        if not self.directed:
            return self.forward
        return Adjacency(self.edges, forward=False, backward=True)

    @cached_property
    def forward_by_name(self) -> Adjacency:
        space = Adjacency(self.edges, forward=True, backward=not self.directed)
        space.sort_by(self.names.key)
        return space

    @cached_property
    def landmarks(self) -> Landmarks:
        return Landmarks(self.forward, self.backward if self.directed else None, self.pool)

    @cached_property
    def equal_costs(self) -> bool:
        return self.forward.has_equal_costs()

    @cached_property
    def unplaced(self) -> int:
        """A node that has no position though others have, or `NO_NODE`."""
        return NO_NODE if self.positions is None else self.positions.first_missing()

    @cached_property
    def inconsistency(self) -> Inconsistency | None:
        """Of the table of h."""
        assert self.table is not None
        return find_inconsistency(self.table, self.forward, self.size)

    def scale(self, metric: int) -> float:
        assert self.positions is not None
        if metric not in self._scales:
            self._scales[metric] = self.positions.safe_scale(metric, self.edges)
        return self._scales[metric]

    def exact(self, goals: list[int]) -> Exact:
        last = self._last_exact
        if last is None or last[0] != goals:
            last = self._last_exact = goals, Exact(self.backward, goals)
        return last[1]


def _positions(data: GraphData) -> Positions:
    """Only ratios matter on a map, so typed decimals are made whole, which keeps them exact."""
    positions = Positions(len(data.edges.names), data.geographic)
    makes_whole = not data.geographic and _are_typed_decimals(data)
    for name, (first, second) in data.positions.items():
        if makes_whole:
            first, second = round(first * 10**TYPED_PLACES), round(second * 10**TYPED_PLACES)
        x, y = (second, first) if data.geographic else (first, second)
        positions.place(data.edges.numbers[name], x, y)
    return positions


def _are_typed_decimals(data: GraphData) -> bool:
    fractions = list(filterfalse(float.is_integer, chain.from_iterable(data.positions.values())))
    return bool(fractions) and all(round(one, TYPED_PLACES) == one for one in fractions)


def _table(data: GraphData) -> EstimateTable:
    values = floats(len(data.edges.names))
    for name, estimate in data.estimates.items():
        values[data.edges.numbers[name]] = estimate
    return EstimateTable(values)
