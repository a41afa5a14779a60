"""The options that several commands share."""

import math
import re
from typing import Annotated, Any

import typer

from mazesolver.errors import InputError, quoted

SEARCH, OUTPUT, INPUT = "Search", "Output", "Input"


def option(panel: str | None, metavar: str | None, text: str, *names: str, **more: Any) -> Any:
    """Without a `metavar`, the option is a flag."""
    return typer.Option(
        *names, metavar=metavar or " ", help=text, rich_help_panel=panel, show_default=False, **more
    )


Speed = Annotated[
    float | None, option(OUTPUT, "N", "Steps a second. By default a search plays in 3 to 12 s.")
]
Paused = Annotated[bool, option(OUTPUT, None, "Show the problem and wait for a key.", "--paused")]
Final = Annotated[bool, option(OUTPUT, None, "No animation: print the result.", "--final")]
Json = Annotated[bool, option(OUTPUT, None, "No animation: print only JSON.", "--json")]
Explain = Annotated[
    bool,
    option(OUTPUT, None, "Show g, h, f and the open list; with --final, as a table.", "--explain"),
]

Weight = Annotated[float, option(SEARCH, "W", "Weighted A*: f = g + W h. Above 1, not optimal.")]
MaxExpansions = Annotated[int | None, option(SEARCH, "N", "Give up after N expansions.")]
Ties = Annotated[
    str,
    option(SEARCH, "RULE", "Among equal f: newest (default), oldest, or nearest (lowest h)."),
]
Order = Annotated[
    str | None, option(SEARCH, "ORDER", "The order in which moves are tried. Default: URDL.")
]

Diagonal = Annotated[
    bool, option(SEARCH, None, "8-way moves, at sqrt(2) and cutting no corners.", "--diagonal")
]
MazeAlgorithm = Annotated[
    str | None,
    option(SEARCH, "NAME", "astar (default), dijkstra, bfs, dfs, greedy, bidirectional or jps."),
]
MazeHeuristic = Annotated[
    str | None,
    option(
        SEARCH,
        "NAME",
        "manhattan (default), octile (default with --diagonal), euclidean, zero, exact or"
        " landmarks.",
    ),
]
Start = Annotated[str | None, option(INPUT, "ROW,COL", "The start, from 0; or its character.")]
Goal = Annotated[str | None, option(INPUT, "ROW,COL", "The goal, from 0; or its character.")]
Wall = Annotated[
    str | None, option(INPUT, "CHARS", "The wall characters. All others but markers are floor.")
]


def check_speed(speed: float | None) -> None:
    if speed is not None and not 0 < speed < math.inf:
        raise InputError(f"--speed must be a finite number above 0, not {speed:g}")


def place(text: str | None) -> tuple[int, int] | str | None:
    """A cell if the text is ROW,COL; otherwise the text, as a marker."""
    cell = re.fullmatch(r"\(?\s*(-?\d{1,20})\s*,\s*(-?\d{1,20})\s*\)?", text or "")
    return (int(cell[1]), int(cell[2])) if cell else text


def size(text: str, name: str) -> tuple[int, int]:
    """ROWSxCOLS, or one number for both."""
    match = re.fullmatch(r"(\d{1,20})(?:\s*[xX×,]\s*(\d{1,20}))?", text.strip())
    if match is None:
        raise InputError(f"{name} takes ROWSxCOLS, such as 5x7, not {quoted(text)}")
    return int(match[1]), int(match[2] or match[1])
