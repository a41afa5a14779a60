"""The puzzle heuristics, each as tables for a `TileHeuristic`. None of them counts the blank."""

from bisect import bisect_left
from functools import cache
from itertools import product

import mypy_extensions
from librt.vecs import vec

from mazesolver.puzzle.board import BLANK, Board
from mazesolver.puzzle.patterns import pattern_groupings
from mazesolver.puzzle.slides import Slides
from mazesolver.puzzle.tile_heuristic import Grouping, TileHeuristic
from mazesolver.search.options import Progress

# What a tile costs for being out of place, and for each step that it is from home.
_TILE_COSTS = {
    "zero": (0, 0),
    "misplaced": (1, 0),
    "manhattan": (0, 1),
    "linear-conflict": (0, 1),
    "patterns": (0, 0),
    "w3d": (1, 3),
}
HEURISTICS = tuple(_TILE_COSTS)


def build_heuristic(
    name: str, slides: Slides, goal: Board, progress: Progress | None = None
) -> TileHeuristic:
    misplaced, per_step = _TILE_COSTS[name]
    cells = range(len(goal.tiles))
    costs = [
        0 if tile == BLANK or cell == home else misplaced + per_step * goal.distance(cell, home)
        for tile in cells
        for home in [goal.tiles.index(tile)]
        for cell in cells
    ]
    if name == "patterns":
        return TileHeuristic(slides, costs, pattern_groupings(goal, progress), takes_larger=True)
    groupings = [_conflicts(goal, axis) for axis in (0, 1)] if name == "linear-conflict" else []
    return TileHeuristic(slides, costs, groupings, takes_larger=False)


def _conflicts(goal: Board, axis: int) -> Grouping:
    """Tiles in their home row (axis 0) or column (axis 1) that must step aside to pass."""
    lines, length = (goal.rows, goal.columns) if axis == 0 else (goal.columns, goal.rows)
    places = [divmod(cell, goal.columns)[:: 1 - 2 * axis] for cell in range(len(goal.tiles))]
    homes = [places[goal.tiles.index(tile)] for tile in range(len(places))]
    # A line's entry has one digit a place: 0, or 1 + where the tile there belongs.
    amounts = [
        (home_place + 1) * (length + 1) ** (length - 1 - place)
        if tile != BLANK and line == home_line
        else 0
        for tile, (home_line, home_place) in enumerate(homes)
        for line, place in places
    ]
    table = vec[mypy_extensions.u8](_detours(length))
    return Grouping(table, [0] * lines, [line for line, _ in homes], amounts)


@cache
def _detours(length: int) -> bytes:
    """Two moves for each tile that is not in the longest run already in order."""
    table = bytearray()
    for digits in product(range(length + 1), repeat=length):
        run: list[int] = []
        for digit in filter(None, digits):
            at = bisect_left(run, digit)
            run[at : at + 1] = [digit]
        table.append(2 * (length - digits.count(0) - len(run)))
    return bytes(table)
