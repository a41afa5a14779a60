"""The path of a depth-first search, with the branches that it has yet to try."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import floats, ints, longs
from mazesolver.search.strategy import NEWEST, OLDEST, Strategy

EXHAUSTED: Final = -1
NOWHERE: Final = -1
TRIED: Final = -1.0  # in place of a branch's rank
SLOTS: Final = 4096


@final
class PathStack:
    """The branches of the node at each depth lie side by side, the deepest last."""

    def __init__(self, strategy: Strategy) -> None:
        self._ties: Final = strategy.ties
        self._alphabet: Final = strategy.alphabet
        self.nodes = ints(16)
        self.costs = floats(16)
        self.moves = longs(16)
        self.keys = longs(16)  # what the trace knows each branch by
        self._ranks = floats(16)
        self._end: i64 = 0
        self.untried: i64 = 0
        self.preferred: i64 = NOWHERE  # the key of a branch to take before its equals

        self.depth: i64 = -1
        self.longest: i64 = 0
        self._taken = longs(16)  # by depth: the branch on the path
        self._first_child = longs(16)
        self._next_child = longs(16)  # all before it have been tried
        # The path as a hash set: each slot holds its deepest node, which points to the next.
        self._identities = longs(16)
        self._deepest: Final = ints(SLOTS, NOWHERE)
        self._above = ints(16)

    def add(self, node: i64, cost: float, move: i64, key: i64, rank: float) -> i64:
        """A new branch at the end of the path."""
        branch = self._end
        if branch == len(self.nodes):
            self.nodes, self.keys = extend(self.nodes, ints(branch)), _doubled(self.keys)
            self.costs, self.moves = extend(self.costs, floats(branch)), _doubled(self.moves)
            self._ranks = extend(self._ranks, floats(branch))
        self.nodes[branch], self.costs[branch] = i32(node), cost
        self.moves[branch], self.keys[branch], self._ranks[branch] = move, key, rank
        self._end += 1
        self.untried += 1
        return branch

    def take(self) -> i64:
        """Back up to the deepest node with an untried branch, and return the first of those."""
        if self.untried == 0:
            return EXHAUSTED
        self.untried -= 1
        if self.depth < 0:
            return 0
        while self._next_child[self.depth] == self._end:
            self._end = self._first_child[self.depth]
            self._ascend()
        chosen = first = self._next_child[self.depth]
        if self._ties != OLDEST or self.preferred != NOWHERE:
            for branch in range(first + 1, self._end):
                if self._ranks[branch] != TRIED and self._beats(branch, chosen):
                    chosen = branch
        self._ranks[chosen] = TRIED
        while first < self._end and self._ranks[first] == TRIED:
            first += 1
        self._next_child[self.depth] = first
        return chosen

    def descend(self, branch: i64, identity: i64) -> None:
        depth = self.depth = self.depth + 1
        if depth == len(self._taken):
            self._taken, self._first_child = _doubled(self._taken), _doubled(self._first_child)
            self._next_child = _doubled(self._next_child)
            self._identities = _doubled(self._identities)
            self._above = extend(self._above, ints(depth))
        self._taken[depth], self._identities[depth] = branch, identity
        self._first_child[depth] = self._next_child[depth] = self._end
        self._above[depth] = self._deepest[identity & (SLOTS - 1)]
        self._deepest[identity & (SLOTS - 1)] = i32(depth)
        self.longest = max(self.longest, depth + 1)
        self.preferred = NOWHERE

    def holds(self, identity: i64) -> bool:
        """Whether the path passes through this state."""
        depth = i64(self._deepest[identity & (SLOTS - 1)])
        while depth != NOWHERE and self._identities[depth] != identity:
            depth = i64(self._above[depth])
        return depth != NOWHERE

    def moves_taken(self) -> vec[i64]:
        return vec[i64]([self.moves[self._taken[depth]] for depth in range(1, self.depth + 1)])

    def clear(self) -> None:
        while self.depth >= 0:
            self._ascend()
        self._end = self.untried = 0

    def _beats(self, branch: i64, other: i64) -> bool:
        if self.keys[branch] == self.preferred:
            return True
        if self.keys[other] == self.preferred:
            return False
        return self._ties == NEWEST or self._alphabet.precedes(
            self._ranks[branch], self._ranks[other]
        )

    def _ascend(self) -> None:
        slot = self._identities[self.depth] & (SLOTS - 1)
        self._deepest[slot] = self._above[self.depth]
        self.depth -= 1


def _doubled(items: vec[i64]) -> vec[i64]:
    return extend(items, longs(len(items)))
