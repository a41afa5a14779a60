"""The options that the editor's keys step through."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazesolver.maze.heuristics import HEURISTICS, default_for
from mazesolver.maze.movement import CORNERS, STRAIGHT, Movement
from mazesolver.maze.plan import MAZE_ALGORITHMS
from mazesolver.search.algorithms import algorithm_named
from mazesolver.search.options import Options

WEIGHTS = (1.0, 1.5, 2.0, 5.0, 0.5)
# Deepening and heuristics that search beforehand are too slow to answer every stroke.
_ALGORITHMS = [name for name, one in MAZE_ALGORITHMS.items() if one.loop != "deepening"]
_HEURISTICS = [name for name, one in HEURISTICS.items() if not one.needs_search]
_CORNER_WORDS = {"never": "", "one": ", past one wall", "always": ", between walls"}


class Settings(NamedTuple):
    options: Options = Options()
    movement: Movement = STRAIGHT

    def next_algorithm(self) -> Settings:
        now = algorithm_named(self.options.algorithm or "astar", MAZE_ALGORITHMS).name
        return self._replace(options=replace(self.options, algorithm=_after(now, _ALGORITHMS)))

    def next_heuristic(self) -> Settings:
        default = default_for(self.movement).name
        following = _after(self.options.heuristic or default, _HEURISTICS)
        heuristic = None if following == default else following
        return self._replace(options=replace(self.options, heuristic=heuristic))

    def next_weight(self) -> Settings:
        weight = _after(self.options.weight, WEIGHTS)
        return self._replace(options=replace(self.options, weight=weight))

    def next_movement(self) -> Settings:
        now = self.movement
        corners = _after(now.corners if now.diagonal else None, (None, *CORNERS))
        movement = STRAIGHT if corners is None else now._replace(diagonal=True, corners=corners)
        return self._replace(movement=movement)

    def movement_words(self) -> str:
        return f"8-way{_CORNER_WORDS[self.movement.corners]}" if self.movement.diagonal else "4-way"


def _after[Choice](now: object, choices: Sequence[Choice]) -> Choice:
    return choices[(choices.index(now) + 1) % len(choices) if now in choices else 0]
