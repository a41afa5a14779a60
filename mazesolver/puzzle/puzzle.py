"""The sliding puzzle as users of the library see it."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias

from mazesolver.errors import InputError
from mazesolver.puzzle.board import NAMED_GOALS, Board, check_shape, named_goal
from mazesolver.puzzle.plan import PuzzlePlan
from mazesolver.search.options import Options

Written: TypeAlias = str | bytes | Sequence[int] | Sequence[Sequence[int]]


class Puzzle:
    """A board and the board to reach. It never changes. Use `parse` or `shuffled`."""

    def __init__(self, board: Board, goal: Written | None = None) -> None:
        self.board = board
        self.goal = _read_goal(goal, board)

    @staticmethod
    def parse(board: Written, goal: Written | None = None) -> Puzzle:
        """Read a board such as `2 8 3/1 6 4/7 0 5` or `283164705`.

        The goal is another board, `spiral` (the default for 3 x 3) or `ordered`.

        >>> print(Puzzle.parse("283164705").goal)
        1 2 3/8 0 4/7 6 5
        """
        return Puzzle(_read(board, None), goal)

    @staticmethod
    def shuffled(
        rows: int = 3, columns: int = 3, *, goal: Written | None = None, seed: int | None = None
    ) -> Puzzle:
        """A board drawn evenly from those that can reach the goal, the goal itself apart."""
        check_shape(rows, columns)
        target = board = _read_goal(goal, named_goal(None, rows, columns))
        rng, tiles = Random(seed), list(target.tiles)
        while board == target or not board.can_reach(target):
            rng.shuffle(tiles)
            board = target._replace(tiles=tuple(tiles))
        return Puzzle(board, target.tiles)

    @property
    def solvable(self) -> bool:
        return self.board.can_reach(self.goal)

    def __repr__(self) -> str:
        return f"Puzzle.parse({str(self.board)!r}, goal={str(self.goal)!r})"

    def plan(self, start: Any, goal: Any, options: Options) -> PuzzlePlan:
        board = self.board if start is None else _read(start, self.board)
        target = _read_goal(str(self.goal) if goal is None else goal, board)
        return PuzzlePlan(board, target, options)


def _read(written: Written, like: Board | None) -> Board:
    from mazesolver.formats.boards import read_board  # a layer above this module

    return read_board(written if isinstance(written, str | bytes) else str(written), like)


def _read_goal(written: Written | None, board: Board) -> Board:
    if written is None or (isinstance(written, str) and written in NAMED_GOALS):
        return named_goal(written, board.rows, board.columns)
    try:
        goal = _read(written, board)
    except InputError as error:
        raise InputError(f"the goal must be spiral, ordered or a board: {error}") from None
    if goal[:2] != board[:2]:
        raise InputError(
            f"the board is {board.rows} x {board.columns} but the goal is"
            f" {goal.rows} x {goal.columns}; make them the same shape"
        )
    return goal
