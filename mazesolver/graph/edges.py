"""A graph's edges: as they were given, and arranged by node for the search."""

from array import array
from collections.abc import Callable
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.errors import InputError
from mazesolver.search.alphabet import NameKey
from mazesolver.search.arrays import ints
from mazesolver.search.rounding import grain_of, has_decimals
from mazesolver.search.space import NO_HINT, Space, make_move, offset_of

MOST_NODES: Final = 10_000_000
MOST_EDGES: Final = 20_000_000


def check_counts(nodes: int, edges: int) -> None:
    if nodes > MOST_NODES or edges > MOST_EDGES:
        raise InputError("the graph is over the limit of 10 million nodes and 20 million edges")


@final
class EdgeList:
    """Edges in the order given. Nodes are numbered as they first appear."""

    def __init__(self) -> None:
        self.names: Final[list[object]] = []
        self.numbers: Final[dict[object, int]] = {}
        self.sources = vec[i32]()
        self.targets = vec[i32]()
        self.weights = vec[float]()

    def number(self, name: object) -> i64:
        known = self.numbers.get(name)
        if known is not None:
            return known
        check_counts(len(self.names) + 1, 0)
        self.numbers[name] = len(self.names)
        self.names.append(name)
        return len(self.names) - 1

    def add(self, source: object, target: object, weight: float) -> None:
        check_counts(0, len(self.weights) + 1)
        self.sources = append(self.sources, i32(self.number(source)))
        self.targets = append(self.targets, i32(self.number(target)))
        self.weights = append(self.weights, weight)

    def __reduce__(self) -> tuple[object, ...]:
        ends = array("i", self.sources), array("i", self.targets)
        return _unpickled, (self.names, *ends, array("d", self.weights))


def _unpickled(
    names: list[object], sources: array[int], targets: array[int], weights: array[float]
) -> EdgeList:
    edges = EdgeList()
    for name in names:
        edges.number(name)
    edges.sources, edges.targets = vec[i32](sources), vec[i32](targets)
    edges.weights = vec[float](weights)
    return edges


@final
class Adjacency(Space):
    """Each node's moves, in the order given. Loops go; of parallel edges the cheapest stays."""

    def __init__(self, edges: EdgeList, *, forward: bool, backward: bool) -> None:
        size: i64 = len(edges.names)
        sources, targets, weights = edges.sources, edges.targets, edges.weights
        first = ints(size + 1)
        for edge in range(len(weights)):
            first[i64(sources[edge]) + 1] += i32(forward)
            first[i64(targets[edge]) + 1] += i32(backward)
        for node in range(size):
            first[node + 1] += first[node]
        self._first: Final = first
        super().__init__(size, i64(first[size]))

        free = first[:]
        for edge in range(len(weights)):
            source, target = i64(sources[edge]), i64(targets[edge])
            if forward:
                self.write_move(i64(free[source]), make_move(target - source), weights[edge])
                free[source] += 1
            if backward:
                self.write_move(i64(free[target]), make_move(source - target), weights[edge])
                free[target] += 1
        self._drop_loops_and_parallels()
        self.grain = grain_of(self.costs)
        self.decimal = has_decimals(self.costs, self.grain)

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        return i64(self._first[node]), i64(self._first[node + 1])

    def has_equal_costs(self) -> bool:
        differing: i64 = 0
        for cost in self.costs:
            differing += i64(cost != self.costs[0])
        return differing == 0

    def sort_by(self, key_of: Callable[[int], NameKey]) -> None:
        """Put each node's moves in the order of their targets' names."""
        keys = [key_of(node) for node in range(int(self.size))]
        for node in range(self.size):
            index, _end = self.moves_from(node, NO_HINT)
            ranked = [(keys[target], target, cost) for target, cost in self.successors(node)]
            for _key, target, cost in sorted(ranked):
                self.write_move(index, make_move(i64(target) - node), cost)
                index += 1

    def _drop_loops_and_parallels(self) -> None:
        moves, costs = self.moves, self.costs
        last_move_to = ints(self.size, -1)
        kept: i64 = 0
        total = 0.0
        for node in range(self.size):
            first, end = self.moves_from(node, NO_HINT)
            self._first[node] = i32(kept)
            for index in range(first, end):
                target = node + offset_of(moves[index])
                twin = i64(last_move_to[target])
                if twin >= i64(self._first[node]):
                    costs[twin] = min(costs[twin], costs[index])
                elif target != node:
                    last_move_to[target] = i32(kept)
                    moves[kept], costs[kept] = moves[index], costs[index]
                    kept, total = kept + 1, total + costs[index]
        self._first[self.size] = i32(kept)
        self.moves, self.costs = moves[:kept], costs[:kept]
        self.mean_cost = total / float(max(kept, i64(1)))


def two_way_disagreement(edges: EdgeList) -> tuple[int, int, float, float] | None:
    """Two nodes whose edges weigh differently in the two directions, and those weights."""
    out = Adjacency(edges, forward=True, backward=False)
    back = Adjacency(edges, forward=False, backward=True)
    move_to = ints(out.size, -1)
    for node in range(out.size):
        first, end = out.moves_from(node, NO_HINT)
        for index in range(first, end):
            move_to[out.successor(node, index)[0]] = i32(index)
        first_back, end_back = back.moves_from(node, NO_HINT)
        for index in range(first_back, end_back):
            other, cost, _move = back.successor(node, index)
            twin = i64(move_to[other])
            if twin >= first and out.costs[twin] != cost:
                return node, other, out.costs[twin], cost
    return None
