"""Watch, understand and use A*: on mazes, weighted graphs and sliding puzzles.

>>> from mazesolver import Maze, solve
>>> solve(Maze.parse("s.x\\n..e")).path
[(0, 0), (1, 0), (1, 1), (1, 2)]
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mazesolver.errors import InputError
    from mazesolver.graph.graph import Graph
    from mazesolver.maze.distances import distances
    from mazesolver.maze.generate import generate
    from mazesolver.maze.maze import Maze
    from mazesolver.puzzle.puzzle import Puzzle
    from mazesolver.result import Result
    from mazesolver.showing import draw, play
    from mazesolver.solver import solve
    from mazesolver.states.state_space import StateSpace
else:
    # Loaded on first use, so that solving a maze does not wait for graphs and puzzles.
    _HOMES = {
        "Graph": "graph.graph",
        "InputError": "errors",
        "Maze": "maze.maze",
        "Puzzle": "puzzle.puzzle",
        "Result": "result",
        "StateSpace": "states.state_space",
        "distances": "maze.distances",
        "draw": "showing",
        "play": "showing",
        "generate": "maze.generate",
        "solve": "solver",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mazesolver' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"mazesolver.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__all__ = [
    "Graph",
    "InputError",
    "Maze",
    "Puzzle",
    "Result",
    "StateSpace",
    "distances",
    "draw",
    "generate",
    "play",
    "solve",
]
__version__ = "0.2.0"
