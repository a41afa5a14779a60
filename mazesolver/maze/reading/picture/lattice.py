"""Recovering the cells of a picture whose walls lie on a lattice.

Along each axis, walls begin at one phase of a period and end at another. That gives two bands a
period: walls and rooms; or, where one band is only a grid line or nothing, blocks.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mazesolver.deferred import np
from mazesolver.maze.reading.picture.regions import Array, Runs, is_one_wide

IN_STEP = 0.72  # how well the edges must keep to a period, from 0 to 1
STRAY = 0.035  # of a period
FEW_EDGES = 12
MOST_PERIODS = 12
SQUARE = 1.35  # how far the two periods may differ
LINE = 0.26  # of a period: a band so thin may be a grid line


class Axis(NamedTuple):
    edges: Array  # one more than there are cells
    centres: Array  # the pixels at which the cells are read

    def only(self, chosen: slice) -> Axis:
        first, end, step = chosen.indices(len(self.centres))
        edges = self.edges[first:end:step]
        return Axis(np.append(edges, self.edges[min(end, len(self.centres))]), self.centres[chosen])

    def cell_of(self, pixel: int) -> int:
        return int(np.searchsorted(self.edges, pixel + 0.5)) - 1


class Lattice(NamedTuple):
    walls: Array
    rows: Axis
    columns: Axis

    @property
    def is_tight(self) -> bool:
        """Whether walls and passages are a cell wide; in too fine a lattice they are not."""
        return is_one_wide(self.walls)

    def only(self, rows: slice, columns: slice) -> Lattice:
        return Lattice(self.walls[rows, columns], self.rows.only(rows), self.columns.only(columns))


class Profile:
    """Where walls begin and end along one axis."""

    def __init__(self, walls: Array, axis: int) -> None:
        lines = walls if axis == 0 else walls.T
        self.density = lines.view(np.uint8).sum(axis=1, dtype=np.int32)
        changes = (lines[1:] != lines[:-1]).view(np.uint8).sum(axis=1, dtype=np.int32)
        self._begins = (changes + np.diff(self.density)) / 2
        self._ends = changes - self._begins
        self._total = max(int(changes.sum()), 1)
        places = Runs.of(changes[None] > 0)
        self._sharp = places.ends[(places.lengths == 1) & (changes[places.firsts] > 2)]
        self.is_sparse, self._has_few = len(places.rows) <= 6, len(places.rows) <= FEW_EDGES

    def bears_out(self, axis: Axis, period: float) -> bool:
        """A few edges may keep to a period by chance, so each of them must keep to it closely."""
        sharp = self._sharp[:, None] if self._has_few else self._sharp[:0, None]
        return bool((abs(sharp - axis.edges).min(axis=1) <= 2 + STRAY * period).all())

    def periods(self) -> list[float]:
        """Longest first."""
        size = 16 << len(self.density).bit_length()
        strength = sum(abs(np.fft.rfft(edges, size)) for edges in (self._begins, self._ends))
        strength = np.append(strength / self._total, 0)
        is_peak = (strength[1:-1] > strength[:-2] + 1e-12) & (strength[1:-1] >= strength[2:])
        # Edges may stray by a pixel and a little more, which matters less in a long period.
        stray = 2 * np.pi * (np.arange(1, len(strength) - 1) / size + STRAY)
        peaks = (
            np.flatnonzero(is_peak & (strength[1:-1] >= np.maximum(1 - stray**2 / 2, IN_STEP))) + 1
        )
        return [
            size / peak for peak in peaks[peaks * len(self.density) >= 1.4 * size][:MOST_PERIODS]
        ]

    def axis(self, period: float) -> Axis:
        turns = np.exp(2j * np.pi * np.arange(1, len(self.density)) / period)
        begin, end = (
            np.angle(edges @ turns) / (2 * np.pi) * period for edges in (self._begins, self._ends)
        )
        if not self._begins.any() or not self._ends.any():
            begin = end = begin + end
        thickness = (end - begin) % period
        size = len(self.density)
        starts = begin + period * np.arange(-1, size / period + 2)
        has_two = 0.55 < thickness < period - 0.55
        edges = np.stack([starts, starts + thickness], 1).ravel() if has_two else starts
        widths, shown = np.diff(edges), np.diff(edges.clip(0, size))
        kept = np.flatnonzero(shown >= 0.45 * widths)
        centres = []
        for band in kept:
            low, high = max(edges[band], 0), min(edges[band + 1], size)
            middle, reach = (low + high) / 2 - 0.5, 0.8 if high - low < 3 and has_two else 0.5
            near = np.arange(
                max(np.ceil(middle - reach), 0), min(middle + reach + 1e-6, size - 0.5)
            ).astype(int)
            # Rounding may put a thin band a pixel to either side.
            sign = 1 if band % 2 else -1
            centres.append(near[np.argmin(sign * self.density[near] + 0.1 * abs(near - middle))])
        return Axis(
            np.append(edges[kept], edges[kept[-1] + 1]) if len(kept) else edges,
            np.array(centres, int),
        )


def fold(walls: Array, cell: float | None = None) -> Lattice | None:
    """The coarsest lattice that has the same ways through it as the pixels, if there is one."""
    down, across = Profile(walls, 0), Profile(walls, 1)
    pairs = [(cell, cell), (2 * cell, 2 * cell)] if cell else _period_pairs(down, across)
    for attempt, (row_period, column_period) in enumerate(pairs):
        rows, columns = down.axis(row_period), across.axis(column_period)
        if min(len(rows.centres), len(columns.centres)) < (1 if cell else 3):
            continue
        if not (down.bears_out(rows, row_period) and across.bears_out(columns, column_period)):
            continue
        along_rows, along_columns = walls[rows.centres], walls[:, columns.centres].T
        if _agrees(along_rows, columns.centres) and _agrees(along_columns, rows.centres):
            lattice = Lattice(along_rows[:, columns.centres], rows, columns)
            if _cuts_off(lattice, walls):
                continue
            lattice = _without_grid_lines(lattice)
            # A fraction of a period that failed is not a cell, though it may agree.
            is_plain = attempt == 0 and not (down.is_sparse or across.is_sparse)
            if cell or is_plain or lattice.is_tight:
                return lattice
    return None


def _period_pairs(down: Profile, across: Profile) -> Iterator[tuple[float, float]]:
    downs, acrosses = down.periods(), across.periods()
    if down.is_sparse or across.is_sparse:  # too few edges to show a period of their own
        yield from ((one, one) for one in (acrosses if down.is_sparse else downs))
    for one in downs:
        other = min(acrosses, key=lambda period: abs(period - one), default=0.0)
        if one / SQUARE <= other <= one * SQUARE:
            yield one, other


def _agrees(lines: Array, centres: Array) -> bool:
    """From centre to centre, floor must join floor and wall join wall, with nothing between.

    So the cells neither open a way through a wall, nor close one that the picture has.
    """
    cells, pixels = lines[:, centres], lines[:, centres[0] : centres[-1] + 1]
    changes = np.count_nonzero(pixels[:, 1:] != pixels[:, :-1])
    return bool(changes == np.count_nonzero(cells[:, 1:] != cells[:, :-1]))


def _cuts_off(lattice: Lattice, walls: Array) -> bool:
    """Whether the pixels join floor that the cells keep apart, by a slit or along the edge."""
    cells = Runs.of(~lattice.walls)
    regions = cells.where(np.unique(cells.labels(diagonal=False)))
    if len(regions.rows) < 2:
        return False
    pixels = Runs.of(~walls)
    found = pixels.at(lattice.rows.centres[regions.rows], lattice.columns.centres[regions.firsts])
    return len(np.unique(pixels.labels(diagonal=False)[found])) < len(regions.rows)


def _without_grid_lines(lattice: Lattice) -> Lattice:
    """Thin bands are grid lines if the blocks between them are the maze, and they add nothing."""
    thick = []
    for axis in (lattice.rows, lattice.columns):
        widths = np.diff(axis.edges)[:2]
        if len(widths) < 2 or widths.min() > LINE * widths.sum():
            return lattice
        thick.append(int(widths.argmax()))
    # Look only within the drawing, since its margin has no grid lines.
    rows, columns = box_round(lattice.walls)
    drawn = lattice.walls[rows, columns]
    top, left = (thick[0] - rows.start) % 2, (thick[1] - columns.start) % 2
    if not drawn[top::2, left::2].size or not 0.04 < drawn[top::2, left::2].mean() < 0.96:
        return lattice
    for strip in (drawn[top::2, left:], drawn.T[left::2, top:]):
        before, line, after = strip[:, :-2:2], strip[:, 1:-1:2], strip[:, 2::2]
        for state in (False, True):
            between = line[(before == state) & (after == state)]
            if between.any() and not between.all():
                return lattice
    if line[~before & ~after].any():  # the lines are drawn as dark as walls, and bound the map
        return lattice.only(rows, columns).only(slice(top, None, 2), slice(left, None, 2))
    return lattice.only(slice(thick[0], None, 2), slice(thick[1], None, 2))


def box_round(walls: Array) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(walls.any(axis=1)), np.flatnonzero(walls.any(axis=0))
    if not len(rows):
        return slice(0, 0), slice(0, 0)
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)
