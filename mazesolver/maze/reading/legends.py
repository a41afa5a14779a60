"""Which character means what."""

import re
from typing import NamedTuple

from mazesolver.errors import InputError, option, quoted
from mazesolver.maze.reading.char_grid import CharGrid
from mazesolver.maze.reading.data import Overrides

WALL_KINDS = ("xX", "#", "%", "*", "@", "█")
MARKER_PAIRS = (("sS", "eE"), ("sS", "gG"), ("sS", "fF"), ("sS", "tT"), ("aA", "bB"), ("pP", "gG"))
WALL_SYMBOLS = "".join(WALL_KINDS)
MARKER_LETTERS = "".join(start + goal for start, goal in MARKER_PAIRS)
TERRAIN = "123456789"
_DIGIT_MARKERS = ("2", "3")
_ROLE_WORDS = {"wall": "wall|obstacle|block", "start": "start", "goal": "goal|end|exit|finish"}


class Legend(NamedTuple):
    walls: str
    floors: str = " ._"
    terrain: str = TERRAIN
    start: str = ""
    goal: str = ""


_MATRIX = Legend("1", floors="0", terrain="")
_PACMAN = Legend("%", floors=" Go1234", terrain="", start="P", goal=".")


def choose_legend(drawing: CharGrid, overrides: Overrides, pacman_file: bool) -> Legend:
    """The one legend that fits the drawing; `check_known` refuses what it leaves unexplained."""
    present = drawing.characters - set(overrides.markers)
    unpriced = present - set(overrides.costs)
    if overrides.wall:
        either_case = "xX" if "x" in overrides.wall.lower() else ""
        legend = Legend(overrides.wall + either_case + drawing.folded_walls, " ._0")
    elif walls := _only_wall_kind(drawing, unpriced):
        legend = Legend(walls)
    else:
        legend = _without_walls(drawing, present, overrides)
    if legend.walls == "%" and _is_pacman(drawing, overrides, pacman_file):
        return _PACMAN

    pairs: tuple[tuple[str, str], ...] = MARKER_PAIRS
    if legend is _MATRIX or _marks_ends_with_digits(drawing, legend, overrides):
        pairs += (_DIGIT_MARKERS,)
        legend = legend._replace(terrain=legend.terrain.replace("23", ""))
    unexplained = present - set(legend.walls + legend.floors + legend.terrain)
    start, goal = _marker_pair(drawing, unexplained, pairs, overrides)
    taken = legend.walls + overrides.markers
    return legend._replace(
        walls="".join(mark for mark in legend.walls if mark not in overrides.costs),
        terrain="".join(mark for mark in legend.terrain if mark not in taken),
        start=start,
        goal=goal,
    )


def cell_costs(drawing: CharGrid, legend: Legend, overrides: Overrides) -> dict[str, float]:
    """The cost of each character that is not a wall."""
    floors = drawing.characters - set(legend.walls)
    costs = {mark: float(mark) if mark in legend.terrain else 1.0 for mark in floors}
    return costs | dict(overrides.costs)


def check_known(drawing: CharGrid, legend: Legend, overrides: Overrides) -> None:
    named = overrides.markers + overrides.markers.swapcase() + "".join(overrides.costs)
    unknown = drawing.characters - set("".join(legend) + named)
    if overrides.wall:
        unknown &= {"\t"}
    if not unknown:
        return
    row, column = cell = drawing.find("".join(unknown), 1)[0]
    mark = drawing.text[row * drawing.width + column]
    if mark in " \t":
        cause = "a tab has no fixed width" if mark == "\t" else "a cell is missing"
        raise drawing.error(cell, f"{cause}; write one character a cell")
    if mark in TERRAIN:
        way_out = f"if these are costs and 0 is the wall, say {option('wall', '0')}"
    elif re.search(
        r"(^|\W)[^\W\d_]*[aeiouy][^\W\d_]+\W+[^\W\d_]{2}|#\s+[a-z]{3}", drawing.rows[row]
    ):
        way_out = "text cannot stand beside or between the rows; remove it"
    else:
        way_out = (
            f"correct it, name it with {option('start')}, {option('goal')} or {option('cost')},"
            f" or list the walls with {option('wall')}"
        )
    raise drawing.error(cell, f"unknown character {quoted(mark)}; {way_out}")


