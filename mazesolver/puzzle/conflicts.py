"""Linear conflicts: tiles that are in their home line, but must leave it to pass each other."""

from bisect import bisect_left
from functools import cache
from itertools import product

import mypy_extensions
from librt.vecs import vec

from mazesolver.puzzle.board import BLANK, Board
from mazesolver.puzzle.tile_heuristic import Grouping


def conflict_groupings(goal: Board) -> tuple[Grouping, Grouping]:
    """For the rows, and for the columns."""
    places = [divmod(cell, goal.columns) for cell in range(len(goal.tiles))]
    turned = [(column, row) for row, column in places]
    return (
        _conflicts(goal, places, lines=goal.rows, length=goal.columns),
        _conflicts(goal, turned, lines=goal.columns, length=goal.rows),
    )


def _conflicts(goal: Board, places: list[tuple[int, int]], *, lines: int, length: int) -> Grouping:
    """`places` has each cell's line, and its place along that line."""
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
