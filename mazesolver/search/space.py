"""What the search needs from a problem: its moves and an estimate, on integer nodes."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import Boxed, floats, ints, longs
from mazesolver.search.rounding import as_decimal

NO_NODE: Final = -1
INFINITY: Final = 1e999

# A move is one word: how far it changes the node's number, and below that a hint. The search
# hands the hint back when it expands that node, so a space can leave out needless moves.
NO_HINT: Final = 255
OFFSET_SHIFT: Final = 9  # the bit between is the node table's


def make_move(offset: i64, hint: i64 = NO_HINT) -> i64:
    return offset << OFFSET_SHIFT | hint


def offset_of(move: i64) -> i64:
    return move >> OFFSET_SHIFT


def hint_of(move: i64) -> i64:
    return move & NO_HINT


class Space:
    """Nodes, numbered from 0, and a table of the moves between them.

    A space may rewrite its table on every call, and is then not shared between threads.
    """

    def __init__(self, size: i64, room: i64) -> None:
        self.size = size  # 0 where nodes are numbered as they are met
        self.moves = longs(room)
        self.costs = floats(room, 1.0)
        self.tolls = floats(0)  # if there are any, a factor on each move into a node
        self.backward = False  # or on each move out of it
        self.mean_cost = 1.0
        self.grain = 1.0  # a power of two that divides every cost, or 0
        self.decimal = False  # some costs are such as 0.1, whose sums need setting right

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        """The range of the table that holds the moves of `node`."""
        raise NotImplementedError

    def successor(self, node: i64, index: i64) -> tuple[i64, float, i64]:
        """Where one of those moves leads, what it costs, and the move."""
        move, cost = self.moves[index], self.costs[index]
        neighbour = node + (move >> OFFSET_SHIFT)
        if len(self.tolls) > 0:
            cost *= self.tolls[node] if self.backward else self.tolls[neighbour]
        return neighbour, cost, move

    def add(self, cost: float, more: float) -> float:
        """The sum of two costs."""
        return as_decimal(cost + more) if self.decimal else cost + more

    def successors(self, node: i64) -> list[tuple[int, float]]:
        """Every neighbour of `node`, with the cost of moving there."""
        found: list[tuple[int, float]] = []
        first, end = self.moves_from(node, NO_HINT)
        for index in range(first, end):
            neighbour, cost, _move = self.successor(node, index)
            found.append((neighbour, cost))
        return found

    def move_cost(self, node: i64, neighbour: i64) -> float:
        """The cost of the move between two nodes, or `INFINITY` if there is none."""
        least = INFINITY
        first, end = self.moves_from(node, NO_HINT)
        for index in range(first, end):
            reached, cost, _move = self.successor(node, index)
            if reached == neighbour:
                least = min(least, cost)
        return least

    def path_cost(self, nodes: Boxed) -> float:
        path: vec[i32] = nodes
        total = 0.0
        for step in range(1, len(path)):
            total = self.add(total, self.move_cost(i64(path[step - 1]), i64(path[step])))
        return total

    def holds(self, node: i64) -> bool:
        """False for numbers that stand for no node."""
        return True

    def identity(self, node: i64) -> i64:
        """The same for nodes that stand for the same state."""
        return node

    def walk(self, start: i64, moves: vec[i64]) -> vec[i32]:
        """Every node of the problem that `moves` pass through."""
        path = ints(len(moves) + 1, start)
        for step in range(len(moves)):
            start += offset_of(moves[step])
            path[step + 1] = i32(start)
        return path

    def write_move(self, index: i64, move: i64, cost: float) -> None:
        if index == len(self.moves):
            self.moves, self.costs = append(self.moves, move), append(self.costs, cost)
        self.moves[index], self.costs[index] = move, cost


class Heuristic:
    """A guess at the cost from a node to the goal. This one guesses zero."""

    def estimate(self, node: i64) -> float:
        """The guess, which is `INFINITY` where the goal seems out of reach."""
        return 0.0
