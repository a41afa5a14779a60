"""What the search needs from a problem: its moves and an estimate, on integer nodes."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

NO_NODE: Final = -1
END_OF_MOVES: Final = 0
INFINITY: Final = 1e999


class Space:
    """The nodes `0 <= node < size` and a table of the moves between them.

    Move `m` leads from `node` to `node + offsets[m]` and costs `costs[m]`. A node's moves
    lie side by side and end at an offset of `END_OF_MOVES`. A space may rewrite its table
    on every call, so one search never shares such a space with another.
    """

    def __init__(self, size: i64, offsets: vec[i32], costs: vec[float]) -> None:
        self.size: Final = size
        self.offsets: Final = offsets
        self.costs: Final = costs

    def first_move(self, node: i64, parent: i64) -> i64:
        """Where the moves of `node` begin. Those that `parent` made needless may be left out."""
        raise NotImplementedError

    def holds(self, node: i64) -> bool:
        """False for numbers that stand for no node, such as walls."""
        return True

    def successors(self, node: i64, parent: i64 = NO_NODE) -> list[tuple[int, float]]:
        """The neighbours of `node`, each with the cost of moving there."""
        found: list[tuple[int, float]] = []
        move = self.first_move(node, parent)
        while self.offsets[move] != END_OF_MOVES:
            found.append((node + i64(self.offsets[move]), self.costs[move]))
            move += 1
        return found

    def move_cost(self, node: i64, neighbour: i64) -> float:
        """The cost of the move between two nodes, or `INFINITY` if there is none."""
        move = self.first_move(node, NO_NODE)
        while self.offsets[move] != END_OF_MOVES:
            if node + i64(self.offsets[move]) == neighbour:
                return self.costs[move]
            move += 1
        return INFINITY

    def path_cost(self, path: vec[i32]) -> float:
        total = 0.0
        for step in range(1, len(path)):
            total += self.move_cost(i64(path[step - 1]), i64(path[step]))
        return total

    def fill_in(self, waypoints: vec[i32]) -> vec[i32]:
        """The whole path through `waypoints`, for spaces whose moves skip nodes."""
        return waypoints


class Heuristic:
    """A guess at the cost from a node to the goal. This one guesses zero."""

    def estimate(self, node: i64) -> float:
        """The guess, or `INFINITY` where the goal is known to be out of reach."""
        return 0.0
