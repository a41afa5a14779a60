"""The graph as users of the library see it."""

import difflib
import heapq
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from mazesolver.errors import InputError, option, quoted
from mazesolver.files import FilePath
from mazesolver.graph.building import add_edges, add_networkx, check_two_way
from mazesolver.graph.data import GraphData
from mazesolver.graph.plan import GraphPlan, Prepared, composed
from mazesolver.graph.reading.forms import load_graph
from mazesolver.search.options import Options, check_switch
from mazesolver.text import GUESSED, LineRange, encoding_doubt


class Graph:
    """Named nodes joined by weighted edges. It never changes.

    Make one with `from_edges`, `from_networkx` or `load`.
    """

    def __init__(self, data: GraphData) -> None:
        if not isinstance(data, GraphData):
            raise InputError("make a graph with Graph.from_edges, from_networkx or load")
        self.directed = bool(data.directed)
        self.read_as = tuple(data.notes)
        self.prepared = Prepared(data)

    @staticmethod
    def from_edges(
        edges: Iterable[Sequence[Any]] | Mapping[Any, Any],
        *,
        directed: bool | None = None,
        positions: Mapping[Any, Sequence[float]] | None = None,
        geographic: bool = False,
        estimates: Mapping[Any, float] | None = None,
    ) -> Graph:
        """A graph from `(from, to, weight)`, `{(from, to): weight}` or `{from: {to: weight}}`.

        Without a weight, an edge weighs 1.

        Args:
            directed: by default, edges go both ways.
            positions: `(x, y)` by node; or `(latitude, longitude)` if `geographic`.
            estimates: a table of h by node.
        """
        check_switch("directed", False if directed is None else directed)
        data = GraphData(directed=directed)
        add_edges(data, edges)
        if directed is None and isinstance(edges, Mapping):
            check_two_way(data)
        return _with_facts(data, positions, geographic, estimates)

    @staticmethod
    def from_networkx(
        graph: Any,
        weight: str | None = "weight",
        *,
        positions: Mapping[Any, Sequence[float]] | None = None,
        geographic: bool = False,
        estimates: Mapping[Any, float] | None = None,
    ) -> Graph:
        """A copy of a networkx graph of any kind. An edge without the attribute weighs 1."""
        data = GraphData()
        add_networkx(data, graph, weight)
        return _with_facts(data, positions, geographic, estimates)

    @staticmethod
    def load(
        edges: FilePath,
        *,
        nodes: FilePath | None = None,
        directed: bool | None = None,
        columns: Sequence[str | int] | None = None,
        lines: LineRange | None = None,
        encoding: str | None = None,
    ) -> Graph:
        """Read a graph file in any supported form, and optionally a file about its nodes."""
        check_switch("directed", False if directed is None else directed)
        return Graph(load_graph(edges, nodes, directed, columns, lines, encoding))

    @property
    def nodes(self) -> tuple[Hashable, ...]:
        return tuple(self.prepared.edges.names)

    def __repr__(self) -> str:
        kind, edges = "directed" if self.directed else "undirected", self.prepared.edges
        return f"<Graph, {kind}: {len(edges.names)} nodes, {len(edges.weights)} edges>"

    def plan(self, start: Any, goal: Any, options: Options) -> GraphPlan:
        """Set up a search. `goal` is one node or several."""
        several = isinstance(goal, list | tuple | set | frozenset) and not self._has(goal) and goal
        goals = sorted({self.find("goal", one) for one in (goal if several else [goal])})
        return GraphPlan(self.prepared, self.find("start", start), goals, options)

    def find(self, role: str, name: Any) -> int:
        """The number of the node that has this name or label."""
        if name is None:
            raise InputError(f"a graph needs a {role}; name a node with {option(role)}")
        if self._has(name):
            return self.prepared.edges.numbers[name]
        numbers = self.prepared.by_spelling.get(composed(name), [])
        if len(numbers) == 1:
            return numbers[0]
        if numbers:
            twins = " or ".join(quoted(self.nodes[number]) for number in numbers[:5])
            raise InputError(f"several nodes are called {quoted(name)}; give the {role} as {twins}")
        nearest = _nearest(composed(name), self.prepared.by_spelling)
        hint = "check the spelling" if nearest is None else f"did you mean {quoted(nearest)}?"
        if any(note.endswith(f"encoding {GUESSED}") for note in self.read_as):
            hint = f"check the spelling{encoding_doubt()}"
        raise InputError(f"the {role} {quoted(name)} is not a node; {hint}")

    def _has(self, name: Any) -> bool:
        try:
            return name in self.prepared.edges.numbers
        except TypeError:
            return False


def _with_facts(data: GraphData, positions: Any, geographic: bool, estimates: Any) -> Graph:
    check_switch("geographic", geographic)
    data.geographic = bool(geographic)
    for name, facts, add in (
        ("positions", positions, data.place),
        ("estimates", estimates, data.estimate),
    ):
        if not (facts is None or hasattr(facts, "items")):
            raise InputError(f"{name} must be a dictionary by node, not {quoted(facts)}")
        for node, value in () if facts is None else facts.items():
            add(node, value)
    return Graph(data)


def _nearest(wanted: str, names: Iterable[str]) -> str | None:
    # Comparing closely is slow, so first keep the names that share most pairs of letters.
    wanted = wanted.casefold()[:100]
    pairs = {wanted[at : at + 2] for at in range(len(wanted))}
    by_folded = {name.casefold(): name for name in names}
    likely = heapq.nlargest(
        500, by_folded, key=lambda name: (sum(map(name.__contains__, pairs)), -len(name))
    )
    close = difflib.get_close_matches(wanted, likely, n=1, cutoff=0.3)
    return by_folded[close[0]] if close else None
