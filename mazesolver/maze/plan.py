"""From a question about a maze to a plan for the search."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from mazesolver.deferred import np
from mazesolver.errors import InputError, option
from mazesolver.maze import spelling
from mazesolver.maze.bitboards import Bitboards
from mazesolver.maze.blockage import Blockage
from mazesolver.maze.canonical import canonical
from mazesolver.maze.corridors import Corridors
from mazesolver.maze.exits import DOWN, NAMES, RIGHT, Exits
from mazesolver.maze.grid import Grid
from mazesolver.maze.heuristics import METRICS, AlongAxis, Metric, distance_to
from mazesolver.maze.jumps import Jumps
from mazesolver.maze.movement import Movement
from mazesolver.maze.moves import GridMoves, walking_cost
from mazesolver.search.algorithms import FOR_MAZES
from mazesolver.search.alphabet import BY_NUMBER, Alphabet, ByName, NameKey, name_key
from mazesolver.search.arrays import floats
from mazesolver.search.estimates import Exact
from mazesolver.search.landmarks import LandmarkHeuristic, Landmarks
from mazesolver.search.notation import as_moves, with_commas
from mazesolver.search.options import Options
from mazesolver.search.plan import ZERO, Estimator, Plan
from mazesolver.search.result import Nodes, Route
from mazesolver.search.space import NO_NODE, Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

HEURISTICS = (*METRICS, "zero", "exact", "landmarks")
MOST_AUDITED = 100_000  # cells


class Prepared:
    """What the searches of one grid share. Each part is made when first needed."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.pool = WorkspacePool()
        self.outline = Grid(b"", grid.rows, grid.columns, floats(0))  # all that a path needs
        self._exits: dict[int, Exits] = {}
        self._moves: dict[tuple[object, ...], GridMoves] = {}
        self._landmarks: dict[Movement, Landmarks] = {}
        self._last_exact: tuple[list[int], Movement, Exact] | None = None

    @cached_property
    def bitboards(self) -> Bitboards:
        return Bitboards(self.grid)

    @cached_property
    def corridors(self) -> Corridors:
        return Corridors(self.exits(0))

    def exits(self, walls_passed: int) -> Exits:
        if walls_passed not in self._exits:
            self._exits[walls_passed] = Exits(self.grid, walls_passed)
        return self._exits[walls_passed]

    def moves(
        self, movement: Movement, order: str = "URDL", prunes: bool = True, backward: bool = False
    ) -> GridMoves:
        key = movement, order, prunes, backward
        if key not in self._moves:
            exits, cost = self.exits(movement.walls_passed), movement.rounded_cost
            self._moves[key] = GridMoves(self.grid, exits, order, cost, prunes, backward)
        return self._moves[key]

    def flood_moves(self, movement: Movement, backward: bool = False) -> GridMoves:
        """The fewest moves that still give every cell its true distance."""
        if self.grid.cheapest != self.grid.dearest or not movement.has_canonical_ordering:
            return self.moves(movement, backward=backward)
        if (key := (movement,)) not in self._moves:
            cost, ordering = movement.rounded_cost, canonical(movement.diagonal)
            exits = self.exits(0)
            self._moves[key] = GridMoves(self.grid, exits, "URDL", cost, True, False, ordering)
        return self._moves[key]

    def landmarks(self, movement: Movement) -> Landmarks:
        if movement not in self._landmarks:
            backward = self.flood_moves(movement, True) if self.grid.has_terrain else None
            self._landmarks[movement] = Landmarks(self.flood_moves(movement), backward, self.pool)
        return self._landmarks[movement]

    def exact(self, goals: list[int], movement: Movement) -> Exact:
        last = self._last_exact
        if last is None or last[:2] != (goals, movement):
            last = goals, movement, Exact(self.flood_moves(movement, backward=True), goals)
            self._last_exact = last
        return last[2]


class MazeRoute(Route):
    """It stays packed until it is asked for, since it can be millions long."""

    def __init__(self, grid: Grid, nodes: Nodes, cost: float) -> None:
        super().__init__(nodes, cost, [])
        self._grid = grid

    @cached_property
    def path(self) -> list[Any]:
        return spelling.cells_of(self._grid, self.nodes())

    def moves(self) -> str:
        return spelling.moves_of(self._grid, self.nodes())

    def array(self) -> np.ndarray[Any, Any]:
        return np.array(memoryview(spelling.pairs_of(self._grid, self.nodes()))).reshape(-1, 2)

    def as_json(self) -> str:
        numbers = tuple(memoryview(spelling.pairs_of(self._grid, self.nodes())))
        return ("[" + ", ".join(["[%d, %d]"] * len(self)) + "]") % numbers


