"""Boards in print: the goal, and each one along the solution."""

from collections.abc import Iterator

from rich.text import Text

from mazesolver.puzzle.board import BLANK, NAMED_GOALS, Board, named_goal
from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.puzzle.puzzle import Puzzle
from mazesolver.search.job import Job
from mazesolver.search.route import Route
from mazesolver.view.layout import Runs, as_text
from mazesolver.view.styles import FAINT, GOOD, NOTICE, PLAIN, STRONG
from mazesolver.view.summary import summary
from mazesolver.view.surface import Surface, runs_width
from mazesolver.view.terminal import printing_width

GAP = 3


def small_board(board: Board, goal: Board) -> list[Runs]:
    """Tiles that are home are green."""
    size = len(str(len(board.tiles) - 1))
    return [
        [
            (str(tile or "_").rjust(size + 1 if at else size), _style(tile, home))
            for at, (tile, home) in enumerate(zip(line, homes, strict=True))
        ]
        for line, homes in zip(board.lines(), goal.lines(), strict=True)
    ]


def move_captions(route: Route) -> list[str]:
    """For each board of a solution, the move that led to it."""
    return ["start", *(f"{at} {move}" for at, move in enumerate(route.moves() or "", 1))]


def goal_line(puzzle: Puzzle) -> Text:
    line = Text.assemble(("Goal: ", FAINT), str(puzzle.goal))
    if not puzzle.goal_was_given and puzzle.board.shape == (3, 3):
        name = _reachable_goal(puzzle.board)
        line.append(f" ({name}, the usual goal that this board can reach)", FAINT)
    return line


def report(job: Job[PuzzleCourse], puzzle: Puzzle) -> Iterator[Text]:
    course, route = job.plan.course, job.finish().route
    if route is not None:
        for row in solution(course, route, printing_width() or 80):
            yield from as_text(row)
    if route and (moves := route.moves()):
        yield Text.assemble(("The blank moves: ", FAINT), (moves, f"bold {NOTICE}"))
    if course.hopeless:
        yield Text("Unsolvable: the board and this goal differ in parity.")
        if name := _reachable_goal(course.board):
            yield Text(f"It can reach the {name} goal:")
            yield Text(f'mazesolver puzzle "{course.board}" --goal {name}', STRONG)
    yield from summary(str(course.board), job, puzzle.read_as)


def solution(course: PuzzleCourse, route: Route, width: int) -> Iterator[list[Runs]]:
    """Rows of boards, each under the move that led to it."""
    captions = move_captions(route)
    wide = max(runs_width(small_board(course.goal, course.goal)[0]), *map(len, captions)) + GAP
    across = max((width + GAP) // wide, 1)
    for first in range(0, len(route), across):
        surface = Surface(across * wide, course.board.rows + 2)
        for at in range(first, min(first + across, len(route))):
            x = (at - first) * wide
            surface.write(x, 0, captions[at], f"bold {NOTICE}")
            for y, line in enumerate(
                small_board(course.names.board(route.node(at)), course.goal), 1
            ):
                surface.write_runs(x, y, line)
        yield surface.lines()


def _style(tile: int, home: int) -> str:
    return FAINT if tile == BLANK else GOOD if tile == home else PLAIN


def _reachable_goal(board: Board) -> str | None:
    goals = {name: named_goal(name, board.rows, board.columns) for name in NAMED_GOALS}
    return next((name for name, goal in goals.items() if board.can_reach(goal)), None)
