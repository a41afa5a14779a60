"""From a question about a graph to a plan for the search, with a heuristic known to be safe."""

import re
import unicodedata
from functools import cached_property
from typing import Any

from mazesolver.errors import InputError, check_choice, option, quoted
from mazesolver.graph.data import GraphData
from mazesolver.graph.edges import Adjacency
from mazesolver.graph.geometry import METRICS, Positions, ScaledDistance
from mazesolver.search import audit
from mazesolver.search.alphabet import Alphabet, ByName, NameKey, name_key
from mazesolver.search.arrays import floats, packed
from mazesolver.search.estimates import EstimateTable, Exact
from mazesolver.search.landmarks import LandmarkHeuristic, Landmarks
from mazesolver.search.notation import with_commas
from mazesolver.search.options import Options
from mazesolver.search.plan import ZERO, Estimator, Plan, refuse_diagonals
from mazesolver.search.result import Nodes, Route
from mazesolver.search.space import NO_NODE, Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

HEURISTICS = ("zero", *METRICS, "table", "exact", "landmarks")
ORDERS = ("file", "name")
LONGEST_NAME = 8  # words
MOST_AUDITED = 100_000  # nodes, for a formula


class Prepared:
    """What the searches of one graph share. The costly parts are made when first needed."""

    def __init__(self, data: GraphData) -> None:
        self.data, self.edges, self.directed = data, data.edges, bool(data.directed)
        for name in (*data.positions, *data.estimates, *data.labels):
            self.edges.number(name)
        self.size = len(self.edges.names)
        self.forward = Adjacency(self.edges, True, not self.directed)
        self.pool = WorkspacePool()
        self.positions = self.table = None
        if data.positions:
            self.positions = Positions(self.size, data.geographic)
            for name, (first, second) in data.positions.items():
                x, y = (second, first) if data.geographic else (first, second)
                self.positions.place(self.edges.numbers[name], x, y)
        if data.estimates:
            self.table = EstimateTable(floats(self.size))
            for name, estimate in data.estimates.items():
                self.table.values[self.edges.numbers[name]] = estimate
        self._scales: dict[str, float] = {}
        self._last_exact: tuple[list[int], Exact] | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Prepared, (self.data,)

    @cached_property
    def backward(self) -> Adjacency:
        return Adjacency(self.edges, False, True) if self.directed else self.forward

    def name_key(self, node: int) -> NameKey:
        return name_key(self.label(node))

    @cached_property
    def forward_by_name(self) -> Adjacency:
        space = Adjacency(self.edges, True, not self.directed)
        space.sort_by(self.name_key)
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
    def inconsistency(self) -> str:
        assert self.table is not None
        return audit.inconsistency(self.table, self.forward, self.size, self.mention)

    def scale(self, positions: Positions, metric: str) -> float:
        if metric not in self._scales:
            self._scales[metric] = positions.safe_scale(METRICS[metric], self.edges)
        return self._scales[metric]

    def exact(self, goals: list[int]) -> Exact:
        last = self._last_exact
        if last is None or last[0] != goals:
            last = self._last_exact = goals, Exact(self.backward, goals)
        return last[1]

    def label(self, node: int) -> str:
        name = self.edges.names[node]
        return self.data.labels.get(name) or str(name)

    def mention(self, node: int) -> str:
        return quoted(self.label(node))

    @cached_property
    def by_spelling(self) -> dict[str, list[int]]:
        """Nodes by their names as text and by their labels, however accents are encoded."""
        found: dict[str, list[int]] = {}
        for name, number in self.edges.numbers.items():
            for spelling in {composed(name), composed(self.label(number))}:
                found.setdefault(spelling, []).append(number)
        return found

    def spelled(self, name: str) -> int | None:
        """The one node that a student may mean, whatever the quotes and capitals."""
        name = composed(name)
        for spelling in (name, name.strip("'\"()"), name.upper(), name.title(), name.lower()):
            if numbers := self.by_spelling.get(spelling):
                return numbers[0] if len(numbers) == 1 else None
        return None


def composed(name: object) -> str:
    return unicodedata.normalize("NFC", str(name)).strip()


