"""A sliding puzzle in the player: the boards as they are expanded, then the tiles sliding."""

from collections.abc import Iterable

from rich.align import Align
from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.puzzle.board import BLANK
from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.view import terminal
from mazesolver.view.drawing import Drawing
from mazesolver.view.layout import Block, Runs, as_text, beside, block, centred, rendered
from mazesolver.view.puzzle import report
from mazesolver.view.puzzle.figure import boards_figure
from mazesolver.view.puzzle.tiles import tile_size, tiles
from mazesolver.view.scene import Scene
from mazesolver.view.styles import FAINT, NOTICE, STRONG
from mazesolver.view.timeline import Timeline

_SIDE = 20  # columns for the goal and the moves
_LARGEST_TREE = 80  # boards in a figure


class PuzzleScene(Scene):
    timeline: Timeline[PuzzleCourse]
    smooth = True

    def face(self, node: int) -> list[str]:
        board = self.timeline.plan.course.names.board(node)
        return [line.plain for line in as_text(report.small_board(board, board))]

    def merit(self, width: int, height: int) -> float:
        return tile_size(self.timeline.plan.course.board, width, height)[1]

    def narrowest_picture(self) -> int:
        return 40

    def legend(self) -> Text:
        return super().legend() if self.shows_tree else Text()

    def node_at(self, x: int, y: int) -> int | None:
        return super().node_at(x, y) if self.shows_tree else None

    def report(self) -> Iterable[Text]:
        return report.report(self.timeline.job, self.problem)

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        plan, route = self.timeline.plan, self.timeline.route
        if route is None or not step:
            return report.small_board(plan.course.board, plan.course.goal)
        return [line for row in report.solution(plan, route, width) for line in row]

    def figure(self, step: int | None, small: bool = False) -> Drawing:
        """The search tree if it is small; otherwise the boards of the solution."""
        timeline, plan, trace = self.timeline, self.timeline.plan, self.timeline.job.trace
        if step is not None and trace and 0 < len(trace.nodes) <= _LARGEST_TREE:
            return super().figure(step)
        if step is None or timeline.route is None:
            return boards_figure([(plan.course.board, "start"), (plan.course.goal, "goal")])
        if small:
            return boards_figure(
                [(plan.course.names.board(self._shown(step)[0]), ""), (plan.course.goal, "goal")]
            )
        moves = [
            "start",
            *(f"{at} {move}" for at, move in enumerate(timeline.route.moves() or "", 1)),
        ]
        nodes = map(int, timeline.route.nodes)
        return boards_figure(
            [(plan.course.names.board(node), move) for node, move in zip(nodes, moves, strict=True)]
        )

    def picture(self, position: float, width: int, height: int) -> Block:
        plan, step = self.timeline.plan, int(position)
        node, following, depth = self._shown(step)
        side = _SIDE if width >= 60 else 3 * plan.course.board.columns + 3
        side = side if width - side >= 8 * plan.course.board.columns else 0
        moving = (
            None if following is None else plan.course.names.board(following).tiles.index(BLANK)
        )
        size, painted = (
            tile_size(plan.course.board, width - side, height),
            terminal.palette() != "glyphs",
        )
        lines = tiles(
            plan.course.names.board(node), plan.course.goal, moving, position - step, size, painted
        )
        board = centred(block(lines), width - side, height)
        if not side:
            return board
        notes = Align.left(self._notes(node, depth, step, side), vertical="middle")
        return beside(board, rendered(notes, side, height))

    def _shown(self, step: int) -> tuple[int, int | None, int]:
        """The board at a step, the one that it is sliding to, and its depth."""
        timeline, route = self.timeline, self.timeline.route
        if route and (timeline.walked(step) or timeline.steps is None):
            depth = timeline.walked(step)
            return (
                route.node(depth),
                None if timeline.is_over(step) else route.node(depth + 1),
                depth,
            )
        if timeline.steps and timeline.searched(step):
            taken = timeline.steps.taken(timeline.searched(step))
            return taken.node, None, taken.depth
        return timeline.plan.course.start, None, 0

    def _notes(self, node: int, depth: int, step: int, width: int) -> Text:
        timeline, goal = self.timeline, self.timeline.plan.course.goal
        h, walked = timeline.estimate(node), timeline.walked(step)
        lines = [Text.assemble(("Goal", STRONG)), *as_text(report.small_board(goal, goal)), Text()]
        lines.append(Text(f"g {depth}" + ("" if h is None else f"  h {figure(h)}")))
        if timeline.route and (walked or timeline.steps is None):
            first = max(0, walked - 2 * width) // 5 * 5
            moves = [
                (move + " " * (at % 5 == 4), f"bold {NOTICE}" if at < walked else FAINT)
                for at, move in enumerate(
                    (timeline.route.moves() or "")[first : first + 3 * width], first
                )
            ]
            lines += [Text(), Text.assemble(("Blank moves", STRONG)), Text.assemble(*moves)]
        return Text("\n").join(lines)
