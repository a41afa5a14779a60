"""The graph as users of the library see it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from mazesolver.errors import InputError, option, quoted
from mazesolver.files import FilePath
from mazesolver.graph.building import add_edges, add_networkx, check_two_way
from mazesolver.graph.course import GraphCourse
from mazesolver.graph.data import GraphData
from mazesolver.graph.plan import plan_graph
from mazesolver.graph.prepared import Prepared
from mazesolver.graph.reading.forms import load_graph
from mazesolver.numerals import check_switch
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan
from mazesolver.text import LineRange, encoding_doubt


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
    def from_edges[Node](
        edges: Iterable[object],
        *,
        directed: bool | None = None,
        positions: Mapping[Node, Sequence[float]] | None = None,
        geographic: bool = False,
        estimates: Mapping[Node, float] | None = None,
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
    def from_networkx[Node](
        graph: object,
        weight: str | None = "weight",
        *,
        positions: Mapping[Node, Sequence[float]] | None = None,
        geographic: bool = False,
        estimates: Mapping[Node, float] | None = None,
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
        data = load_graph(
            edges, nodes=nodes, directed=directed, columns=columns, lines=lines, encoding=encoding
        )
        return Graph(data)

    @property
    def nodes(self) -> tuple[Hashable, ...]:
        return tuple(self.prepared.edges.names)

    def __repr__(self) -> str:
        kind, edges = "directed" if self.directed else "undirected", self.prepared.edges
        return f"<Graph, {kind}: {len(edges.names)} nodes, {len(edges.weights)} edges>"

    def plan(self, start: object, goal: object, options: Options) -> Plan[GraphCourse]:
        """Set up a search. `goal` is one node or several."""
        wanted: Iterable[object] = [goal]
        if isinstance(goal, list | tuple | set | frozenset) and not self.prepared.names.has(goal):
            wanted = goal or [goal]
        goals = sorted({self.find("goal", one) for one in wanted})
        first = self.find("start", start)
        return plan_graph(self.prepared, start=first, goals=goals, options=options)

    def find(self, role: str, name: object) -> int:
        """The number of the node that has this name or label."""
        names = self.prepared.names
        if name is None:
            raise InputError(f"a graph needs a {role}; name a node with {option(role)}")
        if names.has(name):
            return names.node_of(name)
        numbers = names.spelled(name)
        if len(numbers) == 1:
            return numbers[0]
        if numbers:
            twins = " or ".join(quoted(names.state(number)) for number in numbers[:5])
            raise InputError(f"several nodes are called {quoted(name)}; give the {role} as {twins}")
        if self.prepared.data.guessed_encoding:
            hint = f"check the spelling{encoding_doubt()}"
        elif (nearest := names.nearest(name)) is not None:
            hint = f"did you mean {quoted(nearest)}?"
        else:
            hint = "check the spelling"
        raise InputError(f"the {role} {quoted(name)} is not a node; {hint}")


def _with_facts(data: GraphData, positions: object, geographic: bool, estimates: object) -> Graph:
    check_switch("geographic", geographic)
    data.geographic = bool(geographic)
    for node, position in _by_node("positions", positions):
        data.place(node, position)
    for node, estimate in _by_node("estimates", estimates):
        data.estimate(node, estimate)
    return Graph(data)


def _by_node(what: str, facts: object) -> Iterable[tuple[Hashable, object]]:
    if facts is None:
        return ()
    if not hasattr(facts, "items"):
        raise InputError(f"{what} must be a dictionary by node, not {quoted(facts)}")
    return list(facts.items())
