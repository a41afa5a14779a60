"""What the searches of one grid share."""

from collections.abc import Mapping
from functools import cached_property

from mazesolver.maze.bitboards import Bitboards
from mazesolver.maze.canonical import canonical
from mazesolver.maze.corridors import Corridors
from mazesolver.maze.exits import Exits
from mazesolver.maze.grid import Cell, Grid
from mazesolver.maze.movement import Movement
from mazesolver.maze.moves import GridMoves
from mazesolver.maze.names import CellNames
from mazesolver.search.arrays import floats
from mazesolver.search.estimates import Exact
from mazesolver.search.landmarks import Landmarks
from mazesolver.search.workspace import WorkspacePool


class Prepared:
    """Each costly part is made when first needed."""

    def __init__(self, grid: Grid, letters: Mapping[Cell, str]) -> None:
        self.grid = grid
        self.names = CellNames(grid, letters)
        self.pool = WorkspacePool()
        self.outline = Grid(b"", grid.rows, grid.columns, floats(0))  # all that a path needs
        self._exits: dict[int, Exits] = {}
        self._moves: dict[tuple[Movement, str, bool, bool], GridMoves] = {}
        self._canonical_moves: dict[Movement, GridMoves] = {}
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
        self, movement: Movement, order: str, *, prunes: bool, backward: bool = False
    ) -> GridMoves:
        key = movement, order, prunes, backward
        if key not in self._moves:
            self._moves[key] = GridMoves(
                self.grid,
                self.exits(movement.walls_passed),
                order=order,
                diagonal_cost=movement.rounded_cost,
                prunes=prunes,
                backward=backward,
            )
        return self._moves[key]

    def flood_moves(self, movement: Movement, *, backward: bool = False) -> GridMoves:
        """The fewest moves that still give every cell its true distance."""
        if self.grid.cheapest != self.grid.dearest or not movement.has_canonical_ordering:
            return self.moves(movement, "URDL", prunes=True, backward=backward)
        if movement not in self._canonical_moves:
            self._canonical_moves[movement] = GridMoves(
                self.grid,
                self.exits(0),
                order="URDL",
                diagonal_cost=movement.rounded_cost,
                prunes=True,
                backward=False,
                ordering=canonical(movement.diagonal),
            )
        return self._canonical_moves[movement]

    def landmarks(self, movement: Movement) -> Landmarks:
        if movement not in self._landmarks:
            backward = self.flood_moves(movement, backward=True) if self.grid.has_terrain else None
            self._landmarks[movement] = Landmarks(self.flood_moves(movement), backward, self.pool)
        return self._landmarks[movement]

    def exact(self, goals: list[int], movement: Movement) -> Exact:
        last = self._last_exact
        if last is None or last[:2] != (goals, movement):
            last = goals, movement, Exact(self.flood_moves(movement, backward=True), goals)
            self._last_exact = last
        return last[2]
