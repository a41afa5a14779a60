"""From a command's arguments to a problem."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan
from pathlib import Path
from typing import Annotated

from mazesolver.cli.options import INPUT, Reading, option
from mazesolver.errors import InputError, quoted
from mazesolver.files import STANDARD_INPUT, display_name
from mazesolver.maze.maze import Maze
from mazesolver.maze.reading.data import Place
from mazesolver.view.export import check_suffix
from mazesolver.view.styles import inert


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

    def start_place(self) -> Place | None:
        start = only("--start", self.start)
        return None if start is None else _place(start)

    def goal_places(self) -> list[Place] | None:
        return [_place(goal) for goal in self.goal] if self.goal else None

    def load(self, path: str, reading: Reading) -> Maze:
        return Maze.load(
            path,
            wall=None if self.wall is None else "".join(self.wall),
            start=self.start_place(),
            goal=self.goal_places(),
            cost=_costs(self.cost or []),
            threshold=self.threshold,
            cell=self.cell,
            lines=reading.lines,
            encoding=reading.encoding,
        )


def check_export(path: Path | None, sources: Sequence[str]) -> None:
    if path is None:
        return
    check_suffix(path)
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"--export: cannot make a file at {quoted(path, 200)}; check the folder")
    if any(_is_same_file(path, source) for source in sources):
        raise InputError("--export would overwrite the input itself; choose another name")


def only(name: str, values: list[str] | None) -> str | None:
    if values and len(set(values)) > 1:
        raise InputError(f"{name} was given more than once; give one")
    return values[0] if values else None


def _is_same_file(path: Path, source: str) -> bool:
    try:
        return os.path.samestat(
            path.stat(), os.fstat(0) if source == STANDARD_INPUT else os.stat(source)
        )
    except OSError:
        return False


def _place(text: str) -> Place:
    """A cell if the text is ROW,COL; otherwise the text, as a marker."""
    cell = re.fullmatch(r"\(?\s*(-?[0-9]{1,20})\s*,\s*(-?[0-9]{1,20})\s*\)?", text)
    return (int(cell[1]), int(cell[2])) if cell else text


def _costs(settings: list[str]) -> dict[str, float]:
    costs: dict[str, float] = {}
    for setting in settings:
        mark, _, number = setting.rpartition("=")
        try:
            cost = float(number if mark else "")
        except ValueError:
            raise InputError(f"--cost takes CHAR=N, such as '~=5', not {quoted(setting)}") from None
        if costs.setdefault(mark, cost) != cost and not isnan(cost):
            raise InputError(f"--cost gives {quoted(mark)} two costs; keep one")
    return costs
