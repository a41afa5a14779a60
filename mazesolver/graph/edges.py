"""A graph's edges: as they were given, and arranged by node for the search."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.errors import InputError
from mazesolver.search.arrays import floats, ints
from mazesolver.search.space import END_OF_MOVES, NO_NODE, Space

MOST_NODES: Final = 10_000_000
MOST_EDGES: Final = 20_000_000
HEAVIEST: Final = 1e150  # far below where sums and squares would overflow


def check_counts(nodes: int, edges: int) -> None:
    if nodes > MOST_NODES or edges > MOST_EDGES:
        raise InputError("the graph is over the limit of 10 million nodes and 20 million edges")


def weight_fault(weight: float) -> str | None:
    """Why a weight cannot be used, if it cannot."""
    if 0.0 <= weight <= HEAVIEST:
        return None
    if weight < 0.0:
        return "is negative; A* needs weights of 0 or more"
    return "is too large; the limit is 1e150" if weight > 0.0 else "is not a number"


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


@final
class Adjacency(Space):
    """Each node's moves, in the order given. Loops go; of parallel edges the cheapest stays."""

    def __init__(self, edges: EdgeList, forward: bool, backward: bool) -> None:
        size: i64 = len(edges.names)
        sources, targets, weights = edges.sources, edges.targets, edges.weights
        self._first: Final = ints(size + 1)
        first = self._first
        for edge in range(len(weights)):
            first[i64(sources[edge]) + 1] += i32(forward)
            first[i64(targets[edge]) + 1] += i32(backward)
        for node in range(size):
            first[node + 1] += first[node] + 1
        super().__init__(size, ints(i64(first[size]), END_OF_MOVES), floats(i64(first[size])))

        free = first[:]
        for edge in range(len(weights)):
            source, target = i64(sources[edge]), i64(targets[edge])
            if forward and source != target:
                self._append(free, source, target, weights[edge])
            if backward and source != target:
                self._append(free, target, source, weights[edge])
        self._merge_parallel_moves()

    def first_move(self, node: i64, parent: i64) -> i64:
        return i64(self._first[node])

    def has_equal_costs(self) -> bool:
        cost = -1.0
        for move in range(len(self.offsets)):
            if self.offsets[move] != END_OF_MOVES:
                if cost >= 0.0 and self.costs[move] != cost:
                    return False
                cost = self.costs[move]
        return True

    def sort_by(self, keys: list[str]) -> None:
        """Put each node's moves in the order of their targets' `keys`."""
        for node in range(self.size):
            move = self.first_move(node, NO_NODE)
            ranked = [(keys[target], target, cost) for target, cost in self.successors(node)]
            for _, target, cost in sorted(ranked):
                self.offsets[move], self.costs[move] = i32(i64(target) - node), cost
                move += 1

    def _append(self, free: vec[i32], source: i64, target: i64, cost: float) -> None:
        move = i64(free[source])
        self.offsets[move], self.costs[move] = i32(target - source), cost
        free[source] += 1

    def _merge_parallel_moves(self) -> None:
        offsets, costs = self.offsets, self.costs
        last_move_to = ints(self.size, -1)
        for node in range(self.size):
            first = kept = i64(self._first[node])
            for move in range(first, i64(self._first[node + 1])):
                offset, cost = offsets[move], costs[move]
                offsets[move] = END_OF_MOVES
                if offset == END_OF_MOVES:
                    break
                twin = i64(last_move_to[node + i64(offset)])
                if twin >= first:
                    costs[twin] = min(costs[twin], cost)
                else:
                    last_move_to[node + i64(offset)] = i32(kept)
                    offsets[kept], costs[kept] = offset, cost
                    kept += 1


def two_way_disagreement(edges: EdgeList) -> tuple[int, int, float, float] | None:
    """Two nodes whose edges weigh differently in the two directions, and those weights."""
    out, back = Adjacency(edges, True, False), Adjacency(edges, False, True)
    move_to = ints(out.size, -1)
    for node in range(out.size):
        first = move = out.first_move(node, NO_NODE)
        while out.offsets[move] != END_OF_MOVES:
            move_to[node + i64(out.offsets[move])] = i32(move)
            move += 1
        move = back.first_move(node, NO_NODE)
        while back.offsets[move] != END_OF_MOVES:
            other = node + i64(back.offsets[move])
            twin = i64(move_to[other])
            if twin >= first and out.costs[twin] != back.costs[move]:
                return node, other, out.costs[twin], back.costs[move]
            move += 1
    return None
