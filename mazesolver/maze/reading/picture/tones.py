"""Telling wall from floor by a picture's own tones."""

from typing import NamedTuple

from mazesolver.deferred import Image, np
from mazesolver.errors import InputError, option
from mazesolver.maze.reading.picture.outline import outline_of
from mazesolver.maze.reading.picture.regions import Array, Runs, sampled, usual_width

# Shares of the way from the floor's tone to the walls'.
WALL_FROM = 0.24  # nearer the floor than half way, since a thin wall is paler than its ink
UNSURE = (0.2, 0.4)  # an even area of such a tone may be a watermark or a wall
UNKNOWN_GREY = 205  # what a robot's occupancy map has not seen
LEAST_CONTRAST = 12
LUMA = (0.299, 0.587, 0.114)
TILES = 12  # across a photograph, each with its own light


class Tones(NamedTuple):
    """Greys under `threshold` are wall; those under `surely` are so even at a blurred edge."""

    threshold: int
    surely: int


def halfway(grey: Array) -> int:
    """Otsu's threshold: the one that best splits the greys in two."""
    counts = np.bincount(sampled(grey)[0].ravel(), minlength=256).astype(float)
    below, sums = np.cumsum(counts), np.cumsum(counts * np.arange(256))
    spread = (sums[-1] * below - sums * below[-1]) ** 2 / np.maximum(below * (below[-1] - below), 1)
    return int(np.flatnonzero(spread >= spread.max() * (1 - 1e-9)).mean()) + 1


def evenly_lit(grey: Array) -> Array:
    """A photograph with its shadows lifted. Where the paper has one tone, the picture itself."""
    sample, _ = sampled(grey, 400)
    paper = sample[sample >= halfway(grey)]
    counts = np.convolve(np.bincount(paper, minlength=256), np.ones(9), "same")
    if min(sample.shape) < 8 * TILES or counts.max() > 0.4 * len(paper):
        return grey
    light = np.array(
        [
            [np.percentile(tile, 92) for tile in np.array_split(strip, TILES, axis=1)]
            for strip in np.array_split(sample, TILES)
        ]
    )
    gain = (235 / np.maximum(light, 0.45 * max(light.max(), 1))).astype(np.float32)
    gains = Image.fromarray(gain).resize(grey.shape[::-1], Image.Resampling.BILINEAR)
    lifted: Array = np.minimum(grey * np.asarray(gains), 255).astype(np.uint8)
    return lifted


def has_light_walls(grey: Array) -> bool:
    """Dark is wall, unless the light parts are plainly the ones that form an outer wall."""
    light = grey >= halfway(grey)
    border = np.concatenate([light[0], light[:, -1], light[-1, ::-1], light[::-1, 0]])
    breaks, share = np.count_nonzero(border & ~np.roll(border, 1)), sampled(light)[0].mean()
    if share > 0.68 or not light.any():
        return False
    if breaks:
        return bool(breaks <= 3 and border.mean() >= 0.8)
    inner = ~light if border[0] else light  # the other is a margin, or a wall with no gap
    width = usual_width(~inner)
    outline = outline_of(Runs.of(inner), inner, min(width, usual_width(inner)))
    is_ring = len(outline.gaps) <= 4 and outline.walled >= 0.8
    if border[0]:
        return bool(share < 0.4 and not is_ring)
    filled = np.count_nonzero(light) / max(outline.area, 1)
    like_a_wall = 0.7 < outline.top / max(width, 1) < 1.4 and filled > 0.4
    thin_lines = share < 0.22 and usual_width(light) < 0.4 * width
    return bool((is_ring and filled < 0.68 and not like_a_wall) or thin_lines)


def find_tones(grey: Array) -> Tones:
    """For dark walls on a light floor."""
    sample, _ = sampled(grey)
    split = halfway(grey)
    dark, light = sample[sample < split], sample[sample >= split]
    if not (len(dark) and len(light)) or light.mean() - dark.mean() < LEAST_CONTRAST:
        return Tones(128, 128)
    even = _even_tones(grey)
    floor = max([tone for tone, share in even.items() if share > 0.02] + [int(np.median(light))])
    wall = int(np.percentile(sample[sample < min(split, floor - LEAST_CONTRAST)], 30))
    contrast = max(floor - wall, 1)
    threshold = round(floor - WALL_FROM * contrast)
    border = np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])
    for tone in sorted(even, reverse=True):
        depth = (floor - tone) / contrast
        surrounds = np.mean(abs(border.astype(int) - tone) <= 4) > 0.5
        if depth > 0.1 and (surrounds or (tone == UNKNOWN_GREY and floor >= 253)):
            threshold = max(threshold, (floor + tone + 1) // 2)
            return Tones(threshold, threshold)
        if UNSURE[0] < depth < UNSURE[1]:
            wall_too, floor_too = (
                option("threshold", (tone + other) // 2) for other in (floor, wall)
            )
            raise InputError(
                f"the grey {tone} may be wall or floor; for wall, give {wall_too},"
                f" or else {floor_too}"
            )
    return Tones(threshold, (floor + wall) // 2)


def refuse_drawn_route(colours: Array) -> None:
    """`colours` are those of some walls. A few coloured ones among black may be a pen's line."""
    vivid = np.ptp(colours, axis=1) > 100
    if len(colours) and 0.04 < vivid.mean() < 0.6:
        line, wall = (int(np.median(colours[which] @ LUMA)) for which in (vivid, ~vivid))
        remedy = f"for a route, give {option('threshold', (line + wall) // 2)}"
        raise InputError(
            "the coloured lines may be walls, or a route that was drawn in; for walls, give"
            f" {option('threshold', (max(line, wall) + 255) // 2)};"
            f" {remedy if line > wall + 20 else 'a route must be rubbed out'}"
        )


def _even_tones(grey: Array) -> dict[int, float]:
    """The tones that fill areas, as an edge or a line does not; and their shares of the picture."""
    _, step = sampled(grey, 400)
    shifted = [
        grey[y : y - 4 or None : step, x : x - 4 or None : step]
        for y, x in ((2, 2), (0, 0), (0, 4), (4, 0), (4, 4))
    ]
    middle = shifted[0].astype(np.int16)
    is_even = np.all([abs(middle - other) <= 4 for other in shifted[1:]], axis=0)
    counts = np.bincount(shifted[0][is_even], minlength=256) / max(middle.size, 1)
    tones = {}
    while (
        counts.any()
        and (share := counts[(near := abs(np.arange(256) - counts.argmax()) <= 10)].sum()) > 0.01
    ):
        tones[int(counts.argmax())] = float(share)
        counts[near] = 0
    return tones