class GraphPlan(Plan):
    heuristics = HEURISTICS
    kind = "graph"
    unit = "leg"

    def __init__(self, prepared: Prepared, start: int, goals: list[int], options: Options) -> None:
        super().__init__(options)
        refuse_diagonals(options)
        check_choice("order", options.order or "file", ORDERS)
        self.prepared, self.pool = prepared, prepared.pool
        self.start, self.goals = start, goals
        self.equal_costs = prepared.equal_costs
        self.space = prepared.forward_by_name if options.order == "name" else prepared.forward
        self.choose_heuristic()

    def backward_space(self) -> Space:
        return self.prepared.backward

    def default_heuristic(self) -> str:
        if self.prepared.table is not None:
            if self.algorithm.guarantee == "none" or not self._overestimate:
                return "table"
            self.notes += (
                f"the table of h was set aside: {self._overestimate};"
                f" {option('heuristic', 'table')} uses it anyway",
            )
        if self.prepared.unplaced != NO_NODE:
            unplaced = self.mention(self.prepared.unplaced)
            self.notes += (f"coordinates were not used: {unplaced} has none",)
        return self._best_metric()

    def estimator_named(self, name: str) -> Estimator:
        prepared = self.prepared
        if name == "exact":
            return Estimator(name, prepared.exact(self.goals), whole=True)
        if name == "landmarks":
            plain = self.estimator_named(self._best_metric()).heuristic
            return Estimator(
                name, LandmarkHeuristic(prepared.landmarks, self.start, self.goals, plain)
            )
        if name == "table":
            if prepared.table is None:
                raise InputError("the table heuristic needs a value of h for the nodes")
            found = audit.Audit(self._overestimate, prepared.inconsistency)
            sound = not found.overestimate, not found.inconsistency
            return Estimator(
                name, prepared.table, *sound, decimal=True, notes=found.notes("the table")
            )
        return ZERO if name == "zero" else Estimator(name, self._distance(name))

    def true_costs(self) -> tuple[Heuristic, int] | None:
        size = self.prepared.size
        return (self.prepared.exact(self.goals), size) if size <= MOST_AUDITED else None

    def alphabet(self) -> Alphabet:
        return ByName(self.prepared.name_key)

    def route(self, nodes: Nodes) -> Route:
        names = self.prepared.edges.names
        return Route(nodes, self.space.path_cost(nodes), [names[node] for node in nodes])

    def state(self, node: int) -> Any:
        return self.prepared.edges.names[node]

    def node_of(self, state: Any) -> int:
        if state not in self.prepared.edges.numbers:
            raise InputError(f"{quoted(state)} is not a node")
        return self.prepared.edges.numbers[state]

    def has_node_named(self, name: str) -> bool:
        return self.prepared.spelled(name) is not None

    def read_nodes(self, text: str) -> list[int]:
        """Names may hold spaces and commas, so the longest that fits is taken each time."""
        text, find, nodes = with_commas(text), self.prepared.spelled, list[int]()
        words = list(re.finditer(r"[^\s,]+", text))
        if not words:
            raise InputError("it names no node")
        while words:
            for count in range(min(len(words), LONGEST_NAME), 0, -1):
                name = text[words[0].start() : words[count - 1].end()]
                if (node := find(name)) is not None:
                    found = [node]
                    break
            else:  # such as S-A-G or SAG
                pieces = [find(piece) for piece in (name.split("-") if "-" in name else name)]
                found = [piece for piece in pieces if piece is not None]
                if len(found) < len(pieces) or name.isdigit():
                    raise InputError(f"{quoted(name)} is not a node")
            nodes += found
            del words[:count]
        return nodes

    def why_no_move(self, node: int, other: int) -> str:
        return f"there is no edge from {self.label(node)} to {self.label(other)}"

    def label(self, node: int) -> str:
        return self.prepared.label(node)

    def mention(self, node: int) -> str:
        return self.prepared.mention(node)

    def _best_metric(self) -> str:
        prepared, positions = self.prepared, self.prepared.positions
        if positions is None or prepared.unplaced != NO_NODE:
            return "zero"
        name = "great-circle" if positions.geographic else "euclidean"
        scale = prepared.scale(positions, name)
        if name == "euclidean" and prepared.scale(positions, "manhattan") >= scale:
            name = "manhattan"  # as safe, and never the lower of the two
        return name if scale > 0 else "zero"

    def _distance(self, name: str) -> Heuristic:
        prepared, positions = self.prepared, self.prepared.positions
        if positions is None or (name == "great-circle" and not positions.geographic):
            needed = "latitude and longitude" if name == "great-circle" else "coordinates"
            raise InputError(f"the {name} heuristic needs the nodes' {needed}")
        if prepared.unplaced != NO_NODE:
            unplaced = self.mention(prepared.unplaced)
            raise InputError(f"the {name} heuristic needs coordinates for {unplaced} too")
        scale = prepared.scale(positions, name)
        return ScaledDistance(positions, METRICS[name], scale, packed(self.goals))

    @cached_property
    def _overestimate(self) -> str:
        """Where the table fails for these goals, in words."""
        prepared, table = self.prepared, self.prepared.table
        assert table is not None
        if not (prepared.inconsistency or any(map(table.estimate, self.goals))):
            return ""
        truth = prepared.exact(self.goals)
        return audit.overestimate(table, truth, self.space, prepared.size, self.mention)
