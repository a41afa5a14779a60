"""The start and the goals in a picture: from options, from marks, or from gaps."""

from math import dist
from typing import NamedTuple

from mazesolver.errors import InputError, option
from mazesolver.maze.grid import Cell
from mazesolver.maze.reading.picture.lattice import Lattice
from mazesolver.maze.reading.picture.outline import leading_in
from mazesolver.maze.reading.picture.regions import Array
from mazesolver.numerals import counted


class Ends(NamedTuple):
    start: Cell | None
    goals: list[Cell]
    notes: list[str]
    missing: str  # why one could not be found


class EndFinder:
    def __init__(
        self, pixels: Array, lattice: Lattice, floor: Array, gaps: list[Cell], passage: float
    ):
        """`pixels` are the walls in the picture. The rest is in cells; `floor` has no outside."""
        self._pixels, self._lattice, self._floor = pixels, lattice, floor
        self._gaps, self._passage = gaps, passage
        self._notes: list[str] = []
        self._entered: list[Cell] = []  # the gaps by which ends came in

    def find(
        self, start: Cell | None, goals: list[Cell], green: list[Cell], red: list[Cell]
    ) -> Ends:
        if start is None and not goals and len(green + red) == 2 and not (green and red):
            start, *goals = sorted(green + red)
            self._notes.append("ends at the marks {},{} and {},{}".format(*start, *goals[0]))
        if start is None and len(green) == 1:
            start = green[0]
            self._notes.append("start at the green mark {},{}".format(*start))
        if not goals and red:
            goals = red
            self._notes += ["goal at the red mark {},{}".format(*goal) for goal in red]
        first = None if start is None else self._cell("start", start)
        last = [self._cell("goal", goal) for goal in goals]
        wanted = sum([first is None, not last])
        known = [cell for cell in (first, *last) if cell is not None]
        gaps = self._gaps
        if wanted and len(gaps) > wanted:
            gaps = [
                gap for gap in gaps if all(dist(gap, cell) > 1.5 * self._passage for cell in known)
            ]
        if wanted and len(gaps) > wanted:
            gaps = leading_in(gaps, self._floor)
        if first is None and len(green) > 1:
            return Ends(first, last, self._notes, f"it has {len(green)} green marks")
        if wanted == 2 and len(gaps) == 1:
            self._notes.append("start at the gap {},{}".format(*self._pixel(gaps[0])))
            return Ends(gaps[0], [], self._notes, "it has no red mark, and no second gap")
        if len(gaps) != wanted or any(gap in known for gap in gaps):
            why = f"it has no mark for it, and {counted(len(gaps), 'spare gap')} in an outer wall"
            return Ends(first, last, self._notes, why)
        roles = [role for role, end in (("start", first), ("goal", last)) if not end]
        for role, gap in zip(roles, gaps, strict=True):
            self._notes.append("{} at the gap {},{}".format(role, *self._pixel(gap)))
        return Ends(first or (gaps[0] if gaps else None), last or gaps[-1:], self._notes, "")

    def _cell(self, role: str, pixel: Cell) -> Cell:
        (row, column), (height, width) = pixel, self._pixels.shape
        if not (0 <= row < height and 0 <= column < width):
            raise InputError(
                f"the {role} {row},{column} is off the picture, which has rows 0 to {height - 1}"
                f" and columns 0 to {width - 1}"
            )
        lattice, floor = self._lattice, self._floor
        cell = lattice.rows.cell_of(row), lattice.columns.cell_of(column)
        within = all(0 <= at < size for at, size in zip(cell, floor.shape, strict=True))
        if within and floor[cell]:
            return cell
        if self._pixels[pixel]:
            raise InputError(
                f"the {role} {row},{column} is on a wall; choose a pixel of floor, or say which"
                f" greys are wall with {option('threshold')}"
            )
        if within and lattice.walls[cell]:  # at the very edge of a passage
            around = [
                (cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)
            ]
            near = [
                one for one in around if min(one) >= 0 and floor[one[0] :, one[1] :][:1, :1].any()
            ]
            if near:
                return min(near, key=lambda one: self._apart(pixel, one))
        gap = min(self._gaps, key=lambda one: dist(pixel, self._pixel(one)), default=None)
        if gap is None or gap in self._entered:
            raise InputError(
                f"the {role} {row},{column} is outside the maze, and no gap is left for it;"
                " choose a pixel inside"
            )
        self._entered.append(gap)
        self._notes.append(
            "the {} is outside, so it enters at the gap {},{}".format(role, *self._pixel(gap))
        )
        return gap

    def _apart(self, pixel: Cell, cell: Cell) -> float:
        """From a pixel to the nearest point of a cell."""
        axes = self._lattice.rows.edges, self._lattice.columns.edges
        nearest = [
            min(max(at + 0.5, edges[n]), edges[n + 1]) - 0.5
            for at, n, edges in zip(pixel, cell, axes, strict=True)
        ]
        return dist(pixel, nearest)

    def _pixel(self, cell: Cell) -> Cell:
        return int(self._lattice.rows.centres[cell[0]]), int(self._lattice.columns.centres[cell[1]])
