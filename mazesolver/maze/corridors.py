"""Corridors: runs of cells that have one way in and one way out, so that nothing is chosen."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.maze.exits import Exits
from mazesolver.search.arrays import longs
from mazesolver.search.goals import Goals
from mazesolver.search.space import NO_NODE

# Both are larger than any bend.
DEAD_END: Final = 1 << 40
CHOICE: Final = 2 << 40


@final
class Corridors:
    """A cell's bend is the sum of its two steps out, and 0 where they are opposite.

    One of them undoes the step in. So the step in, plus the bend, is the step on.
    """

    def __init__(self, exits: Exits) -> None:
        self._exits: Final = exits
        self._bends: Final = longs(256, CHOICE)  # by set of exits
        for one in range(i64(4)):
            self._bends[1 << one] = DEAD_END
            for other in range(one):
                self._bends[1 << one | 1 << other] = exits.steps[one] + exits.steps[other]

    def holds(self, node: i64) -> bool:
        return self._bend(node) != CHOICE

    def follow(self, origin: i64, step: i64, goals: Goals) -> tuple[i64, i64, i64]:
        """Go on to a choice or a goal. The length, the last step, and that cell.

        The cell is `NO_NODE` if the corridor ends, or leads back to `origin`.
        """
        node, length = origin + step, i64(1)
        while node != origin:
            bend = self._bend(node)
            if bend == CHOICE or goals.include(node):
                return length, step, node
            if bend == DEAD_END:
                break
            step += bend
            node, length = node + step, length + 1
        return length, step, i64(NO_NODE)

    def walk(self, path: vec[i32], node: i64, step: i64, end: i64) -> vec[i32]:
        """Extend `path` by every cell that `follow` passed on the way to `end`."""
        while node != end:
            node += step
            path, step = append(path, i32(node)), step + self._bend(node)
        return path

    def _bend(self, node: i64) -> i64:
        exits = self._exits.of(node)
        return self._bends[exits]
