"""Grids from the arrays and lists of rows that programs hold."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from librt.vecs import vec

from mazesolver.deferred import np
from mazesolver.errors import InputError
from mazesolver.maze.grid import Grid, check_size, grid_from_costs, solid_grid

if TYPE_CHECKING:
    from numpy.typing import NDArray


def grid_from_wall_array(walls: object) -> Grid:
    array = _numbers("walls", walls)
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise InputError("walls must be true or false, which nan is not")
    return _level_grid(np.logical_not(array))


def grid_from_cost_array(costs: object) -> Grid:
    array = _numbers("costs", costs)
    if array.dtype.kind != "f" and array.max() == 1:
        return _level_grid(array > 0)
    return grid_from_costs(vec[float](np.ascontiguousarray(array, float).ravel()), *array.shape)


def _level_grid(floor: NDArray[np.bool]) -> Grid:
    rows, columns = floor.shape
    solid = solid_grid(rows, columns)
    cells = np.zeros(solid.size, bool)
    cells[solid.node(0, 0) : solid.node(rows, 0)].reshape(rows, -1)[:, :-1] = floor
    return Grid(cells.tobytes(), rows, columns, solid.costs)


def _numbers(what: str, rows: object) -> NDArray[np.number]:
    if hasattr(rows, "mask") and hasattr(rows, "filled"):
        raise InputError(f"{what} cannot be a masked array; say what is masked with its filled()")
    if not hasattr(rows, "__array__"):
        rows = _listed(what, rows)
    try:
        array = np.asarray(rows)
    except ValueError:
        array = np.empty(0)
    if array.dtype.kind in "US":
        raise InputError(f"{what} must be booleans or numbers; for text, use Maze.parse")
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise InputError(f"{what} must be rows, or a 2-D array, of booleans or numbers")
    if not array.size:
        raise InputError("a maze needs at least one cell")
    check_size(*array.shape)
    return array


def _listed(what: str, rows: object) -> list[object]:
    if isinstance(rows, str | bytes | dict) or not isinstance(rows, Iterable):
        return [rows]
    listed: list[list[object]] = []
    for row in rows:
        if isinstance(row, str) or not isinstance(row, Iterable):
            return [row]
        listed.append(list(row))
        check_size(len(listed), max(len(listed[0]), 1))
        if len(listed[-1]) != len(listed[0]):
            raise InputError(
                f"row {len(listed) - 1} has {len(listed[-1])} cells but row 0 has {len(listed[0])}"
            )
    return list(listed)
