"""The options that several commands share, in groups."""

import inspect
import math
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from mazesolver.errors import InputError, check_choice, quoted
from mazesolver.maze.movement import Movement
from mazesolver.maze.plan import MAZE_ALGORITHMS
from mazesolver.search.algorithms import ALGORITHMS, Algorithms
from mazesolver.search.options import DEFAULT_TIES, Options
from mazesolver.search.strategy import REPEAT_RULES, TIE_RULES

# The panels of the help, in order. The first has what a newcomer needs.
FIRST, INPUT, OUTPUT, SEARCH, TEXTBOOK = (
    None,
    "Input",
    "Output",
    "Search",
    "Textbook rules and checks",
)
_PANELS = (FIRST, INPUT, SEARCH, OUTPUT, TEXTBOOK)


def option(panel: str | None, metavar: str | None, text: str, *names: str, **more: Any) -> Any:
    """Without a `metavar`, the option is a flag."""
    return typer.Option(
        *names, metavar=metavar or " ", help=text, rich_help_panel=panel, show_default=False, **more
    )


def listed(names: Any) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}"


def algorithm_option(among: Algorithms, default: str = "astar") -> Any:
    return option(FIRST, "NAME", f"{listed(among)}. Default: {default}.")


def heuristic_option(names: Any, formula: str, default: str) -> Any:
    return option(
        SEARCH, "NAME", f"{', '.join(names)}, or a formula such as {formula}. Default: {default}."
    )


def with_groups(command: Callable[..., int]) -> Callable[..., int]:
    """For Typer, spread each parameter that is a dataclass into one option a field."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        n: one.annotation for n, one in own.items() if is_dataclass(one.annotation)
    }
    spread = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for name, one in own.items()
        for parameter in (
            inspect.signature(groups[name]).parameters.values() if name in groups else [one]
        )
    ]
    spread.sort(key=lambda one: _PANELS.index(one.annotation.__metadata__[0].rich_help_panel))

    @wraps(command)
    def gathered(**values: Any) -> int:
        made = {
            name: group(**{field.name: values.pop(field.name) for field in fields(group)})
            for name, group in groups.items()
        }
        return command(**values, **made)

    gathered.__dict__["__signature__"] = inspect.Signature(spread)
    gathered.__annotations__ = {one.name: one.annotation for one in spread}
    return gathered


Speed = Annotated[
    float | None, option(FIRST, "N", "Steps a second. By default a search plays in 3 to 12 s.")
]
Json = Annotated[bool, option(OUTPUT, None, "No animation: print only JSON.", "--json")]
Weight = Annotated[float, option(SEARCH, "W", "Weighted A*: f = g + W h. Above 1, not optimal.")]
MaxExpansions = Annotated[int | None, option(SEARCH, "N", "Give up after N expansions.")]


@dataclass
class Showing:
    speed: Speed = None
    paused: Annotated[
        bool, option(FIRST, None, "Show the problem and wait for a key.", "--paused")
    ] = False
    final: Annotated[bool, option(FIRST, None, "No animation: print the result.", "--final")] = (
        False
    )
    export: Annotated[
        Path | None, option(FIRST, "FILE", "Also save a .png, an .svg or an animated .gif.")
    ] = None
    json: Json = False
    show: Annotated[
        str,
        option(
            OUTPUT,
            "WHAT",
            "search (default), then the path; only the path; or export the question.",
        ),
    ] = "search"

    def __post_init__(self) -> None:
        check_speed(self.speed)
        check_choice("--show", self.show, ("search", "path", "question"))
        if self.show == "question" and self.export is None:
            raise InputError("--show question is for a figure; add --export FILE")


@dataclass
class Teaching:
    explain: Annotated[
        bool,
        option(
            FIRST, None, "Show g, h, f and the open list; with --final, as a table.", "--explain"
        ),
    ] = False
    tree: Annotated[
        bool, option(OUTPUT, None, "No animation: print the search tree.", "--tree")
    ] = False
    check_order: Annotated[
        str | None, option(TEXTBOOK, "ANSWER", "Mark an order of expansion, or a file of them.")
    ] = None
    check_path: Annotated[
        str | None, option(TEXTBOOK, "ANSWER", "Mark a path, or a file of them.")
    ] = None
    quiz: Annotated[bool, option(TEXTBOOK, None, "Pick each next node yourself.", "--quiz")] = False


@dataclass
class Searching:
    algorithm: Annotated[str | None, algorithm_option(ALGORITHMS)] = None
    heuristic: Annotated[str | None, option(SEARCH, "NAME", "A name or a formula.")] = None
    weight: Weight = 1.0
    max_expansions: MaxExpansions = None
    ties: Annotated[
        str, option(TEXTBOOK, "RULE", f"Which of equals goes first: {listed(TIE_RULES)}.")
    ] = DEFAULT_TIES
    order: Annotated[
        str | None,
        option(
            TEXTBOOK,
            "ORDER",
            "In which moves are tried: URDL by default; for graphs, file or name.",
        ),
    ] = None
    repeats: Annotated[
        str | None,
        option(TEXTBOOK, "RULE", f"For a node that is reached again: {listed(REPEAT_RULES)}."),
    ] = None
    goal_test: Annotated[
        str, option(TEXTBOOK, "WHEN", "When a node is taken (default), or generated.")
    ] = "taken"
    depth_limit: Annotated[int | None, option(TEXTBOOK, "N", "No path of more than N moves.")] = (
        None
    )

    def options(self, **changes: Any) -> Options:
        options = Options(**asdict(self) | changes)
        options.check()
        return options


@dataclass
class Moving:
    diagonal: Annotated[bool, option(SEARCH, None, "8-way moves in a maze.", "--diagonal")] = False
    corners: Annotated[
        str | None,
        option(SEARCH, "RULE", "A diagonal passes walls: never (default), one or always."),
    ] = None
    diagonal_cost: Annotated[
        float | None, option(SEARCH, "N", "From 1 to 2. Default: the root of 2.")
    ] = None

    def movement(self) -> Movement:
        return Movement.of(
            diagonal=self.diagonal, corners=self.corners, diagonal_cost=self.diagonal_cost
        )


@dataclass
class Reading:
    lines: Annotated[
        str | None, option(INPUT, "FIRST-LAST", "Exactly these lines, from 1, are the data.")
    ] = None
    encoding: Annotated[
        str | None, option(INPUT, "NAME", "For text that is not UTF-8 or UTF-16.")
    ] = None


MazeAlgorithm = Annotated[str | None, algorithm_option(MAZE_ALGORITHMS)]


def check_speed(speed: float | None) -> None:
    if speed is not None and not 0 < speed < math.inf:
        raise InputError(f"--speed must be a finite number above 0, not {speed:g}")


def size(text: str, name: str) -> tuple[int, int]:
    """ROWSxCOLS, or one number for both."""
    match = re.fullmatch(r"([0-9]{1,20})(?:\s*[xX×,]\s*([0-9]{1,20}))?", text.strip())
    if match is None:
        raise InputError(f"{name} takes ROWSxCOLS, such as 5x7, not {quoted(text)}")
    return int(match[1]), int(match[2] or match[1])