class MazePlan(Plan):
    kind = "maze"
    algorithms = FOR_MAZES
    heuristics = HEURISTICS
    variables = ("dx", "dy")

    def __init__(
        self,
        prepared: Prepared,
        letters: Mapping[int, str],
        start: int,
        goals: list[int],
        options: Options,
    ) -> None:
        super().__init__(options)
        self.prepared, self.pool, self.letters = prepared, prepared.pool, letters
        self.grid = grid = prepared.grid
        # On a map with water, a goal may lie where this start's moves do not go.
        within_reach = [goal for goal in goals if grid.cells[goal]]
        self.start, self.goals, self.hopeless = start, within_reach or goals, not within_reach
        self.movement = movement = Movement.of(options)
        level = grid.cheapest == grid.dearest
        self.equal_costs = level and (not movement.diagonal or movement.diagonal_cost == 1)
        # A trace shows every neighbour, and the other rules for repeats can keep a dearer way.
        self._prunes = not options.traced and self.repeats in ("reopen", "skip")
        self.space = self.jumps() if self.algorithm.jumps else self.plain_space()
        self.choose_heuristic()

    def jumps(self) -> Jumps:
        """A new one each time, since it has a table of its own."""
        grid, movement = self.grid, self.movement
        if grid.cheapest != grid.dearest:
            raise InputError("jps needs every cell to cost the same; on terrain, use astar")
        if movement.corners != "never":
            raise InputError(f"jps cuts no corners; with {option('corners')}, use astar")
        if movement.diagonal_cost in (1, 2):
            raise InputError("jps needs a diagonal to cost more than 1 and less than 2; use astar")
        maps = self.prepared.exits(0), self.prepared.bitboards, self.prepared.corridors
        return Jumps(grid, *maps, self.goals, movement.diagonal, movement.rounded_cost)

    def plain_space(self) -> Space:
        return self.prepared.moves(self.movement, self.options.directions(), self._prunes)

    def backward_space(self) -> Space:
        return self.prepared.moves(self.movement, self.options.directions(), self._prunes, True)

    def default_heuristic(self) -> str:
        return "octile" if self.movement.diagonal else "manhattan"

    def estimator_named(self, name: str) -> Estimator:
        grid, movement = self.grid, self.movement
        whole = grid.grain == 1
        if name in METRICS:
            metric = Metric(name, movement.rounded_cost, grid.cheapest)
            # It is safe unless it takes one diagonal step to cost more than it does.
            diagonal = Metric(name, movement.rounded_cost, 1.0).distance(1, 1)
            dearest = max(movement.diagonal_cost, movement.rounded_cost)
            safe = not movement.diagonal or diagonal <= dearest
            whole = whole and name in ("manhattan", "chebyshev")
            return Estimator(name, distance_to(grid, self.goals, metric), safe, safe, whole)
        if name == "exact":
            return Estimator(name, self.prepared.exact(self.goals, movement), whole=whole)
        if name == "landmarks":
            metric = Metric(self.default_heuristic(), movement.rounded_cost, grid.cheapest)
            plain = distance_to(grid, self.goals, metric)
            landmarks = self.prepared.landmarks(movement)
            heuristic = LandmarkHeuristic(landmarks, self.start, self.goals, plain)
            return Estimator(name, heuristic, whole=whole)
        return ZERO

    def formula_terms(self, names: list[str]) -> list[list[Heuristic]]:
        shared = {n: self.estimator_named(n).heuristic for n in names if n not in self.variables}
        return [
            [shared.get(name) or AlongAxis(self.grid, goal, name == "dx") for name in names]
            for goal in self.goals[: 1 if len(shared) == len(names) else None]
        ]

    def true_costs(self) -> tuple[Heuristic, int] | None:
        if self.grid.rows * self.grid.columns > MOST_AUDITED:
            return None
        return self.prepared.exact(self.goals, self.movement), self.grid.size

    def alphabet(self) -> Alphabet:
        def key(node: int) -> NameKey:
            return name_key(0, self.letters[node]) if node in self.letters else name_key(1, node)

        return ByName(key) if self.letters else BY_NUMBER

    def route(self, nodes: Nodes) -> Route:
        if self.equal_costs and not self.grid.has_terrain:
            return MazeRoute(self.prepared.outline, nodes, float(len(nodes) - 1))
        cost = walking_cost(self.grid, nodes, self.movement.diagonal_cost)
        return MazeRoute(self.prepared.outline, nodes, cost)

    @cached_property
    def blockage(self) -> Blockage:
        return Blockage(self.grid, self.start, self.goals, self.movement.corners == "always")

    def dead_end(self) -> Blockage:
        return self.blockage

    def state(self, node: int) -> tuple[int, int]:
        return self.grid.cell(node)

    def node_of(self, state: Any) -> int:
        return int(self.grid.locate("cell", state))

    def read_nodes(self, text: str) -> list[int]:
        by_letter = {letter: node for node, letter in self.letters.items()}
        letters = re.sub(r"[\s,-]", "", with_commas(text))
        for spelled in (letters, letters.swapcase()):
            names_start = by_letter.get(spelled[:1]) == self.start or not as_moves(text)
            if spelled and set(spelled) <= by_letter.keys() and names_start:
                return [by_letter[letter] for letter in spelled]
        if moves := as_moves(text, NAMES):
            nodes, (row, column) = [self.start], self.state(self.start)
            for way in map(NAMES.index, moves):
                row, column = row + int(DOWN[way]), column + int(RIGHT[way])
                if not self.grid.contains(row, column):
                    return [*nodes, NO_NODE]
                nodes.append(self.node_of((row, column)))
            return nodes
        numbers = re.findall(r"-?[0-9]{1,18}", with_commas(text).replace(")-", ")"))
        if not numbers or len(numbers) % 2 or re.search(r"[^-0-9\s,()\[\]]", with_commas(text)):
            raise InputError("write cells such as (0,0) (0,1), or moves such as RRDD")
        pairs = zip(map(int, numbers[::2]), map(int, numbers[1::2]), strict=True)
        return [*map(self.node_of, pairs)]

    def why_no_move(self, node: int, other: int) -> str:
        if other != NO_NODE and not self.grid.cells[other]:
            return f"{self.label(other)} is a wall"
        return super().why_no_move(node, other)

    def label(self, node: int) -> str:
        return self.letters.get(node) or "({},{})".format(*self.grid.cell(node))
