"""Why a maze has no path, and the least that would give it one."""

from typing import NamedTuple

from mazesolver.maze.grid import Cell, Grid
from mazesolver.maze.metrics import Metric, distance_to
from mazesolver.maze.through_walls import ThroughWalls, nearest_of, walls_among
from mazesolver.search.best_first import BestFirst
from mazesolver.search.flood import SLICE
from mazesolver.search.goals import goals_of
from mazesolver.search.route import Nodes
from mazesolver.search.space import Heuristic
from mazesolver.search.strategy import OLDEST, Strategy
from mazesolver.search.workspace import Workspace


class Findings(NamedTuple):
    reached: Nodes
    nearest: int
    walls: Nodes


class Blockage:
    """It takes a search of its own, which waits until something is asked."""

    def __init__(self, grid: Grid, start: int, goals: list[int], squeezes: bool) -> None:
        self._question = grid, start, goals, squeezes
        self._search: BestFirst | None = None
        self.findings: Findings | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Blockage, self._question

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Blockage) and self.walls_to_remove == other.walls_to_remove

    def __hash__(self) -> int:
        return self._question[1]

    @property
    def nearest(self) -> Cell:
        return self._question[0].cell(self.finish().nearest)

    @property
    def walls_to_remove(self) -> list[Cell]:
        return [self._question[0].cell(int(node)) for node in self.finish().walls]

    def finish(self) -> Findings:
        while self.findings is None:
            self.advance()
        return self.findings

    def advance(self, budget: int = SLICE) -> None:
        grid, start, goals, squeezes = self._question
        search = self._search
        if search is None:
            space, workspace = ThroughWalls(grid, squeezes), Workspace()
            search = BestFirst(
                space, Heuristic(), goals_of(goals), Strategy(ties=OLDEST), workspace
            )
            search.begin([start], 1.0)
            self._search = search
        search.advance(budget)
        if search.finished:
            # What costs nothing was all closed before the first wall was crossed.
            reached = search.table.within(0.0)
            nearest = nearest_of(
                reached, distance_to(grid, goals, Metric(cheapest=1.0, diagonal=2.0))
            )
            walls = walls_among(grid, search.path())
            self.findings = Findings(reached=reached, nearest=nearest, walls=walls)
            self._search = None
