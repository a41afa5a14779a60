"""`mazesolver puzzle`"""

import os
import re
from dataclasses import asdict, dataclass
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.inputs import only
from mazesolver.cli.solving import solve_and_show
from mazesolver.errors import InputError
from mazesolver.files import STANDARD_INPUT, naming, read_bytes
from mazesolver.puzzle.board import NAMED_GOALS
from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.puzzle.heuristics import HEURISTICS
from mazesolver.puzzle.puzzle import Puzzle
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.view.subject import Subject


@dataclass
class PuzzleSearching:
    algorithm: Annotated[
        str | None, opt.algorithm_option(ALGORITHMS, "astar; past 10 cells, idastar")
    ] = None
    heuristic: Annotated[
        str | None,
        opt.heuristic_option(
            HEURISTICS, "misplaced+3*manhattan", "manhattan; past 10 cells, patterns"
        ),
    ] = None


@dataclass
class PuzzleInput:
    shuffle: Annotated[
        bool, opt.option(opt.INPUT, None, "Solve a random solvable board.", "--shuffle")
    ] = False
    size: Annotated[
        str | None, opt.option(opt.INPUT, "ROWSxCOLS", "For --shuffle. Default: 3x3.")
    ] = None
    seed: Annotated[int | None, opt.option(opt.INPUT, "N", "For --shuffle.")] = None

    def open(
        self, board: str, goals: list[str] | None, reading: opt.Reading
    ) -> Subject[PuzzleCourse]:
        from mazesolver.view.puzzle.subject import PuzzleSubject  # `compare` may never need it

        goal = only("--goal", goals)
        if goal is not None and goal not in NAMED_GOALS and _is_file(goal):
            with naming(goal):
                goal = str(Puzzle.parse(read_bytes(goal)).board)
        puzzle = self._shuffled(board, goal) if self.shuffle else self._read(board, goal, reading)
        return PuzzleSubject(puzzle, name=f"{len(puzzle.board.tiles) - 1}-puzzle", sources=[board])

    def _read(self, board: str, goal: str | None, reading: opt.Reading) -> Puzzle:
        if self.size is not None or self.seed is not None:
            raise InputError("--size and --seed go with --shuffle")
        if not board:
            raise InputError('give a board, such as "2 8 3/1 6 4/7 0 5", or use --shuffle')
        if not _is_file(board):
            return Puzzle.parse(board, goal, **asdict(reading))
        with naming(board):
            found = Puzzle.parse(read_bytes(board), **asdict(reading))
        return Puzzle(found.board, goal, found.read_as)

    def _shuffled(self, board: str, goal: str | None) -> Puzzle:
        if board and (self.size is not None or not re.fullmatch(r"\d(x\d)?", board)):
            raise InputError("--shuffle makes its own board; give only its --size, such as 4x4")
        if self.size or board:
            rows, columns = opt.size(self.size or board, "--size")
        elif goal is None or goal in NAMED_GOALS:
            rows, columns = 3, 3
        else:
            rows, columns = Puzzle.parse(goal).board.shape
        return Puzzle.shuffled(rows, columns, goal=goal, seed=self.seed)


@opt.with_groups
def puzzle(
    showing: opt.Showing,
    teaching: opt.Teaching,
    searching: PuzzleSearching,
    tuning: opt.Tuning,
    given: PuzzleInput,
    reading: opt.Reading,
    board: Annotated[
        list[str] | None,
        typer.Argument(
            description='Such as 283164705 or "2 8 3/1 6 4/7 0 5"; a file; or - for standard input.'
        ),
    ] = None,
    goal: Annotated[
        list[str] | None,
        opt.option(
            opt.INPUT,
            "BOARD",
            "A board, spiral or ordered. Default: ordered; for 3x3, whichever it can reach.",
        ),
    ] = None,
) -> int:
    """Solve a sliding puzzle, from 2x2 to 5x5; 0 or _ is the blank."""
    options = tuning.options(algorithm=searching.algorithm, heuristic=searching.heuristic)
    subject = given.open(" ".join(board or []), goal, reading)
    return solve_and_show(subject, options, showing, teaching)


def _is_file(argument: str) -> bool:
    """Whether it is meant as the name of one."""
    wordy = re.search(r"[^\W\d_]{2}", argument) and not re.search(r"\d[ ,]\d", argument)
    return argument == STANDARD_INPUT or os.path.isfile(argument) or bool(wordy)
