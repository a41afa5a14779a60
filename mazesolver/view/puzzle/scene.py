"""A sliding puzzle in the player: the boards as they are expanded, then the tiles sliding."""

from mazesolver.puzzle.board import BLANK
from mazesolver.puzzle.plan import PuzzlePlan
from mazesolver.search.job import Job
from mazesolver.view.puzzle.report import small_board
from mazesolver.view.scene import Key, Scene, Timeline
from mazesolver.view.surface import Surface
from mazesolver.view.text import FAINT, NOTICE, PLAIN, STRONG, Line, beside, box, centre, wrap

_HOME, _AWAY, _MOVING = "#1f9e5a", "#3a63d8", "#e0a010"
_SLIDING_SHARE = 0.7  # of a step; the tile rests for the remainder
_SIDE = 20  # columns for the goal and the moves


class PuzzleScene(Scene):
    keys = (Key("e", "explain", "the open list, and each step in words"),)
    smooth = True

    def __init__(self, job: Job, plan: PuzzlePlan, painted: bool, explaining: bool) -> None:
        self.timeline, self.plan, self._painted = Timeline(job), plan, painted
        name = f"{len(plan.board.tiles) - 1}-puzzle"
        super().__init__(name, [self.timeline], explaining)

    def status(self, step: int) -> Line:
        return self.timeline.status(step, "move")

    def picture(self, position: float, width: int, height: int) -> list[Line]:
        step, timeline = int(position), self.timeline
        route = timeline.job.result and timeline.job.result.route
        node, following, depth = self.plan.start, None, 0
        if route and (timeline.walked(step) or timeline.steps is None):
            depth = timeline.walked(step)
            node = int(route.nodes[depth])
            following = None if timeline.is_over(step) else int(route.nodes[depth + 1])
        elif timeline.steps and step:
            taken = timeline.steps.taken(timeline.searched(step))
            node, depth = taken.node, int(taken.g)

        side = min(_SIDE, 3 * self.plan.board.columns + 3) if width < 60 else _SIDE
        if width - side < 4 * self.plan.board.columns:
            return self._tiles(node, following, position - step, width, height)
        tiles = self._tiles(node, following, position - step, width - side, height)
        notes = self._notes(node, depth, timeline.walked(step), side)
        above: list[Line] = [[]] * max(0, (height - self.plan.board.rows - 9) // 2)
        return beside([tiles, box(above + notes, side, height)], 0)

    def _notes(self, node: int, depth: int, walked: int, width: int) -> list[Line]:
        h = self.plan.heuristic.estimate(node)
        lines: list[Line] = [[("Goal", STRONG)], *small_board(self.plan.goal, self.plan.goal), []]
        lines += [[(f"g {depth}  h {h:g}", PLAIN)], []]
        result = self.timeline.job.result
        if result and result.moves and (walked or self.timeline.steps is None):
            first = max(0, walked - 2 * width) // 5 * 5
            moves: Line = [
                (" " * (at % 5 == 0) + move, f"bold {NOTICE}" if at < walked else FAINT)
                for at, move in enumerate(result.moves[first : first + 4 * width], first)
            ]
            groups = max((width + 1) // 6, 1)
            lines += [[("Blank moves", STRONG)], *wrap(moves, 6 * groups - 2)]
        return lines

    def _tiles(
        self, node: int, following: int | None, progress: float, width: int, height: int
    ) -> list[Line]:
        board = self.plan.board_of(node)
        high = max(1, min((height - 1) // board.rows, width // (2 * board.columns), 6))
        wide = max(2 * high, min(4, width // board.columns))
        surface = Surface(wide * board.columns, high * board.rows)
        moving = None if following is None else self.plan.board_of(following).tiles.index(BLANK)
        share = max(0.0, (progress - 1) / _SLIDING_SHARE + 1)
        share = share * share * (3 - 2 * share)  # ease in and out
        for cell, tile in enumerate(board.tiles):
            if tile != BLANK:
                to = board.tiles.index(BLANK) if cell == moving else cell
                (row, column), (to_row, to_column) = (
                    divmod(at, board.columns) for at in (cell, to)
                )
                x = round(wide * (column + (to_column - column) * share))
                y = round(2 * high * (row + (to_row - row) * share))
                colour = _HOME if self.plan.goal.tiles[cell] == tile else _AWAY
                colour = _MOVING if cell == moving and share else colour
                self._tile(surface, (x, y, wide, high), str(tile), colour)
        return centre(surface.lines(), width, height)

    def _tile(
        self, surface: Surface, place: tuple[int, int, int, int], name: str, colour: str
    ) -> None:
        """`place` is x, y in half lines, and the width and height that a tile has to itself."""
        x, y, wide, high = place
        if self._painted and high > 1:
            bottom = y + 2 * high - 1
            for line in range(y // 2, (bottom + 1) // 2):
                glyph = " ▄▀█"[2 * (2 * line >= y) + (2 * line + 1 < bottom)]
                surface.write(
                    x, line, glyph * (wide - 1), f"{colour} on {colour}" if glyph == "█" else colour
                )
            label = name.center(wide - 1)
            surface.write(
                x, (y + high - 1 + (high == 2 and y % 2)) // 2, label, f"bold #ffffff on {colour}"
            )
        elif high >= 3:
            inner = wide - 2
            rows = ["╭" + "─" * inner + "╮", *["│" + " " * inner + "│"] * (high - 2)]
            for at, text in enumerate([*rows, "╰" + "─" * inner + "╯"]):
                surface.write(x, y // 2 + at, text, colour)
            surface.write(x + 1, y // 2 + (high - 1) // 2, name.center(inner), STRONG)
        else:
            surface.write(x, y // 2, name.rjust(min(wide, 3) - 1), f"bold {colour}")
