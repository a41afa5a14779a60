"""The cost of reaching every cell of a maze."""

from functools import reduce
from math import inf
from typing import TYPE_CHECKING

from mazesolver.deferred import np
from mazesolver.errors import InputError, quoted
from mazesolver.maze.maze import Maze
from mazesolver.maze.movement import Movement
from mazesolver.maze.prepared import Prepared
from mazesolver.numerals import real
from mazesolver.search.flood import flood
from mazesolver.search.rounding import with_slack

if TYPE_CHECKING:
    from numpy.typing import NDArray

BAND = 16_000  # cells that are copied out at a time, so that the result is never held twice


def distances(
    maze: Maze,
    sources: object = None,
    *,
    limit: float | None = None,
    diagonal: bool = False,
    corners: str | None = None,
    diagonal_cost: float | None = None,
) -> NDArray[np.float64]:
    """An array of the cost from the nearest source to each cell; `inf` where there is no way.

    Args:
        sources: one cell or several; by default, the maze's start.
        limit: cells that cost more are `inf`, and are not searched.
        diagonal, corners, diagonal_cost: as for `solve`.

    >>> distances(Maze.parse("s.x\\n..e"), limit=2).tolist()
    [[0.0, 1.0, inf], [1.0, 2.0, inf]]
    """
    if not isinstance(maze, Maze):
        raise InputError(f"distances takes a Maze, not {type(maze).__name__}")
    movement = Movement.of(diagonal=diagonal, corners=corners, diagonal_cost=diagonal_cost)
    reach = inf if limit is None else real(limit)
    if not reach >= 0:
        raise InputError(f"the limit must be a number, 0 or more, not {quoted(limit)}")
    if sources is None and maze.start is None:
        raise InputError("the maze has no start; give the sources")
    nodes = maze.nodes_of("source", maze.start if sources is None else sources)
    if movement.diagonal:  # the search counts a diagonal at its rounded cost
        reach *= movement.rounded_cost / movement.diagonal_cost
    reach = with_slack(reach)

    # On a map with water, each source spreads over its own element.
    by_layer: dict[Prepared, list[int]] = {}
    for node in nodes:
        by_layer.setdefault(maze.layer_at(node), []).append(node)
    fields = [_field(layer, starts, movement, reach) for layer, starts in by_layer.items()]
    return reduce(np.minimum, fields) if fields else np.full((maze.rows, maze.columns), inf)


def _field(
    layer: Prepared, sources: list[int], movement: Movement, reach: float
) -> NDArray[np.float64]:
    grid, workspace = layer.grid, layer.pool.borrow()
    table = flood(layer.flood_moves(movement), sources, reach, workspace)
    lowest, highest = table.extent()
    first, end = max(grid.row(lowest), 0), min(grid.row(highest) + 1, grid.rows)
    field = np.empty((grid.rows, grid.columns))
    field[:first] = field[end:] = inf
    height = BAND // grid.stride + 1
    for top in range(first, end, height):
        band = field[top : min(top + height, end)]
        costs = table.costs_between(grid.node(top, 0), grid.node(top + len(band), 0))
        band[:] = np.frombuffer(memoryview(costs)).reshape(len(band), -1)[:, :-1]
        if reach < inf:
            band[band > reach] = inf
    layer.pool.give_back(workspace)
    return field
