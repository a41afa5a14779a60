"""From a picture to a maze: decode, find the marks, the walls, the cells, the outside, the ends."""

from typing import NamedTuple

from mazesolver.deferred import np
from mazesolver.errors import InputError, option, quoted
from mazesolver.maze.grid import grid_from_codes
from mazesolver.maze.reading.data import MazeData, Overrides, Placement
from mazesolver.maze.reading.ends import given_ends, with_gaps
from mazesolver.maze.reading.picture import tones
from mazesolver.maze.reading.picture.decoding import open_picture
from mazesolver.maze.reading.picture.ends import EndFinder
from mazesolver.maze.reading.picture.lattice import Axis, Lattice, box_round, fold
from mazesolver.maze.reading.picture.marks import GREEN, RED, Mark, find_marks
from mazesolver.maze.reading.picture.outline import Outline, outer_wall
from mazesolver.maze.reading.picture.regions import Array, is_one_wide, sampled, usual_width
from mazesolver.numerals import real

FEWEST_LOOSE = 6  # cells a side, for a lattice with no outer wall
TINY = 6  # pixels; so narrow a picture has no room for more than one a cell


class Walls(NamedTuple):
    pixels: Array
    surer: Array | None  # the same without their blurred edges, if they have any
    rule: str
    are_light: bool = False


def read_picture(content: bytes, overrides: Overrides) -> MazeData:
    _check(overrides)
    picture = open_picture(content)
    green, red = find_marks(picture, GREEN), find_marks(picture, RED)
    grey = np.asarray(picture if picture.mode == "L" else picture.convert("L"))
    split = tones.halfway(grey)
    is_plain = overrides.cell in (None, 1) and (min(grey.shape) < TINY or is_one_wide(grey < split))
    threshold = overrides.threshold
    if is_plain and threshold is None:
        threshold = split if split > 128 and grey.min() >= 128 and np.ptp(grey) > 40 else 128
    walls = _by_tone(grey, threshold, green + red)
    if is_plain:
        lattice, passage, outline = None, 1.0, outer_wall(walls.pixels, 1.0)
    else:
        lattice, passage, outline = _cells_and_outline(walls, overrides.cell)

    each_pixel = (Axis(np.arange(size + 1), np.arange(size)) for size in grey.shape)
    cells, notes = lattice or Lattice(walls.pixels, *each_pixel), [walls.rule]
    floor, gaps = ~cells.walls, outline.gaps if outline else []
    inside = outline.inside(floor.shape) if outline else np.ones(floor.shape, bool)
    if not walls.are_light and threshold is None and picture.mode == "RGB":
        own, step = sampled(cells.walls & inside, 300)
        rows_at, columns_at = np.nonzero(own)
        pixels = cells.rows.centres[::step][rows_at], cells.columns.centres[::step][columns_at]
        tones.refuse_drawn_route(np.asarray(picture)[pixels])
    if outline and not is_plain:
        floor &= inside
        if not inside.all():
            notes.append("the outside is left out")
        if lattice:
            rows, columns = box_round(inside)
            cells, floor = cells.only(rows, columns), floor[rows, columns]
            gaps = [(row - rows.start, column - columns.start) for row, column in gaps]
    kind = "one pixel a cell" if is_plain else "searched pixel by pixel"
    notes.insert(0, "a picture, " + ("{} x {} cells".format(*floor.shape) if lattice else kind))

    finder = EndFinder(walls.pixels, cells, floor, [gap for gap in gaps if floor[gap]], passage)
    ends = finder.find(*given_ends(overrides), [m.centre for m in green], [m.centre for m in red])
    widest_row = float(np.diff(cells.rows.edges)[floor.any(axis=1)][:9].max(initial=1))
    placement = Placement(
        b"" if is_plain else content,
        cells.rows.centres.tolist(),
        cells.columns.centres.tolist(),
        widest_row if lattice else passage,
        lattice is None,
        ends.missing,
    )
    grid = grid_from_codes(floor.tobytes(), len(floor), floor.shape[1], {1: 1.0})
    data = MazeData(grid, ends.start, ends.goals, notes + ends.notes, placement=placement)
    return with_gaps(data) if is_plain else data


def _check(overrides: Overrides) -> None:
    overrides.refuse(("wall", "costs", "lines", "encoding"), "pictures")
    if overrides.threshold is not None and not 0 <= real(overrides.threshold) <= 255:
        raise InputError(
            f"{option('threshold')} is from 0 to 255, not {quoted(overrides.threshold)}"
        )
    if overrides.cell is not None and not (
        overrides.cell == 1 or 2 <= real(overrides.cell) <= 8192
    ):
        raise InputError(
            f"{option('cell')} is 1, or from 2 pixels up, not {quoted(overrides.cell)}"
        )


def _by_tone(grey: Array, threshold: int | None, marks: list[Mark]) -> Walls:
    def under(tone: Array, limit: int) -> Array:
        walls: Array = tone < limit
        for mark in marks:
            walls[mark.box] &= ~mark.covers
        return walls

    if threshold is not None:
        return Walls(under(grey, threshold), None, f"greys under {threshold} are wall")
    if inverted := tones.has_light_walls(grey):
        grey = ~grey
    lit = tones.evenly_lit(grey)
    threshold, surely = tones.find_tones(lit)
    rule = f"greys over {255 - threshold}" if inverted else f"greys under {threshold}"
    rule += " are wall" if lit is grey else " are wall, once the light is evened"
    walls, surer = under(lit, threshold), under(lit, surely)
    return Walls(walls, None if np.array_equal(walls, surer) else surer, rule, inverted)


def _cells_and_outline(
    walls: Walls, cell: float | None
) -> tuple[Lattice | None, float, Outline | None]:
    """The lattice, if any; and in its cells or else in pixels, a passage and the outline."""
    if cell != 1 and (lattice := _folded(walls, cell)):
        outline = outer_wall(lattice.walls, 1.0)
        # A few loose obstacles fit some lattice by chance.
        is_chance = not (cell or outline) and min(lattice.walls.shape) < FEWEST_LOOSE
        has_strays = outline and (lattice.walls & ~outline.inside(lattice.walls.shape)).any()
        if not (is_chance or has_strays):
            return lattice, 1.0, outline
    passage = usual_width(~walls.pixels)
    outline = outer_wall(walls.pixels, passage)
    if cell != 1 and outline:
        # A title or a frame may have hidden the lattice.
        inside = outline.inside(walls.pixels.shape)
        if (walls.pixels & ~inside).any():
            surer = None if walls.surer is None else walls.surer & inside
            if lattice := _folded(Walls(walls.pixels & inside, surer, ""), cell):
                return lattice, 1.0, outer_wall(lattice.walls, 1.0)
    if cell not in (None, 1):
        raise InputError(
            f"the walls do not lie on cells of {cell:g} pixels; leave out"
            f" {option('cell')}, or search the pixels with {option('cell', 1)}"
        )
    return None, passage, outline


def _folded(walls: Walls, cell: float | None) -> Lattice | None:
    """Noise near the edges can hide a lattice that the darker greys alone still show."""
    lattice = fold(walls.pixels, cell)
    if walls.surer is None or (lattice and lattice.is_tight):
        return lattice
    other = fold(walls.surer, cell)
    if other is None or not other.is_tight:
        return lattice
    lost = walls.pixels[np.ix_(other.rows.centres, other.columns.centres)] & ~other.walls
    return lattice if lost.any() else other  # those greys alone must not miss a pale wall
