"""A maze as the search sees it, for one start and its goals."""

from functools import cached_property

from mazesolver.errors import InputError, option
from mazesolver.maze.blockage import Blockage
from mazesolver.maze.jumps import Jumps
from mazesolver.maze.movement import Movement
from mazesolver.maze.moves import walking_cost
from mazesolver.maze.prepared import Prepared
from mazesolver.maze.route import MazeRoute
from mazesolver.notation import directions
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.search.course import Course, TrueCosts
from mazesolver.search.options import Options
from mazesolver.search.route import Nodes, Route
from mazesolver.search.rules import Rules
from mazesolver.search.space import NO_NODE, Space

MOST_AUDITED = 100_000  # cells

# Jump point search is A* with longer moves.
JPS = ALGORITHMS["astar"]._replace(
    name="jps", other_names=(), label="JPS", follows_textbook_rules=False
)


class MazeCourse(Course):
    def __init__(
        self,
        prepared: Prepared,
        start: int,
        goals: list[int],
        movement: Movement,
        rules: Rules,
        options: Options,
    ) -> None:
        self.prepared, self.movement = prepared, movement
        self.grid = grid = prepared.grid
        self.jumps = jumps = rules.algorithm is JPS
        self._order = directions(options.order)
        # Pruning leaves out moves that no search for the cheapest way would keep. But a trace shows
        # every neighbour, and the other rules for repeats can keep a dearer way.
        self._prunes = not options.traced and rules.repeats in ("reopen", "skip")
        # On a map with water, a goal may lie where this start's moves do not go.
        within_reach = [goal for goal in goals if grid.cells[goal]]
        goals = within_reach or goals
        is_level = grid.cheapest == grid.dearest
        super().__init__(
            space=jump_space(prepared, goals, movement) if jumps else self.plain_space(),
            start=start,
            goals=goals,
            pool=prepared.pool,
            equal_costs=is_level and (not movement.diagonal or movement.diagonal_cost == 1),
            hopeless=start == NO_NODE or not within_reach,
        )

    def plain_space(self) -> Space:
        return self.prepared.moves(self.movement, self._order, prunes=self._prunes)

    def backward_space(self) -> Space:
        return self.prepared.moves(self.movement, self._order, prunes=self._prunes, backward=True)

    def true_costs(self) -> TrueCosts | None:
        if self.grid.rows * self.grid.columns > MOST_AUDITED:
            return None
        exact = self.prepared.exact(self.goals, self.movement)
        return TrueCosts(to_goal=exact, nodes=self.grid.size)

    def route(self, nodes: Nodes) -> Route:
        if self.equal_costs and not self.grid.has_terrain:
            return MazeRoute(self.prepared.outline, nodes, float(len(nodes) - 1))
        cost = walking_cost(self.grid, nodes, self.movement.diagonal_cost)
        return MazeRoute(self.prepared.outline, nodes, cost)

    @cached_property
    def blockage(self) -> Blockage:
        """Why there is no path, if there is none."""
        squeezes = self.movement.corners == "always"
        return Blockage(self.grid, self.start, self.goals, squeezes)


def jump_space(prepared: Prepared, goals: list[int], movement: Movement) -> Jumps:
    """A new one each time, since it has a table of its own."""
    grid = prepared.grid
    if grid.cheapest != grid.dearest:
        raise InputError("jps needs every cell to cost the same; on terrain, use astar")
    if movement.corners != "never":
        raise InputError(f"jps cuts no corners; with {option('corners')}, use astar")
    if movement.diagonal_cost in (1, 2):
        raise InputError("jps needs a diagonal to cost more than 1 and less than 2; use astar")
    return Jumps(
        grid=grid,
        exits=prepared.exits(0),
        boards=prepared.bitboards,
        corridors=prepared.corridors,
        goals=goals,
        diagonal=movement.diagonal,
        diagonal_cost=movement.rounded_cost,
    )
