"""New mazes."""

from mazesolver.errors import InputError
from mazesolver.maze.carving import Carver
from mazesolver.maze.grid import FLOOR, Grid, blank_cells, check_size
from mazesolver.maze.landscape import dig_caves, with_terrain
from mazesolver.maze.maze import Maze
from mazesolver.maze.rng import Rng
from mazesolver.search.options import check_choice

STYLES = ("backtracker", "prim", "kruskal", "wilson", "division", "caves")


def generate(
    rows: int,
    columns: int,
    *,
    style: str = "backtracker",
    seed: int | None = None,
    loops: float = 0.0,
    terrain: bool = False,
) -> Maze:
    """A solvable maze of exactly this many cells, from its top left to its bottom right.

    Args:
        style: backtracker, prim, kruskal, wilson or division for a perfect maze; or caves.
        seed: the same seed gives the same maze.
        loops: the share, from 0 to 1, of the remaining inner walls to open.
        terrain: give the floor costs from 1 to 9.

    >>> print(generate(3, 7, seed=1))
    xxxxxxx
    xs   ex
    xxxxxxx
    """
    check_choice("style", style, STYLES)
    whole = isinstance(rows, int) and isinstance(columns, int)
    if not whole or min(rows, columns) < 3 or max(rows, columns) < 5:
        raise InputError(f"a maze must be at least 3x5 cells, not {rows}x{columns}")
    check_size(rows, columns)
    if not 0 <= loops <= 1:
        raise InputError(f"loops is the share of walls to open, from 0 to 1, not {loops}")

    rng = Rng(seed)
    grid = Grid(blank_cells(rows, columns), rows, columns, False)
    carver = Carver(grid, rng)
    if style == "caves":
        dig_caves(grid, rng)
        goal = rows - 2, columns - 2
    else:
        getattr(carver, style)()
        goal = grid.cell(int(carver.rooms[-1]))
    if loops:
        carver.open_loops(float(loops))
    if terrain:
        grid = with_terrain(grid, rng)
        grid.cells[grid.node(1, 1)] = grid.cells[grid.node(*goal)] = FLOOR
    return Maze(grid, (1, 1), [goal])
