"""What goes into a maze reader, and what comes out."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeGuard

from mazesolver.errors import InputError, option, quoted
from mazesolver.maze.grid import Cell, Grid, as_cell
from mazesolver.numerals import HEAVIEST, real
from mazesolver.text import LineRange

type Place = Cell | str  # a cell, or the character that marks it in a file


class Overrides(NamedTuple):
    """What the user says about a file, which counts for more than what the file says."""

    wall: str = ""
    start: Place | None = None
    goals: tuple[Place, ...] = ()
    costs: Mapping[str, float] = {}
    lines: LineRange | None = None
    encoding: str | None = None
    threshold: int | None = None
    cell: float | None = None

    @staticmethod
    def checked(wall: Any, start: Any, goal: Any, cost: Any, **others: Any) -> Overrides:
        if wall is not None and not (isinstance(wall, str) and wall):
            raise InputError(f"{option('wall')} takes one or more characters, not {quoted(wall)}")
        goals = () if goal is None else goal if is_several(goal) else [goal]
        checked = Overrides(
            wall or "",
            None if start is None else _place("start", start),
            tuple(_place("goal", one) for one in goals),
            _costs({} if cost is None else cost),
            **others,
        )
        for mark in (*checked.markers, *checked.costs):
            if mark in list(checked.wall) and (
                mark in checked.markers or not _is_number(checked.wall)
            ):
                raise InputError(f"{quoted(mark)} cannot be both a wall and floor")
        return checked

    @property
    def markers(self) -> str:
        return "".join(place for place in (self.start, *self.goals) if isinstance(place, str))

    @property
    def has_coordinates(self) -> bool:
        return any(isinstance(place, tuple) for place in (self.start, *self.goals))

    def refuse(self, names: Sequence[str], why: str) -> None:
        """Refuse settings that mean nothing for this kind of file."""
        for name in names:
            if getattr(self, name) not in (None, "", {}):
                raise InputError(f"{option(name.replace('costs', 'cost'))} is not for {why}")


class Placement(NamedTuple):
    """Where a maze lies in the picture that it was read from."""

    content: bytes  # the picture's file; empty if it has one pixel a cell
    rows: Sequence[int]  # the pixel at the middle of each
    columns: Sequence[int]
    passage: float  # its usual width in pixels
    is_pixels: bool  # no cells were found
    missing: str  # why it shows no start or no goal

    def pixels(self, cells: Sequence[Cell]) -> list[Cell]:
        return [(self.rows[row], self.columns[column]) for row, column in cells]


class MazeData(NamedTuple):
    grid: Grid
    start: Cell | None = None
    goals: Sequence[Cell] = ()
    notes: Sequence[str] = ()  # how it was read; empty for the native form
    floor: str = " "  # how to draw plain floor when writing it back
    letters: Mapping[Cell, str] = {}
    other_grid: Grid | None = None  # water, or the ground for one who starts on water
    placement: Placement | None = None
    native: bool = False  # saving over the file would lose nothing


def is_several(goal: Any) -> TypeGuard[Collection[object]]:
    """Whether `goal` is a collection of places, and not one."""
    if isinstance(goal, tuple) and goal and isinstance(goal[0], int):
        return False
    has_items = hasattr(goal, "__len__") and hasattr(goal, "__iter__")
    return has_items and not isinstance(goal, str) and all(hasattr(one, "__len__") for one in goal)


def _place(role: str, place: object) -> Place:
    if not isinstance(place, str):
        return as_cell(role, place)
    if len(place) != 1:
        raise InputError(f"the {role} is a row and a column, or one character; not {quoted(place)}")
    return place


def _costs(costs: object) -> dict[str, float]:
    if not isinstance(costs, Mapping):
        raise InputError(f"{option('cost')} takes a dictionary such as {{'~': 5}}")
    for mark, cost in costs.items():
        if not (isinstance(mark, str) and len(mark) == 1):
            raise InputError(f"a cost is for one character, not {quoted(mark)}")
        if not 0 < real(cost) <= HEAVIEST:
            raise InputError(f"the cost of {quoted(mark)} must be above 0, and 1e150 at most")
    return {mark: real(cost) for mark, cost in costs.items()}


def _is_number(text: str) -> bool:
    return len(text) > 1 and text.lstrip("-").isdigit()
