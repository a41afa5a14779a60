"""New mazes."""

from mazesolver.errors import InputError, check_choice, quoted
from mazesolver.maze.carving import Carver
from mazesolver.maze.grid import Grid, check_size, solid_grid
from mazesolver.maze.landscape import dig_caves, hills
from mazesolver.maze.maze import Maze
from mazesolver.maze.reading.data import MazeData
from mazesolver.maze.rng import Rng
from mazesolver.numerals import check_switch, real, whole_number
from mazesolver.search.arrays import floats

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
    rows, columns = whole_number("rows", rows), whole_number("columns", columns)
    check_size(rows, columns)
    if min(rows, columns) < 3 or max(rows, columns) < 5:
        raise InputError(f"a maze must be at least 3x5 cells, not {rows}x{columns}")
    if not 0 <= real(loops) <= 1:
        raise InputError(f"loops is the share of walls to open, from 0 to 1, not {quoted(loops)}")
    check_switch("terrain", terrain)

    rng = Rng(seed)
    solid = solid_grid(rows, columns)
    carver = Carver(solid, rng)
    if style == "caves":
        dig_caves(solid, carver.cells, rng)
        goal = rows - 2, columns - 2
    else:
        getattr(carver, style)()
        goal = solid.cell(int(carver.rooms[-1]))
    if loops:
        carver.open_loops(float(loops))
    costs = floats(0)
    if terrain:
        costs = hills(solid, carver.cells, rng)
        costs[solid.node(1, 1)] = costs[solid.node(*goal)] = 1.0
    grid = Grid(bytes(memoryview(carver.cells)), rows, columns, costs)
    return Maze(MazeData(grid, (1, 1), [goal]))
