"""Corridors: runs of cells that have one way in and one way out, so that nothing is chosen."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mazesolver.maze.exits import Exits
from mazesolver.search.goals import Goals
from mazesolver.search.space import NO_NODE

DEAD_END: Final = -1
CHOICE: Final = -2
# For a set of ways, the only one in it.
_ONLY_WAY: Final = vec[i64](
    [{0: DEAD_END, 1: 0, 2: 1, 4: 2, 8: 3}.get(ways, CHOICE) for ways in range(256)]
)


@final
class Corridors:
    def __init__(self, exits: Exits, goals: Goals) -> None:
        self._exits: Final = exits
        self._goals: Final = goals

    def way_on(self, node: i64, way: i64) -> i64:
        """For one who steps into `node` this way: the only way on, `DEAD_END` or `CHOICE`."""
        return _ONLY_WAY[self._exits.of(node) ^ 1 << (way ^ 2)]

    def follow(self, node: i64, way: i64, origin: i64) -> tuple[i64, i64, i64]:
        """Go on from `node` to a choice or a goal. The last way, the steps, and that cell.

        It is `NO_NODE` if the corridor ends, or leads back to `origin`.
        """
        steps: i64 = 0
        while node != origin:
            turn = self.way_on(node, way)
            if turn == CHOICE or self._goals.include(node):
                return way, steps, node
            if turn == DEAD_END:
                break
            way, steps, node = turn, steps + 1, node + self._exits.steps[turn]
        return way, steps, i64(NO_NODE)
