"""From states to lines of text, merged into runs of one style."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.maze.cell_states import (
    CHEQUER,
    FLOOR_STATE,
    MIXED,
    NOTHING,
    STATES,
    WALL_STATE,
)
from mazesolver.view.maze.theme import CELL_LOOKS, Theme

type Line = list[tuple[str, str]]
DIGITS: Final = "0123456789"


@final
class LineBuilder:
    """Builds one line, and starts a new span only where the style changes."""

    def __init__(self) -> None:
        self._line: Line = []
        self._pieces: list[str] = []
        self._style = ""

    def add(self, text: str, style: str) -> None:
        if style != self._style:
            self._end_run()
            self._style = style
        self._pieces.append(text)

    def line(self) -> Line:
        self._end_run()
        return self._line

    def _end_run(self) -> None:
        if self._pieces:
            self._line.append(("".join(self._pieces), self._style))
            self._pieces = []


@final
class Painter:
    def __init__(self, theme: Theme) -> None:
        self._painted: Final = theme.painted
        self._colours: Final = theme.colours
        self._glyphs: Final = theme.glyphs
        self._styles: Final = theme.styles
        self._lettering: Final = theme.lettering
        self._letters: Final = [look.letter for look in CELL_LOOKS]
        self._cursor_styles: Final = theme.cursor
        self._halves: Final = [""] * (STATES * STATES)  # styles by foreground and background state

    def cells(
        self,
        canvas: Canvas,
        area: tuple[int, int, int, int],
        *,
        high: int,
        wide: int,
        labels: dict[tuple[int, int], list[str]],
        cursor: tuple[int, int] | None,
    ) -> list[Line]:
        """The cells in `area` (top, left, rows, columns). A label is lines of text."""
        top, left, rows, columns = area
        middle = (high - 1) // 2
        fills = [(glyph * wide)[:wide] for glyph in self._glyphs]
        centres = [self._centre(state, wide) or fills[state] for state in range(STATES)]
        lines: list[Line] = []
        for row in range(top, top + rows):
            for part in range(high):
                runs = LineBuilder()
                for column in range(left, left + columns):
                    state = canvas.state(row, column)
                    label = labels.get((row, column)) if labels else None
                    if label is None:
                        label = self._own_label(canvas, row, column, state, wide)
                    if state == FLOOR_STATE and high > 1 and (row + column) & 1:
                        state = CHEQUER
                    if cursor is not None and cursor[0] == row and cursor[1] == column:
                        text = self._in_cursor(_line_of(label or [], part, high), state, wide)
                        runs.add(text, self._cursor_styles[state])
                    elif label is not None:
                        runs.add(f"{_line_of(label, part, high):^{wide}}", self._lettering[state])
                    else:
                        text = centres[state] if part == middle else fills[state]
                        runs.add(text, self._styles[state])
                lines.append(runs.line())
        return lines

    def _own_label(
        self, canvas: Canvas, row: i64, column: i64, state: i64, wide: int
    ) -> list[str] | None:
        """The letter of its state, or its cost where that fits."""
        if self._letters[state]:
            return [self._letters[state]]
        grid = canvas.grid
        if not grid.has_terrain or not (self._painted or state < MIXED):
            return None
        cost = grid.cost(grid.node(row, column))
        if cost == 1.0 or cost == 0.0:
            return None
        text = f"{cost:.6g}"
        return [text] if len(text) < wide else None

    def _in_cursor(self, text: str, state: i64, wide: int) -> str:
        """The cursor is a pair of brackets, so that the cell keeps its colour and its letter."""
        if state == WALL_STATE and not self._painted:
            return "#" * wide
        if len(text) + 2 <= wide:
            return f"[{text:^{wide - 2}}]"
        return f">{text}" if len(text) < wide else text

    def _centre(self, state: int, wide: int) -> str:
        """A faint dot lets cells of one colour be counted."""
        dotted = self._painted and state != WALL_STATE and NOTHING < state < CHEQUER
        return f"{'.':^{wide}}" if dotted and (state != FLOOR_STATE or wide < 4) else ""

    def half_blocks(self, canvas: Canvas, area: tuple[int, int, int, int]) -> list[Line]:
        """The blocks in `area`, two to a character, one above the other."""
        top, left, rows, columns = area
        lines: list[Line] = []
        for row in range(top, top + rows, 2):
            runs = LineBuilder()
            front: i64 = NOTHING
            back: i64 = NOTHING
            for column in range(left, left + columns):
                upper, lower = canvas.state(row, column), canvas.state(row + 1, column)
                most = max(upper, lower)
                if self._letters[most]:
                    runs.add(self._letters[most], self._lettering[most])
                elif not self._painted:
                    runs.add(self._one_glyph(upper, lower), self._styles[most])
                else:
                    # Four glyphs can show any mix of two colours, which keeps the runs long.
                    if (upper != front and upper != back) or (lower != front and lower != back):
                        front, back = most, min(upper, lower)
                        if front == back and front != WALL_STATE:
                            front = WALL_STATE
                    if upper == front:
                        glyph = "█" if lower == front else "▀"
                    else:
                        glyph = "▄" if lower == front else " "
                    runs.add(glyph, self._half_style(front, back))
            lines.append(runs.line())
        return lines

    def _one_glyph(self, upper: i64, lower: i64) -> str:
        most = max(upper, lower)
        if most == WALL_STATE and upper != lower:
            return "▀" if upper == WALL_STATE else "▄"
        return DIGITS[most] if FLOOR_STATE < most < MIXED else self._glyphs[most][0]

    def _half_style(self, front: i64, back: i64) -> str:
        style = self._halves[front * STATES + back]
        if not style:
            style = self._colours[front] + ("" if back == NOTHING else f" on {self._colours[back]}")
            self._halves[front * STATES + back] = style
        return style


def _line_of(label: list[str], part: int, high: int) -> str:
    """What falls on this line of a cell, with the label in the cell's middle."""
    at = part - (high - len(label)) // 2
    return label[at] if 0 <= at < len(label) else ""
