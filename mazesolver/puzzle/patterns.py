"""Additive pattern databases (Korf and Felner, 2002), for any goal.

Tiles are known by their home cells, so the tables depend only on the board's shape and on
where the goal has its blank. Mirroring the board leaves few such places: three on a 4 x 4.
"""

import threading
from itertools import accumulate
from math import perm

import mypy_extensions
from librt.vecs import vec

from mazesolver.build import COMPILED
from mazesolver.puzzle import cache
from mazesolver.puzzle.board import BLANK, Board
from mazesolver.puzzle.pattern_search import PatternSearch
from mazesolver.puzzle.tile_heuristic import Grouping
from mazesolver.search.options import Progress

type Tables = vec[mypy_extensions.u8]

MOST_ENTRIES = 16**6 if COMPILED else 16**4  # interpreted, larger tables take many minutes
SMALLEST_STORED = 100_000  # smaller ones are built faster than they are found

_loaded: dict[str, Tables] = {}
_loading = threading.Lock()


class Layout:
    """How the tables for one goal are split into groups, and how they are looked at."""

    def __init__(self, goal: Board) -> None:
        self.goal = goal
        self.cells = len(goal.tiles)
        blank = goal.tiles.index(BLANK)
        mirrors = _mirrors(goal.rows, goal.columns)
        self.blank = min(mirror[blank] for mirror in mirrors)
        self.mirrors = [mirror for mirror in mirrors if mirror[blank] == self.blank][:2]
        size = max(k for k in range(1, self.cells // 2 + 1) if self.cells**k <= MOST_ENTRIES)
        self.groups = _groups(goal.rows, goal.columns, self.blank, min(size, 6))
        *self.starts, self.entries = accumulate(
            (self.cells ** len(group) for group in self.groups), initial=0
        )
        self.name = f"patterns-1-{goal.rows}x{goal.columns}-{self.blank}-{len(self.groups[0])}"

    def is_ready(self) -> bool:
        """Whether the tables can be had without a wait."""
        return self.name in _loaded or self.entries < SMALLEST_STORED or cache.holds(self.name)


def pattern_groupings(goal: Board, progress: Progress | None) -> list[Grouping]:
    layout = Layout(goal)
    with _loading:
        if layout.name not in _loaded:
            _loaded[layout.name] = vec[mypy_extensions.u8](_load_or_build(layout, progress))
    groupings = []
    for mirror in layout.mirrors:
        group_of, amounts = [0] * layout.cells, [0] * layout.cells**2
        for number, group in enumerate(layout.groups):
            for digit, home in enumerate(group):
                tile = goal.tiles[mirror.index(home)]
                group_of[tile] = number
                first = tile * layout.cells
                amounts[first : first + layout.cells] = [at * layout.cells**digit for at in mirror]
        groupings.append(Grouping(_loaded[layout.name], layout.starts, group_of, amounts))
    return groupings


def _load_or_build(layout: Layout, progress: Progress | None) -> bytes:
    if layout.entries < SMALLEST_STORED:
        return _build(layout, None)
    tables = cache.load(layout.name, layout.entries)
    if tables is None:
        tables = _build(layout, progress)
        cache.store(layout.name, tables)
    return tables


def _build(layout: Layout, progress: Progress | None) -> bytes:
    tables = []
    total = sum(perm(layout.cells, len(group)) for group in layout.groups)
    done = 0
    for group in layout.groups:
        search = PatternSearch(layout.goal, group, layout.blank)
        while search.advance(20_000):
            if progress is not None:
                progress((done + search.filled) / total)
        done += search.filled
        tables.append(memoryview(search.table))
    return b"".join(tables)


def _mirrors(rows: int, columns: int) -> list[list[int]]:
    """Each symmetry of the board, as the cell that each cell goes to."""
    found = []
    for down in (range(rows), range(rows)[::-1]):
        for across in (range(columns), range(columns)[::-1]):
            found.append([row * columns + column for row in down for column in across])
            if rows == columns:
                found.append([column * columns + row for row in down for column in across])
    return found


def _groups(rows: int, columns: int, blank: int, size: int) -> list[list[int]]:
    """Compact groups, since tiles hinder their neighbours most: 6, 6 and 3 on a 4 x 4."""
    groups: list[list[int]] = []
    rest: list[int] = []
    for left in range(0, columns, 2):
        strip = [
            cell
            for row in reversed(range(rows))
            for column in range(left, min(left + 2, columns))
            if (cell := row * columns + column) != blank
        ]
        while len(strip) >= size:
            groups.append(strip[:size])
            del strip[:size]
        rest += strip
    return groups + [rest[at : at + size] for at in range(0, len(rest), size)]
