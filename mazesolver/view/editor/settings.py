"""The options that the editor's keys step through."""

from collections.abc import Sequence
from typing import TypeVar

from mazesolver.maze.heuristics import METRICS
from mazesolver.maze.movement import CORNERS, Movement
from mazesolver.search.algorithms import FOR_MAZES, algorithm_named
from mazesolver.search.options import Options

Choice = TypeVar("Choice")
WEIGHTS = (1.0, 1.5, 2.0, 5.0, 0.5)
# Deepening would spend its million expansions on any open floor.
_ALGORITHMS = [one.name for one in FOR_MAZES if one.loop != "deepening"]


def next_options(options: Options, key: str) -> Options:
    """After `a` for the algorithm, `h` the heuristic, `w` the weight or `d` the diagonals."""
    if key == "a":
        now = algorithm_named(options.algorithm or "astar", FOR_MAZES).name
        return options._replace(algorithm=_after(now, _ALGORITHMS))
    if key == "h":
        default = "octile" if options.moves_diagonally else "manhattan"
        following = _after(options.heuristic or default, (*METRICS, "zero"))
        return options._replace(heuristic=None if following == default else following)
    if key == "w":
        return options._replace(weight=_after(options.weight, WEIGHTS))
    movement = Movement.of(options)
    corners = _after(movement.corners if movement.diagonal else None, (None, *CORNERS))
    cost = options.diagonal_cost if corners else None
    return options._replace(diagonal=False, corners=corners, diagonal_cost=cost)


def movement_words(options: Options) -> str:
    movement = Movement.of(options)
    corners = {"never": "", "one": ", past one wall", "always": ", between walls"}
    return f"8-way{corners[movement.corners]}" if movement.diagonal else "4-way"


def _after[Choice](now: Choice, choices: Sequence[Choice]) -> Choice:
    return choices[(choices.index(now) + 1) % len(choices) if now in choices else 0]
