"""A sliding puzzle in the player: the boards as they are expanded, then the tiles sliding."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.align import Align
from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.puzzle.board import BLANK
from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.puzzle.puzzle import Puzzle
from mazesolver.search.job import Job
from mazesolver.view import terminal
from mazesolver.view.drawing import Drawing
from mazesolver.view.keyboard import Mouse
from mazesolver.view.layout import Block, Runs, as_text, beside, block, centred, rendered
from mazesolver.view.picture import Picture, Shot
from mazesolver.view.puzzle import report
from mazesolver.view.puzzle.figure import boards_figure
from mazesolver.view.puzzle.tiles import Slide, tile_size, tiles
from mazesolver.view.styles import FAINT, NOTICE, STRONG
from mazesolver.view.timeline import Timeline
from mazesolver.view.tree.figure import tree_figure

_SIDE = 20  # columns for the goal and the moves
_LARGEST_TREE = 80  # boards in a figure
_GROUP = 5  # moves that are written together


class Shown(NamedTuple):
    node: int
    depth: int
    sliding_to: int | None = None


class PuzzlePicture(Picture[Timeline[PuzzleCourse]]):
    smooth = True

    def __init__(self, puzzle: Puzzle, job: Job[PuzzleCourse]) -> None:
        super().__init__(Timeline(job))
        self._puzzle, self._course = puzzle, job.plan.course
        self._board_of = job.plan.course.names.board

    def face(self, node: int) -> list[str]:
        board = self._board_of(node)
        return [line.plain for line in as_text(report.small_board(board, board))]

    def merit(self, width: int, height: int) -> float:
        return tile_size(self._course.board, width, height)[1]

    def narrowest(self) -> int:
        return 40

    def legend(self) -> Text:
        return Text()

    def point(self, mouse: Mouse) -> None:
        """The board always fits, so there is nothing to zoom."""

    def report(self, name: str) -> Iterable[Text]:
        return report.report(self.timeline.job, self._puzzle)

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        course, route = self._course, self.timeline.route
        if route is None or not step:
            return report.small_board(course.board, course.goal)
        return [line for row in report.solution(course, route, width) for line in row]

    def figure(self, step: int | None, *, small: bool) -> Drawing:
        """The search tree if it is small; otherwise the boards of the solution."""
        route, course, trace = self.timeline.route, self._course, self.timeline.job.trace
        if step is not None and trace and 0 < len(trace.nodes) <= _LARGEST_TREE:
            return tree_figure(self.timeline, self.face, step)
        if step is None or route is None:
            return boards_figure([(course.board, "start"), (course.goal, "goal")])
        if small:
            board = self._board_of(self._shown(step).node)
            return boards_figure([(board, ""), (course.goal, "goal")])
        captions = report.move_captions(route)
        return boards_figure(
            [(self._board_of(route.node(at)), text) for at, text in enumerate(captions)]
        )

    def draw(self, shot: Shot) -> Block:
        shown, shape = self._shown(shot.step), self._course.board
        side = _SIDE if shot.width >= 60 else 3 * shape.columns + 3
        if shot.width - side < 8 * shape.columns:
            side = 0
        slide = None
        if shown.sliding_to is not None:
            cell = self._board_of(shown.sliding_to).tiles.index(BLANK)
            slide = Slide(cell=cell, progress=shot.position - shot.step)
        lines = tiles(
            self._board_of(shown.node),
            goal=self._course.goal,
            slide=slide,
            size=tile_size(shape, shot.width - side, shot.height),
            painted=terminal.palette() != "glyphs",
        )
        board = centred(block(lines), shot.width - side, shot.height)
        if not side:
            return board
        notes = Align.left(self._notes(shown, shot.step, side), vertical="middle")
        return beside(board, rendered(notes, side, shot.height))

    def _shown(self, step: int) -> Shown:
        timeline, route, walked = self.timeline, self.timeline.route, self.timeline.walked(step)
        if route and (walked or timeline.steps is None):
            following = None if timeline.is_over(step) else route.node(walked + 1)
            return Shown(node=route.node(walked), depth=walked, sliding_to=following)
        if timeline.steps and timeline.searched(step):
            taken = timeline.steps.taken(timeline.searched(step))
            return Shown(node=taken.node, depth=taken.depth)
        return Shown(node=self._course.start, depth=0)

    def _notes(self, shown: Shown, step: int, width: int) -> Text:
        timeline, goal = self.timeline, self._course.goal
        h, walked = timeline.estimate(shown.node), timeline.walked(step)
        lines = [Text.assemble(("Goal", STRONG)), *as_text(report.small_board(goal, goal)), Text()]
        lines.append(Text(f"g {shown.depth}" + ("" if h is None else f"  h {figure(h)}")))
        if timeline.route and (walked or timeline.steps is None):
            moves = _moves_so_far(timeline.route.moves() or "", walked, width)
            lines += [Text(), Text.assemble(("Blank moves", STRONG)), moves]
        return Text("\n").join(lines)


def _moves_so_far(moves: str, walked: int, width: int) -> Text:
    """About three lines of them, with those that have been made picked out."""
    first, line = max(0, walked - 2 * width) // _GROUP * _GROUP, Text()
    for at, move in enumerate(moves[first : first + 3 * width], first):
        line.append(move, f"bold {NOTICE}" if at < walked else FAINT)
        if (at + 1) % _GROUP == 0:
            line.append(" ")
    return line
