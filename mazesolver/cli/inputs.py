"""From a command's arguments to a problem."""

import os
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from mazesolver.cli.options import INPUT, Reading, option
from mazesolver.errors import InputError, quoted
from mazesolver.files import STANDARD_INPUT, display_name
from mazesolver.maze.maze import Maze
from mazesolver.maze.movement import STRAIGHT, Movement
from mazesolver.view.styles import inert


class Subject(NamedTuple):
    """A problem, and what it is called."""

    name: str
    problem: Any
    start: Any = None
    goal: Any = None
    sources: tuple[str, ...] = ()  # the files that it came from
    plays_search: bool = True  # unasked; otherwise only the path
    exports_search: bool = True
    movement: Movement = STRAIGHT


def short_name(path: str) -> str:
    return inert(Path(display_name(path)).name)


@dataclass
class MazeInput:
    start: Annotated[
        list[str] | None, option(INPUT, "ROW,COL", "The start, from 0; or its character.")
    ] = None
    goal: Annotated[
        list[str] | None,
        option(INPUT, "ROW,COL", "A goal, or its character. Repeat it for several."),
    ] = None
    wall: Annotated[
        list[str] | None,
        option(INPUT, "CHARS", "The wall characters. All others but markers are floor."),
    ] = None
    cost: Annotated[
        list[str] | None,
        option(INPUT, "CHAR=N", "That character is floor, and costs N. Repeatable."),
    ] = None
    threshold: Annotated[
        int | None, option(INPUT, "N", "In a picture, greys under N are wall.")
    ] = None
    cell: Annotated[
        float | None, option(INPUT, "N", "In a picture, N pixels a cell; 1 for none.")
    ] = None

    def ends(self) -> tuple[Any, Any]:
        return _place(only("--start", self.start)), [*map(_place, self.goal or [])] or None

    def open(self, path: str, reading: Reading) -> Subject:
        start, goal = self.ends()
        maze = Maze.load(
            path,
            wall=None if self.wall is None else "".join(self.wall),
            start=start,
            goal=goal,
            cost=_costs(self.cost or []),
            threshold=self.threshold,
            cell=self.cell,
            **asdict(reading),
        )
        is_picture = bool(maze.data.placement and maze.data.placement.content)
        return Subject(short_name(path), maze, sources=(path,), exports_search=not is_picture)


def only(name: str, values: list[str] | None) -> str | None:
    if values and len(set(values)) > 1:
        raise InputError(f"{name} was given more than once; give one")
    return values[0] if values else None


def same_file(path: Path, source: str) -> bool:
    try:
        return os.path.samestat(
            path.stat(), os.fstat(0) if source == STANDARD_INPUT else os.stat(source)
        )
    except OSError:
        return False


def _place(text: str | None) -> tuple[int, int] | str | None:
    """A cell if the text is ROW,COL; otherwise the text, as a marker."""
    cell = re.fullmatch(r"\(?\s*(-?[0-9]{1,20})\s*,\s*(-?[0-9]{1,20})\s*\)?", text or "")
    return (int(cell[1]), int(cell[2])) if cell else text


def _costs(settings: list[str]) -> dict[str, float]:
    costs: dict[str, float] = {}
    for setting in settings:
        mark, _, number = setting.rpartition("=")
        try:
            cost = float(number if mark else "")
        except ValueError:
            raise InputError(f"--cost takes CHAR=N, such as '~=5', not {quoted(setting)}") from None
        if costs.setdefault(mark, cost) != cost and cost == cost:
            raise InputError(f"--cost gives {quoted(mark)} two costs; keep one")
    return costs
