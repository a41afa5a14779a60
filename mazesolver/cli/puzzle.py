"""`mazesolver puzzle`"""

import os
import re
from time import perf_counter
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.presenting import Mode, steps_of
from mazesolver.cli.status import OF_RESULT
from mazesolver.errors import InputError
from mazesolver.formats.boards import read_board
from mazesolver.formats.source import STANDARD_INPUT, naming, read_bytes
from mazesolver.puzzle.board import NAMED_GOALS
from mazesolver.puzzle.puzzle import Puzzle
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.view import terminal
from mazesolver.view.meter import Meter, finish
from mazesolver.view.puzzle import report
from mazesolver.view.summary import summary


def puzzle(
    board: Annotated[
        list[str] | None,
        typer.Argument(
            help='Such as 283164705 or "2 8 3/1 6 4/7 0 5"; a file; or - for standard input.'
        ),
    ] = None,
    goal: Annotated[
        str | None,
        opt.option(opt.INPUT, "BOARD", "A board, spiral (default for 3x3) or ordered (otherwise)."),
    ] = None,
    shuffle: Annotated[
        bool, opt.option(opt.INPUT, None, "Solve a random solvable board.", "--shuffle")
    ] = False,
    size: Annotated[
        str | None, opt.option(opt.INPUT, "ROWSxCOLS", "For --shuffle. Default: 3x3.")
    ] = None,
    seed: Annotated[int | None, opt.option(opt.INPUT, "N", "For --shuffle.")] = None,
    speed: opt.Speed = None,
    paused: opt.Paused = False,
    explain: opt.Explain = False,
    tree: Annotated[
        bool, opt.option(opt.OUTPUT, None, "Print the expanded boards by generation.", "--tree")
    ] = False,
    final: opt.Final = False,
    json: opt.Json = False,
    algorithm: Annotated[
        str | None,
        opt.option(
            opt.SEARCH,
            "NAME",
            "astar, idastar (default past 10 cells), dijkstra, bfs, dfs, greedy or bidirectional.",
        ),
    ] = None,
    heuristic: Annotated[
        str | None,
        opt.option(
            opt.SEARCH,
            "NAME",
            "manhattan, patterns (default past 10 cells), misplaced, linear-conflict, w3d or zero.",
        ),
    ] = None,
    weight: opt.Weight = 1.0,
    max_expansions: opt.MaxExpansions = None,
    ties: opt.Ties = "newest",
    order: opt.Order = None,
) -> int:
    """Solve a sliding puzzle, from 2x2 to 5x5; 0 or _ is the blank."""
    mode = Mode.of(final or tree, json, explain, speed, paused)
    problem = _problem(" ".join(board or []), goal, shuffle, size, seed)
    options = Options(
        algorithm, heuristic, False, weight, max_expansions, ties, order, explain or tree
    )
    began = perf_counter()
    with Meter() as meter:
        building = options._replace(
            progress=lambda done: meter.update("Building tables, once", done)
        )
        plan = problem.plan(None, None, building)
    job = Job(plan, began)
    if mode.animated and not plan.hopeless:
        from mazesolver.view.puzzle.scene import PuzzleScene

        mode.play(PuzzleScene(job, plan, terminal.can_paint(), explain))
    result = finish(job)

    if json:
        fields = {"moves": result.moves, "start": plan.board.tiles, "goal": plan.goal.tiles}
        mode.print_json(job, fields)
        return OF_RESULT[result.status]
    mode.print_steps(job)
    width = terminal.printing_width()
    if tree:
        terminal.show(report.tree(plan, steps_of(job), result.route, width))
    elif result.route is not None:
        terminal.show(report.solution(plan, result.route, width))
    words = report.words(plan, result) + summary(str(plan.board), plan, result, "move")
    terminal.show(terminal.flowed(words))
    return OF_RESULT[result.status]


def _problem(
    board: str, goal: str | None, shuffle: bool, size: str | None, seed: int | None
) -> Puzzle:
    if goal is not None and goal not in NAMED_GOALS:
        goal = _written(goal)
    if not shuffle:
        if size is not None or seed is not None:
            raise InputError("--size and --seed go with --shuffle")
        if not board:
            raise InputError('give a board, such as "2 8 3/1 6 4/7 0 5", or use --shuffle')
        return Puzzle.parse(_written(board), goal)
    if board and (size is not None or not re.fullmatch(r"\d(x\d)?", board)):
        raise InputError("--shuffle makes its own board; give only its --size, such as 4x4")
    if size or board:
        rows, columns = opt.size(size or board, "--size")
    else:
        rows, columns = (3, 3) if goal is None or goal in NAMED_GOALS else read_board(goal)[:2]
    return Puzzle.shuffled(rows, columns, goal=goal, seed=seed)


def _written(argument: str) -> str:
    """The board in the file of that name, if it is meant as one; otherwise the argument."""
    wordy = re.search(r"[^\W\d_]{2}", argument) and not re.search(r"\d[ ,]\d", argument)
    if argument == STANDARD_INPUT or os.path.isfile(argument) or wordy:
        with naming(argument):
            return str(read_board(read_bytes(argument)))
    return argument
