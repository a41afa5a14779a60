"""The sliding puzzle as users of the library see it."""

from collections.abc import Sequence
from random import Random

from mazesolver.errors import InputError
from mazesolver.numerals import whole_number
from mazesolver.puzzle.board import NAMED_GOALS, Board, check_shape, default_goal, named_goal
from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.puzzle.plan import Boards
from mazesolver.puzzle.reading.boards import read_board
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan
from mazesolver.text import LineRange

type Written = str | bytes | Sequence[int] | Sequence[Sequence[int]]


class Puzzle:
    """A board and the board to reach. It never changes. Use `parse` or `shuffled`."""

    def __init__(
        self, board: Board, goal: Written | None = None, read_as: Sequence[str] = ()
    ) -> None:
        if not isinstance(board, Board):
            raise InputError("make a puzzle with Puzzle.parse or Puzzle.shuffled")
        self.board = board
        self.goal = _read_goal(goal, board)
        self.goal_was_given = goal is not None
        self.read_as = tuple(read_as)

    @staticmethod
    def parse(
        board: Written,
        goal: Written | None = None,
        *,
        lines: LineRange | None = None,
        encoding: str | None = None,
    ) -> Puzzle:
        """Read a board such as `2 8 3/1 6 4/7 0 5` or `283164705`.

        The goal is another board, `spiral` or `ordered`. By default it is `ordered`, or for
        a 3 x 3 board whichever of the two it can reach.

        >>> print(Puzzle.parse("283164705").goal)
        1 2 3/8 0 4/7 6 5
        """
        found, notes = read_board(board, lines=lines, encoding=encoding)
        return Puzzle(found, goal, notes)

    @staticmethod
    def shuffled(
        rows: int = 3, columns: int = 3, *, goal: Written | None = None, seed: int | None = None
    ) -> Puzzle:
        """A board drawn evenly from those that can reach the goal, the goal itself apart."""
        rows, columns = whole_number("rows", rows), whole_number("columns", columns)
        check_shape(rows, columns)
        target = board = _read_goal(goal, named_goal("spiral", rows, columns))
        rng = Random(None if seed is None else int(seed))
        tiles = list(target.tiles)
        while board == target or not board.can_reach(target):
            rng.shuffle(tiles)
            board = target._replace(tiles=tuple(tiles))
        return Puzzle(board, None if goal is None else target.tiles)

    @property
    def solvable(self) -> bool:
        return self.board.can_reach(self.goal)

    def __repr__(self) -> str:
        return f"Puzzle.parse({str(self.board)!r}, goal={str(self.goal)!r})"

    def plan(self, start: object, goal: object, options: Options) -> Plan[PuzzleCourse]:
        board = self.board if start is None else read_board(start, self.board)[0]
        if goal is None and self.goal_was_given:
            goal = self.goal
        return Boards(board, _read_goal(goal, board)).plan(None, None, options)


def _read_goal(written: object, board: Board) -> Board:
    if written is None:
        return default_goal(board)
    if isinstance(written, str) and written in NAMED_GOALS:
        return named_goal(written, board.rows, board.columns)
    try:
        goal = written if isinstance(written, Board) else read_board(written, board)[0]
    except InputError as error:
        raise InputError(f"the goal must be spiral, ordered or a board: {error}") from None
    if goal.shape != board.shape:
        raise InputError(
            f"the board is {board.rows} x {board.columns} but the goal is"
            f" {goal.rows} x {goal.columns}; make them the same shape"
        )
    return goal
