"""Where a maze ends and the outside begins, and the gaps in its outer wall."""

from typing import NamedTuple

from mazesolver.deferred import np
from mazesolver.maze.grid import Cell
from mazesolver.maze.reading.picture.regions import Array, Runs

LARGE = 0.2  # of the largest region's span; smaller ones outside the maze are titles or arrows


class Outline(NamedTuple):
    """The convex hull of some walls."""

    top: int
    lefts: Array  # by row from the top
    rights: Array  # the last column inside
    walled: float  # the share of the hull that runs along a wall
    gaps: list[Cell]  # the middle of each other stretch, in reading order

    @property
    def area(self) -> int:
        return int((self.rights - self.lefts + 1).sum())

    def inside(self, shape: tuple[int, ...]) -> Array:
        mask = np.zeros(shape, bool)
        for row, (left, right) in enumerate(zip(self.lefts, self.rights, strict=True), self.top):
            mask[row, left : right + 1] = True
        return mask


def outer_wall(walls: Array, passage: float) -> Outline | None:
    """None where there is no outer wall, as in a field of obstacles."""
    runs = Runs.of(walls)
    if not len(runs.rows):
        return None
    labels = runs.labels()
    spans = runs.spans(labels)
    large = spans >= LARGE * spans.max()
    outline = outline_of(runs.where(large), walls, passage)
    # A closed, bare frame round a maze that has its own gaps is only the edge of the page.
    frame = labels == labels[spans.argmax()]
    if not outline.gaps and frame.sum() <= 2.2 * len(outline.lefts) and (large & ~frame).any():
        inner = outline_of(runs.where(large & ~frame), walls, passage)
        if inner.walled >= 0.85 and inner.gaps and (large & ~frame).sum() >= 3 * len(inner.lefts):
            return inner

    intricate = large.sum() >= (2.4 if outline.walled >= 0.7 else 3.5) * len(outline.lefts)
    has_margin = not (walls[[0, -1]].any() or walls[:, [0, -1]].any())
    is_line_drawing = np.median(runs.lengths) < passage / 3
    is_one_shape = (has_margin or is_line_drawing) and runs.lengths[
        large
    ].sum() >= 0.7 * runs.lengths.sum()
    is_hollow = runs.lengths[large].sum() <= 0.85 * outline.area
    is_hollow = is_hollow and outline.area >= 2 * passage * max(
        len(outline.lefts), np.max(outline.rights - outline.lefts)
    )
    surrounds = outline.walled >= 0.85 or (intricate and (outline.walled >= 0.55 or is_one_shape))
    return outline if is_hollow and surrounds else None


def outline_of(runs: Runs, walls: Array, passage: float) -> Outline:
    rows, first = np.unique(runs.rows, return_index=True)
    last = np.append(first[1:], len(runs.rows)) - 1
    left_side, right_side = (
        _lower_hull(rows, runs.firsts[first]),
        _lower_hull(rows, 1 - runs.ends[last]),
    )
    right_side[:, 1] *= -1
    every = np.arange(rows[0], rows[-1] + 1)
    lefts = np.ceil(np.interp(every, *left_side.T) - 1e-9).astype(int)
    rights = np.floor(np.interp(every, *right_side.T) + 1e-9).astype(int)

    # Walk round the hull, and at each pixel look a little way in for a wall.
    corners = np.concatenate([left_side, right_side[::-1], left_side[:1]])
    sides = np.diff(corners, axis=0)
    steps = abs(sides).max(axis=1)
    side = np.repeat(np.arange(len(sides)), steps)
    if not len(side):
        return Outline(int(rows[0]), lefts, rights, 1.0, [])
    along = (np.arange(len(side)) - (np.cumsum(steps) - steps)[side]) / steps[side]
    rim = corners[side] + sides[side] * along[:, None]
    inward = (sides[side] / np.hypot(*sides[side].T)[:, None])[:, ::-1] * [-1, 1]
    depths = np.arange(0, 0.45 * passage + 0.01 if passage < 2 else max(0.45 * passage, 2.01), 0.5)
    seen = np.rint(rim[:, None] + inward[:, None] * depths[:, None]).astype(int)
    seen = seen.clip(0, np.array(walls.shape) - 1)
    is_open: Array = np.logical_not(runs.cover(seen[..., 0], seen[..., 1]).any(axis=1))

    stretches = Runs.of(is_open[None])  # the walk begins on a wall
    wide = stretches.where(stretches.lengths >= passage / 4)
    gaps = []
    for begin, end in zip(wide.firsts, wide.ends, strict=True):
        pixels = seen[begin:end, min(2, len(depths) - 1)]
        off_middle = abs(np.arange(end - begin) - (end - begin - 1) / 2)
        best = np.argmin(off_middle + (end - begin) * walls[*pixels.T])  # an arrow may lie there
        gaps.append((int(pixels[best, 0]), int(pixels[best, 1])))
    return Outline(int(rows[0]), lefts, rights, 1 - float(is_open.mean()), sorted(gaps))


def leading_in(gaps: list[Cell], floor: Array) -> list[Cell]:
    """Those that lead into the body of the maze, and not into a bay in its outline."""
    runs = Runs.of(floor)
    labels = runs.labels(diagonal=False)
    areas = np.bincount(labels, runs.lengths)
    return [gap for gap in gaps if floor[gap] and areas[labels[runs.at(*gap)]] * 3 >= areas.max()]


def _lower_hull(rows: Array, values: Array) -> Array:
    """Andrew's monotone chain."""
    hull: list[tuple[int, int]] = []
    for row, value in zip(rows.tolist(), values.tolist(), strict=True):
        while len(hull) > 1:
            (far_row, far), (near_row, near) = hull[-2:]
            if (near - far) * (row - far_row) < (value - far) * (near_row - far_row):
                break
            hull.pop()
        hull.append((row, value))
    return np.array(hull)
