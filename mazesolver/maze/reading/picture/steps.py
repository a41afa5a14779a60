"""From a picture to a maze: decode, find the marks, the walls, the cells, the outside, the ends."""

from __future__ import annotations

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
from mazesolver.maze.reading.picture.outline import outer_wall
from mazesolver.maze.reading.picture.regions import Array, inner_runs, usual_width
from mazesolver.numerals import real

TINY = 24  # pixels a side


def read_picture(content: bytes, overrides: Overrides) -> MazeData:
    _check(overrides)
    picture = open_picture(content)
    green, red = find_marks(picture, GREEN), find_marks(picture, RED)
    grey, marks = np.asarray(picture.convert("L")), green + red
    walls = _walls(grey, 128 if overrides.threshold is None else overrides.threshold, marks)
    is_plain = overrides.cell in (None, 1) and _is_one_pixel_a_cell(walls)
    if is_plain:
        notes = [
            "a picture, one pixel a cell",
            f"greys under {overrides.threshold or 128} are wall",
        ]
        lattice, surer = None, None
    else:
        walls, surer, note = _by_tone(grey, overrides.threshold, marks)
        lattice = None if overrides.cell == 1 else _folded(walls, surer, overrides.cell)
        notes = [note]

    passage = 1.0 if is_plain or lattice else usual_width(~walls)
    outline = outer_wall(lattice.walls if lattice else walls, passage)
    if outline and not (lattice or is_plain or overrides.cell == 1):
        # A title or a frame may have hidden the lattice.
        inside = outline.inside(walls.shape)
        if (walls & ~inside).any() and (
            lattice := _folded(
                walls & inside, None if surer is None else surer & inside, overrides.cell
            )
        ):
            passage, outline = 1.0, outer_wall(lattice.walls, 1.0)
    if overrides.cell not in (None, 1) and lattice is None:
        raise InputError(
            f"the walls do not lie on cells of {overrides.cell:g} pixels; leave out"
            f" {option('cell')}, or search the pixels with {option('cell', 1)}"
        )

    cells = lattice or Lattice(walls, *(Axis(np.arange(n + 1), np.arange(n)) for n in walls.shape))
    floor, gaps = ~cells.walls, outline.gaps if outline else []
    if outline and not is_plain:
        inside = outline.inside(floor.shape)
        floor &= inside
        notes += ["the outside is left out"] * (not inside.all())
        if lattice:
            rows, columns = box_round(inside)
            cells, floor = cells.only(rows, columns), floor[rows, columns]
            gaps = [(row - rows.start, column - columns.start) for row, column in gaps]
    if not is_plain:
        shape = "{} x {}".format(*floor.shape)
        notes.insert(
            0, f"a picture of {shape} cells" if lattice else "a picture, searched pixel by pixel"
        )

    finder = EndFinder(walls, cells, floor, [gap for gap in gaps if floor[gap]], passage)
    ends = finder.find(*given_ends(overrides), [m.centre for m in green], [m.centre for m in red])
    width = (
        float(np.diff(cells.rows.edges)[floor.any(axis=1)][:9].max(initial=1))
        if lattice
        else passage
    )
    placement = Placement(
        b"" if is_plain else content,
        cells.rows.centres.tolist(),
        cells.columns.centres.tolist(),
        width,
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


def _walls(grey: Array, threshold: int, marks: list[Mark]) -> Array:
    walls: Array = grey < threshold
    for mark in marks:
        walls[mark.box] &= ~mark.covers
    return walls


def _is_one_pixel_a_cell(walls: Array) -> bool:
    """Walls and passages are both one pixel wide in many places."""
    if max(walls.shape) <= TINY and min(walls.shape) < 6:
        return True
    return all(
        len(runs) and np.mean(runs == 1) >= 0.12 for runs in map(inner_runs, (walls, ~walls))
    )


def _by_tone(
    grey: Array, threshold: int | None, marks: list[Mark]
) -> tuple[Array, Array | None, str]:
    """The walls; the walls without their blurred edges, if they have any; and the rule in words."""
    if threshold is not None:
        return _walls(grey, threshold, marks), None, f"greys under {threshold} are wall"
    if inverted := tones.has_light_walls(grey):
        grey = ~grey
    lit = tones.evenly_lit(grey)
    threshold, surely = tones.find_tones(lit)
    rule = f"greys over {255 - threshold}" if inverted else f"greys under {threshold}"
    note = f"{rule} are wall" + ", once the light is evened" * (lit is not grey)
    walls, surer = _walls(lit, threshold, marks), _walls(lit, surely, marks)
    return walls, None if np.array_equal(walls, surer) else surer, note


def _folded(walls: Array, surer: Array | None, cell: float | None) -> Lattice | None:
    """Noise near the edges can hide a lattice that the darker greys alone still show."""
    lattice = fold(walls, cell)
    if lattice is None and surer is not None and (lattice := fold(surer, cell)):
        # Those greys alone must not have lost a pale wall.
        extra = walls[np.ix_(lattice.rows.centres, lattice.columns.centres)] & ~lattice.walls
        return None if extra.any() else lattice
    return lattice
