"""The graph as users of the library see it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from typing import Any, NamedTuple

from mazesolver.errors import InputError, quoted
from mazesolver.graph.edges import HEAVIEST, EdgeList, weight_fault
from mazesolver.graph.estimates import EstimateTable
from mazesolver.graph.geometry import Positions
from mazesolver.graph.plan import GraphPlan, Prepared
from mazesolver.search.options import Options


class NodeFacts(NamedTuple):
    """What is known of the nodes besides their edges, by name."""

    positions: Mapping[Any, tuple[float, float]] = {}  # x, y; or latitude, longitude
    geographic: bool = False
    estimates: Mapping[Any, float] = {}
    labels: Mapping[Any, str] = {}


class Graph:
    """Named nodes joined by weighted edges. It never changes. Use `from_edges` or `load`."""

    def __init__(
        self, edges: EdgeList, directed: bool, facts: NodeFacts, notes: tuple[str, ...] = ()
    ) -> None:
        for name in (*facts.positions, *facts.estimates, *facts.labels):
            edges.number(name)
        self.directed = directed
        self.notes = notes  # how its files were read
        self._edges = edges
        self._labels = facts.labels
        positions = table = None
        if facts.positions:
            positions = Positions(len(edges.names), facts.geographic)
            for name, (first, second) in facts.positions.items():
                x, y = (second, first) if facts.geographic else (first, second)
                positions.place(edges.numbers[name], x, y)
        if facts.estimates:
            table = EstimateTable(len(edges.names))
            for name, estimate in facts.estimates.items():
                table.values[edges.numbers[name]] = estimate
        self.prepared = Prepared(edges, directed, positions, table, facts.labels)

    @staticmethod
    def from_edges(
        edges: Iterable[Sequence[Any]],
        *,
        directed: bool = False,
        positions: Mapping[Any, Sequence[float]] | None = None,
        geographic: bool = False,
        estimates: Mapping[Any, float] | None = None,
    ) -> Graph:
        """A graph from `(from, to, weight)` edges; without a weight, an edge weighs 1.

        Args:
            positions: `(x, y)` by node; or `(latitude, longitude)` if `geographic`.
            estimates: a table of h by node.
        """
        collected = EdgeList()
        for edge in edges:
            try:
                source, target, weight = edge if len(edge) == 3 else (*edge, 1.0)
                weight = float(weight)
                hash((source, target))
            except (TypeError, ValueError, OverflowError):
                raise InputError(f"an edge is (from, to, weight), not {quoted(edge)}") from None
            if fault := weight_fault(weight):
                raise InputError(f"the weight of {quoted(edge)} {fault}")
            collected.add(source, target, weight)
        facts = NodeFacts(
            {name: as_position(at, geographic) for name, at in (positions or {}).items()},
            geographic,
            {name: as_estimate(value) for name, value in (estimates or {}).items()},
        )
        return Graph(collected, bool(directed), facts)

    @staticmethod
    def load(
        edges: str | PathLike[str],
        *,
        nodes: str | PathLike[str] | None = None,
        directed: bool | None = None,
        columns: Sequence[str] | None = None,
    ) -> Graph:
        """Read an edge list or a DIMACS file, and optionally a file about its nodes."""
        from mazesolver.formats.graphs import load_graph  # a layer above this module

        return load_graph(edges, nodes, directed, columns)

    @property
    def nodes(self) -> tuple[Hashable, ...]:
        return tuple(self._edges.names)

    def __repr__(self) -> str:
        kind = "directed" if self.directed else "undirected"
        return f"<Graph, {kind}: {len(self._edges.names)} nodes, {len(self._edges.weights)} edges>"

    def plan(self, start: Any, goal: Any, options: Options) -> GraphPlan:
        return GraphPlan(
            self.prepared, self._find("start", start), self._find("goal", goal), options
        )

    @cached_property
    def _by_spelling(self) -> dict[str, list[int]]:
        """Nodes by their names as text and by their labels, however accents are encoded."""
        found: dict[str, list[int]] = {}
        for name, number in self._edges.numbers.items():
            for spelling in {_composed(name), _composed(self._labels.get(name, name))}:
                found.setdefault(spelling, []).append(number)
        return found

    def _find(self, role: str, name: Any) -> int:
        if name is None:
            raise InputError(f"a graph needs a {role}; name a node with --{role}")
        if isinstance(name, Hashable) and name in self._edges.numbers:
            return self._edges.numbers[name]
        numbers = self._by_spelling.get(_composed(name), [])
        if len(numbers) == 1:
            return numbers[0]
        if numbers:
            twins = " or ".join(quoted(self._edges.names[number]) for number in numbers[:5])
            raise InputError(f"several nodes are called {quoted(name)}; give the {role} as {twins}")
        nearest = _nearest(_composed(name), self._by_spelling)
        hint = "check the spelling" if nearest is None else f"did you mean {quoted(nearest)}?"
        raise InputError(f"the {role} {quoted(name)} is not a node; {hint}")


def as_position(values: Any, geographic: bool) -> tuple[float, float]:
    try:
        first, second = map(float, values)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"a position is two numbers, not {quoted(values)}") from None
    if geographic and not (abs(first) <= 90 and abs(second) <= 360):
        raise InputError(f"{first:g}, {second:g} is not a latitude and a longitude in degrees")
    if not (abs(first) <= HEAVIEST and abs(second) <= HEAVIEST):
        raise InputError(f"a position is two finite numbers, not {first:g}, {second:g}")
    return first, second


def as_estimate(value: Any) -> float:
    try:
        estimate = float(value)
    except (TypeError, ValueError, OverflowError):
        estimate = -1.0
    if weight_fault(estimate):
        raise InputError(f"an estimate is a finite number, 0 or more, not {quoted(value)}")
    return estimate


def _composed(name: object) -> str:
    import unicodedata

    return unicodedata.normalize("NFC", str(name)).strip()


def _nearest(wanted: str, names: Iterable[str]) -> str | None:
    import difflib
    import heapq

    # Comparing closely is slow, so first keep the names that share most pairs of letters.
    wanted = wanted.casefold()[:100]
    pairs = {wanted[at : at + 2] for at in range(len(wanted))}
    by_folded = {name.casefold(): name for name in names}
    likely = heapq.nlargest(
        500, by_folded, key=lambda name: (sum(map(name.__contains__, pairs)), -len(name))
    )
    close = difflib.get_close_matches(wanted, likely, n=1, cutoff=0.3)
    return by_folded[close[0]] if close else None
