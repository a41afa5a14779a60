"""A path through a maze."""

from functools import cached_property
from typing import TYPE_CHECKING

from mazesolver.deferred import np
from mazesolver.maze import spelling
from mazesolver.maze.grid import Grid
from mazesolver.search.route import Nodes, Path, Route

if TYPE_CHECKING:
    from numpy.typing import NDArray


class MazeRoute(Route):
    """It stays packed until it is asked for, since it can be millions long."""

    def __init__(self, grid: Grid, nodes: Nodes, cost: float) -> None:
        super().__init__(nodes, cost=cost, states=[])
        self._grid = grid

    @cached_property
    def path(self) -> Path:
        return spelling.cells_of(self._grid, self.nodes)

    def moves(self) -> str:
        return spelling.moves_of(self._grid, self.nodes)

    def array(self) -> NDArray[np.int32]:
        pairs = spelling.pairs_of(self._grid, self.nodes)
        return np.ndarray((len(self.nodes), 2), np.int32, pairs).copy()

    def as_json(self) -> str:
        numbers = tuple(memoryview(spelling.pairs_of(self._grid, self.nodes)))
        return ("[" + ", ".join(["[%d, %d]"] * len(self)) + "]") % numbers
