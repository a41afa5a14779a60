"""Which character means what. A new convention is a new row in these tables."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from mazesolver.errors import quoted
from mazesolver.maze.grid import FLOOR, WALL

if TYPE_CHECKING:
    from mazesolver.formats.drawing import Drawing
    from mazesolver.formats.markers import Overrides

WALL_KINDS = ("xX", "#", "%", "*", "@", "█")
MARKER_PAIRS = (("sS", "eE"), ("sS", "gG"), ("sS", "fF"), ("sS", "tT"), ("aA", "bB"), ("pP", "gG"))
WALL_SYMBOLS = "".join(WALL_KINDS)
MARKER_LETTERS = "".join(start + goal for start, goal in MARKER_PAIRS)
TERRAIN = "123456789"


class Legend(NamedTuple):
    walls: str
    floors: str = " ._"
    terrain: str = TERRAIN
    start: str = ""
    goal: str = ""

    def costs(self, alphabet: str) -> bytes:
        """The cell for each character of `alphabet`."""
        return bytes(
            WALL if mark in self.walls else int(mark) if mark in self.terrain else FLOOR
            for mark in alphabet
        ).ljust(256)


MATRIX = Legend("1", floors="0", terrain="")
MATRIX_PAIRS = (*MARKER_PAIRS, ("2", "3"))
PACMAN = Legend("%", floors=" Go1234", terrain="", start="P", goal=".")


def choose_legend(drawing: Drawing, overrides: Overrides, pacman_file: bool) -> Legend:
    """The one legend that fits the drawing; `check_known` refuses what it leaves unexplained."""
    named = overrides.marker_characters()
    present = drawing.characters - set(named)
    pairs: tuple[tuple[str, str], ...] = MARKER_PAIRS
    if overrides.wall:
        either_case = "xX" if "x" in overrides.wall.lower() else ""
        legend = Legend(overrides.wall + either_case + drawing.folded_wall)
        if any(mark.isdigit() for mark in overrides.wall):
            legend, pairs = legend._replace(floors=" 01", terrain=""), MATRIX_PAIRS
    elif walls := _only_wall_kind(drawing, present):
        legend = Legend(walls)
    elif _is_matrix(drawing, present):
        legend, pairs = MATRIX, MATRIX_PAIRS
    else:
        legend = Legend(WALL_KINDS[0])

    if legend.walls == "%" and _is_pacman(drawing, overrides, pacman_file):
        legend, pairs = PACMAN, ((PACMAN.start, PACMAN.goal),)
    unexplained = present - set(legend.walls + legend.floors + legend.terrain)
    start, goal = _marker_pair(drawing, unexplained, pairs, overrides)
    terrain = "".join(mark for mark in legend.terrain if mark not in named)
    return legend._replace(start=start, goal=goal, terrain=terrain)


def check_known(drawing: Drawing, legend: Legend, overrides: Overrides) -> None:
    named = overrides.marker_characters()
    unknown = drawing.characters - set("".join(legend) + named + named.swapcase())
    if overrides.wall:
        unknown &= {"\t"}
    if unknown:
        cell, mark = min((drawing.find(mark, 1)[0], mark) for mark in unknown)
        if mark in " \t":
            cause = "a tab has no fixed width" if mark == "\t" else "a cell is missing"
            raise drawing.error(cell, f"{cause}; write one character a cell")
        raise drawing.error(
            cell,
            f"unknown character {quoted(mark)}; correct it, name it with --start or --goal,"
            " or list the walls with --wall",
        )


def _only_wall_kind(drawing: Drawing, present: set[str]) -> str:
    kinds = [kind for kind in WALL_KINDS if present.intersection(kind)]
    if len(kinds) > 1:
        rare, *_, common = sorted(
            kinds, key=lambda kind: sum(map(drawing.count, present & {*kind}))
        )
        raise drawing.error(
            drawing.find(rare, 1)[0],
            f"{quoted(rare[0])} may be a wall beside {quoted(common[0])}, or floor, or a slip;"
            " list the walls with --wall",
        )
    return kinds[0] if kinds else ""


def _is_matrix(drawing: Drawing, present: set[str]) -> bool:
    """Without walls, digits are terrain, unless something shows that 1 is the wall."""
    if "0" in present:
        return True
    digits = present.intersection(TERRAIN)
    return present == {"1", "2", "3"} or (
        digits == {"1"} and drawing.form is not None and present.isdisjoint(" ._")
    )


def _is_pacman(drawing: Drawing, overrides: Overrides, pacman_file: bool) -> bool:
    present = drawing.characters
    if "P" not in present or not present <= {*PACMAN.walls, *PACMAN.floors, "P", "."}:
        return False
    if pacman_file or "." not in present:
        return pacman_file
    if "G" in present and " " not in present and overrides.goal is None:
        raise drawing.error(
            drawing.find("G", 1)[0],
            "G may be the goal, or a ghost among dots to eat; settle it with --goal G or --goal .",
        )
    return True


def _marker_pair(
    drawing: Drawing, marks: set[str], pairs: tuple[tuple[str, str], ...], overrides: Overrides
) -> tuple[str, str]:
    """The start and goal characters that explain most of `marks`."""

    def found(pair: tuple[str, str]) -> int:
        return sum(not marks.isdisjoint(role) for role in pair)

    best = max(pairs, key=found)
    for rival in pairs:
        if found(rival) < max(found(best), 1):
            continue
        for role, option in enumerate(("start", "goal")):
            one, other = marks.intersection(best[role]), marks.intersection(rival[role])
            if one and other and one != other and getattr(overrides, option) is None:
                raise drawing.error(
                    drawing.find(rival[role], 1)[0],
                    f"both {quoted(min(one))} and {quoted(min(other))} may mark the {option};"
                    f" choose with --{option}",
                )
    return best