def check_key(text: str, drawing: CharGrid, legend: Legend, overrides: Overrides) -> None:
    """Refuse a reading that contradicts a key beside the maze, such as `0 = wall`."""
    for role, meant, is_settled in (
        ("wall", legend.walls, overrides.wall),
        ("start", legend.start, overrides.start),
        ("goal", legend.goal, overrides.goals),
    ):
        mark, word = r"""['"`]?([^\s'"`])['"`]?""", rf"(?:{_ROLE_WORDS[role]})s?\b"
        for pattern in (
            rf"(?<![^\s,;(]){mark} *(?:=|:| - | is (?:an? |the )?) *{word}",
            rf"\b{word} *(?:=|:| is | are ) *{mark}(?![^\s,;)])",
        ):
            for said in re.findall(pattern, text[:20_000], re.I):
                if said in drawing.characters and said not in meant and not is_settled:
                    raise InputError(
                        f"the text beside the maze says that {quoted(said)} is the {role};"
                        f" confirm it with {option(role, said)}"
                    )


def _only_wall_kind(drawing: CharGrid, present: set[str]) -> str:
    kinds = [kind for kind in WALL_KINDS if present.intersection(kind)]
    if len(kinds) > 1:
        rare, *_, common = sorted(kinds, key=lambda kind: sum(map(drawing.text.count, kind)))
        raise drawing.error(
            drawing.find(rare, 1)[0],
            f"{quoted(rare[0])} may be a wall beside {quoted(common[0])}, or floor, or a slip;"
            f" list the walls with {option('wall')}",
        )
    return kinds[0] if kinds else ""


def _without_walls(drawing: CharGrid, present: set[str], overrides: Overrides) -> Legend:
    """Digits are terrain, unless something shows that 1 is the wall."""
    digits = present.intersection(TERRAIN)
    if "1" in overrides.costs or ("0" in overrides.costs and not digits <= set("123")):
        return Legend(WALL_KINDS[0])
    if "0" in present:
        return _MATRIX
    needs_ends = overrides.start is None and present.isdisjoint(MARKER_LETTERS)
    if present == set("123") and needs_ends:
        return _MATRIX
    has_other_floor = not present.isdisjoint(" ._")
    may_be_wall = digits == {"1"} or (digits == set("123") and needs_ends)
    if may_be_wall and (has_other_floor or (drawing.form and present != {"1"})):
        raise drawing.error(
            drawing.find("1", 1)[0],
            f"1 may be the wall, or floor that costs 1; if it is the wall, say"
            f" {option('wall', '1')}, and otherwise write it as a dot",
        )
    return Legend(WALL_KINDS[0])


def _marks_ends_with_digits(drawing: CharGrid, legend: Legend, overrides: Overrides) -> bool:
    """Where a digit was named as the wall: whether 2 and 3 are the start and goal, not costs."""
    digits = drawing.characters.intersection(TERRAIN)
    if set(legend.walls).isdisjoint("01") or not digits <= set("123"):
        return False
    if "1" in legend.walls:
        return True
    has_other_ends = overrides.start and overrides.goals
    return not has_other_ends and drawing.characters.isdisjoint(MARKER_LETTERS)


def _is_pacman(drawing: CharGrid, overrides: Overrides, pacman_file: bool) -> bool:
    present = drawing.characters
    if "P" not in present or not present <= {*_PACMAN.walls, *_PACMAN.floors, "P", "."}:
        return False
    if pacman_file or "." not in present:
        return pacman_file
    if "G" in present and " " not in present and not overrides.goals:
        raise drawing.error(
            drawing.find("G", 1)[0],
            "G may be the goal, or a ghost among dots to eat;"
            f" settle it with {option('goal', 'G')} or {option('goal', '.')}",
        )
    return True


def _marker_pair(
    drawing: CharGrid, marks: set[str], pairs: tuple[tuple[str, str], ...], overrides: Overrides
) -> tuple[str, str]:
    """The start and goal characters that explain most of `marks`."""

    def found(pair: tuple[str, str]) -> int:
        return sum(not marks.isdisjoint(role) for role in pair)

    best = max(pairs, key=found)
    for rival in pairs:
        if found(rival) < max(found(best), 1):
            continue
        for at, (role, given) in enumerate((("start", overrides.start), ("goal", overrides.goals))):
            one, other = marks.intersection(best[at]), marks.intersection(rival[at])
            if one and other and one != other and not given:
                raise drawing.error(
                    drawing.find(rival[at], 1)[0],
                    f"both {quoted(min(one))} and {quoted(min(other))} may mark the {role};"
                    f" choose with {option(role)}",
                )
    return best
