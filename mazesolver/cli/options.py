"""The options that several commands share, in groups."""

import inspect
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer

from mazesolver.errors import InputError, check_choice, quoted
from mazesolver.maze.movement import Movement
from mazesolver.search.algorithms import Algorithms
from mazesolver.search.options import DEFAULT_TIES, Options
from mazesolver.search.strategy import REPEAT_RULES, TIE_RULES
from mazesolver.view import terminal

# The panels of the help, in order. The first has what a newcomer needs.
FIRST, INPUT, OUTPUT, SEARCH, TEXTBOOK = (
    None,
    "Input",
    "Output",
    "Search",
    "Textbook rules and checks",
)
_PANELS = (FIRST, INPUT, SEARCH, OUTPUT, TEXTBOOK)


def option(
    panel: str | None,
    metavar: str | None,
    text: str,
    *names: str,
    callback: Callable[[bool], None] | None = None,
) -> object:
    """Without a `metavar`, the option is a flag."""
    return typer.Option(
        *names,
        metavar=metavar or " ",
        description=text,
        rich_help_panel=panel,
        show_default=False,
        callback=callback,
    )


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}"


def algorithm_option(among: Algorithms, default: str = "astar") -> object:
    return option(FIRST, "NAME", f"{listed(among)}. Default: {default}.")


def heuristic_option(names: Iterable[str], formula: str, default: str) -> object:
    return option(
        SEARCH, "NAME", f"{', '.join(names)}, or a formula such as {formula}. Default: {default}."
    )


def with_groups(command: Callable[..., int]) -> Callable[..., int]:
    """For Typer, spread each parameter that is a dataclass into one option a field."""
    own = inspect.signature(command).parameters
    groups = {name: one.annotation for name, one in own.items() if _is_group(one)}
    spread = []
    for name, one in own.items():
        members = inspect.signature(groups[name]).parameters.values() if name in groups else [one]
        spread += [member.replace(kind=inspect.Parameter.KEYWORD_ONLY) for member in members]
    spread.sort(key=lambda one: _PANELS.index(one.annotation.__metadata__[0].rich_help_panel))

    @wraps(command)
    def gathered(**values: object) -> int:
        made = {
            name: group(**{field.name: values.pop(field.name) for field in fields(group)})
            for name, group in groups.items()
        }
        return command(**values, **made)

    gathered.__dict__["__signature__"] = inspect.Signature(spread)
    gathered.__annotations__ = {one.name: one.annotation for one in spread}
    return gathered


def _is_group(parameter: inspect.Parameter) -> bool:
    return is_dataclass(parameter.annotation)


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

    def is_animated(self) -> bool:
        is_still = self.final or self.json or self.show == "question"
        return not is_still and terminal.is_interactive()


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

    def only_prints(self) -> bool:
        return self.tree or self.check_order is not None or self.check_path is not None

    def needs_steps(self) -> bool:
        return self.explain or self.tree or self.quiz or self.check_order is not None


@dataclass
class Tuning:
    """All of a search but its algorithm and its heuristic, which each command words for itself."""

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

    def options(self, *, algorithm: str | None, heuristic: str | None) -> Options:
        options = Options(algorithm=algorithm, heuristic=heuristic, **asdict(self))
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


def check_speed(speed: float | None) -> None:
    if speed is not None and not 0 < speed < math.inf:
        raise InputError(f"--speed must be a finite number above 0, not {speed:g}")


def size(text: str, name: str) -> tuple[int, int]:
    """ROWSxCOLS, or one number for both."""
    match = re.fullmatch(r"([0-9]{1,20})(?:\s*[xX×,]\s*([0-9]{1,20}))?", text.strip())
    if match is None:
        raise InputError(f"{name} takes ROWSxCOLS, such as 5x7, not {quoted(text)}")
    return int(match[1]), int(match[2] or match[1])
