"""The canonical ordering: of many equally short routes over level ground, only one is followed.

It is the one that takes its "sweeping" steps first: diagonal steps on an 8-way grid, vertical ones
on a 4-way grid. A straight run then has to turn only where it passes the end of a wall.
See Sturtevant and Rabin, "Canonical Orderings on Grids", IJCAI 2016.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from mazesolver.maze.exits import STRAIGHT
from mazesolver.search.space import NO_HINT


@final
class Canonical:
    def __init__(self, diagonal: bool) -> None:
        self.diagonal: Final = diagonal
        self._allowed: Final[i64] = 255 if diagonal else STRAIGHT
        self._table: Final = vec[u8]([0] * 2048)
        for index in range(i64(2048)):
            exits, way = index >> 3, index & 7
            self._table[index] = u8(exits & self._allowed & self._worth_trying(exits, way))

    def ways_on(self, exits: i64, hint: i64) -> i64:
        """Which `exits` to try, having come the way in the low bits of `hint`.

        `exits` has the diagonals that cut no corner, whether or not they may be taken.
        """
        if hint == NO_HINT:
            return exits & self._allowed
        return i64(self._table[exits << 3 | hint & 7])

    def sweeps(self, way: i64) -> bool:
        return way >= 4 if self.diagonal else way & 1 == 0

    def sides(self, way: i64) -> tuple[i64, i64]:
        """The two straight ways into which a sweep may turn."""
        return (way & 3, (way + 1) & 3) if self.diagonal else (i64(1), i64(3))

    def _worth_trying(self, exits: i64, way: i64) -> i64:
        if self.sweeps(way):
            one_side, other_side = self.sides(way)
            return 1 << way | 1 << one_side | 1 << other_side
        ways, left, right, back = 1 << way, (way + 3) & 3, (way + 1) & 3, way ^ 2
        # A wall that has just ended bars the diagonal back, and forces a turn to its side.
        if exits & 16 << back == 0:
            ways |= 1 << left | 16 << left
        if exits & 16 << right == 0:
            ways |= 1 << right | 16 << way
        return ways


_ORDERINGS: Final[dict[bool, Canonical]] = {}


def canonical(diagonal: bool) -> Canonical:
    if diagonal not in _ORDERINGS:
        _ORDERINGS[diagonal] = Canonical(diagonal)
    return _ORDERINGS[diagonal]
