"""Green and red marks, which stand for the start and the goals."""

from typing import NamedTuple

from mazesolver.deferred import Image, np
from mazesolver.maze.grid import Cell
from mazesolver.maze.reading.picture.regions import Array, Runs

RED, GREEN = 0, 1  # channels
VIVID, TINTED = 70, 45  # by how much that channel leads, in a mark and at its soft edge
MOST = 16
SAMPLE_SIDE = 700


class Mark(NamedTuple):
    centre: Cell
    box: tuple[slice, slice]
    covers: Array  # the pixels in the box that are the mark


def find_marks(picture: Image.Image, channel: int) -> list[Mark]:
    """None if the colour is used for more than a few small spots, as it is for walls."""
    if picture.mode != "RGB":
        return []
    step = max(int((picture.width * picture.height) ** 0.5 / SAMPLE_SIDE), 1)
    size = -(-picture.width // step), -(-picture.height // step)
    sample = np.asarray(picture.resize(size, Image.Resampling.NEAREST))
    vivid = _leads(sample, channel, VIVID)
    if not vivid.any() or vivid.mean() > 0.08:
        return []
    runs = Runs.of(vivid)
    labels, small = runs.labels(), max(min(size) / 3, max(size) / 8, 2)
    if max(np.ptp(runs.rows), runs.ends.max() - runs.firsts.min()) <= max(size) / 8:
        labels[:] = 0  # the letters of one word
    regions = np.unique(labels)
    if len(regions) > MOST or runs.spans(labels).max() > small:
        return []
    areas = np.bincount(labels, runs.lengths)
    marks = []
    for region in regions[areas[regions] * 8 >= areas.max()]:
        own = runs.where(labels == region)
        top, left = (max(int(low.min()) - 2, 0) * step for low in (own.rows, own.firsts))
        bottom = min((int(own.rows.max()) + 3) * step, picture.height)
        right = min((int(own.ends.max()) + 2) * step, picture.width)
        covers = _leads(np.asarray(picture.crop((left, top, right, bottom))), channel, TINTED)
        rows, columns = np.nonzero(covers)
        if len(rows):
            middle = np.argmin((rows - rows.mean()) ** 2 + (columns - columns.mean()) ** 2)
            centre = top + int(rows[middle]), left + int(columns[middle])
            marks.append(Mark(centre, (slice(top, bottom), slice(left, right)), covers))
    return marks


def _leads(colours: Array, channel: int, by: int) -> Array:
    own = colours[..., channel].astype(np.int16)
    lead = own - np.maximum(colours[..., 1 - channel], colours[..., 2])
    found: Array = (lead > by) & (own > 95)
    if channel == RED:  # and not orange
        found &= colours[..., GREEN] < colours[..., 2].astype(np.int16) + 70
    return found
