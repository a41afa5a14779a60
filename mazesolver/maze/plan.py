"""From a question about a maze to a plan for the search."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from mazesolver.errors import InputError
from mazesolver.maze import spelling
from mazesolver.maze.grid import Grid
from mazesolver.maze.heuristics import METRICS, distance_to
from mazesolver.maze.jumps import Jumps
from mazesolver.maze.moves import GridMoves, TerrainMoves, walking_cost
from mazesolver.search import options as shared
from mazesolver.search.exact import Exact
from mazesolver.search.landmarks import LandmarkHeuristic, Landmarks
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan
from mazesolver.search.result import Nodes, Route
from mazesolver.search.space import Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

if TYPE_CHECKING:
    from mazesolver.maze.blockage import Blockage

ALGORITHMS = (*shared.ALGORITHMS, "jps")
HEURISTICS = (*METRICS, "zero", "exact", "landmarks")


class Prepared:
    """What the searches of one grid share. Each part is made when first needed."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.pool = WorkspacePool(grid.size)
        self._steps: dict[tuple[str, bool], GridMoves] = {}
        self._landmarks: dict[bool, Landmarks] = {}
        self._last_exact: tuple[list[int], bool, Exact] | None = None

    def steps(self, diagonal: bool, order: str = "URDL", backward: bool = False) -> GridMoves:
        if self.grid.has_terrain:
            return TerrainMoves(self.grid, order, diagonal, backward)
        if (order, diagonal) not in self._steps:
            self._steps[order, diagonal] = GridMoves(self.grid, order, diagonal)
        return self._steps[order, diagonal]

    def landmarks(self, diagonal: bool) -> Landmarks:
        if diagonal not in self._landmarks:
            backward = self.steps(diagonal, backward=True) if self.grid.has_terrain else None
            self._landmarks[diagonal] = Landmarks(self.steps(diagonal), backward)
        return self._landmarks[diagonal]

    def exact(self, goals: list[int], diagonal: bool) -> Exact:
        last = self._last_exact
        if last is None or last[:2] != (goals, diagonal):
            last = goals, diagonal, Exact(self.steps(diagonal, backward=True), goals)
            self._last_exact = last
        return last[2]


class MazeRoute(Route):
    def __init__(self, grid: Grid, nodes: Nodes, cost: float) -> None:
        super().__init__(nodes, cost)
        self._grid = grid

    def states(self, first: int, end: int) -> list[Any]:
        return spelling.cells_of(self._grid, self.nodes[first:end])

    def as_json(self, first: int, end: int) -> str:
        return spelling.cells_as_json(self._grid, self.nodes[first:end])

    def moves(self) -> str:
        return spelling.moves_of(self._grid, self.nodes)


class MazePlan(Plan):
    def __init__(self, prepared: Prepared, start: int, goals: list[int], options: Options) -> None:
        options.check(ALGORITHMS, HEURISTICS)
        self.prepared = prepared
        self.grid = grid = prepared.grid
        self.pool = prepared.pool
        self.start, self.goals, self.options = start, goals, options
        self.diagonal = diagonal = bool(options.diagonal)
        self.algorithm = options.algorithm or "astar"
        self.equal_costs = not (diagonal or grid.has_terrain)

        order = options.directions()
        if self.algorithm != "jps":
            self.space = prepared.steps(diagonal, order)
        elif grid.has_terrain:
            raise InputError("jps needs every cell to cost the same; on terrain, use astar")
        else:
            self.space = Jumps(grid, goals, diagonal)

        natural = "octile" if diagonal else "manhattan"
        self.heuristic_name = name = options.heuristic_for(self.algorithm) or natural
        self.admissible = self.consistent = not (diagonal and name == "manhattan")
        if name in METRICS:
            self.heuristic = distance_to(grid, goals, name)
        elif name == "exact":
            self.heuristic = prepared.exact(goals, diagonal)
        elif name == "landmarks":
            plain = distance_to(grid, goals, natural)
            self.heuristic = LandmarkHeuristic(prepared.landmarks(diagonal), start, goals, plain)
        else:
            self.heuristic = Heuristic()

    @cached_property
    def blockage(self) -> "Blockage":
        """Only for a maze that has no path."""
        from mazesolver.maze.blockage import Blockage

        self.pool.release()
        return Blockage(self.grid, self.start, self.goals)

    def backward_space(self) -> Space:
        return self.prepared.steps(self.diagonal, self.options.directions(), backward=True)

    def neighbours(self, node: int, parent: int, backward: bool) -> list[int]:
        if self.algorithm != "jps":
            return super().neighbours(node, parent, backward)
        # Jumps remember recent runs, so asking the search's own could change its course.
        jumps = Jumps(self.grid, self.goals, self.diagonal)
        return [neighbour for neighbour, _ in jumps.successors(node, parent)]

    def route(self, nodes: Nodes) -> Route:
        cost = float(len(nodes) - 1) if self.equal_costs else walking_cost(self.grid, nodes)
        return MazeRoute(self.grid, nodes, cost)

    def state(self, node: int) -> tuple[int, int]:
        return self.grid.cell(node)

    def label(self, node: int) -> str:
        return "({},{})".format(*self.grid.cell(node))
