"""From states to lines of text, merged into runs of one style."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.maze.cell_states import (
    CURSOR,
    FLOOR_STATE,
    MIXED,
    NOTHING,
    PATH,
    STATES,
    WALL_STATE,
)
from mazesolver.view.maze.theme import COLOURS, LETTERS, Theme
from mazesolver.view.text import Line

DIGITS: Final = "0123456789"


@final
class Runs:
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
        self._glyphs: Final = theme.glyphs
        self._styles: Final = theme.styles
        self._lettering: Final = theme.lettering
        self._letters: Final = [LETTERS.get(state, "") for state in range(STATES)]
        self._halves: Final = [""] * (STATES * STATES)  # styles by foreground and background state

    def cells(
        self,
        canvas: Canvas,
        area: tuple[int, int, int, int],
        size: int,
        labels: dict[tuple[int, int], str],
        cursor: tuple[int, int] | None,
    ) -> list[Line]:
        """The cells in `area` (top, left, rows, columns), each `size` lines high and square."""
        top, left, rows, columns = area
        fills = [glyph * size for glyph in self._glyphs]
        lines: list[Line] = []
        for row in range(top, top + rows):
            for part in range(size):
                runs = Runs()
                for column in range(left, left + columns):
                    state = canvas.state(row, column)
                    text = self._letters[state]
                    if labels:
                        text = labels.get((row, column), text)
                    if not text and state != WALL_STATE and canvas.grid.has_terrain:
                        cost = i64(canvas.grid.cells[canvas.grid.node(row, column)])
                        if cost > 1 and (self._painted or state < MIXED):
                            text = DIGITS[cost]
                    if cursor is not None and cursor == (row, column):
                        state, text = CURSOR, text or "[]"
                    if text and part == (size - 1) // 2:
                        runs.add(f"{text:^{2 * size}}", self._lettering[state])
                    elif state > PATH and size > 1 and self._letters[state]:
                        runs.add("  " * size, self._styles[state])
                    else:
                        runs.add(fills[state], self._styles[state])
                lines.append(runs.line())
        return lines

    def half_blocks(self, canvas: Canvas, area: tuple[int, int, int, int]) -> list[Line]:
        """The blocks in `area`, two to a character, one above the other."""
        top, left, rows, columns = area
        lines: list[Line] = []
        for row in range(top, top + rows, 2):
            runs = Runs()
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
                    glyph = " ▄▀█"[2 * i64(upper == front) + i64(lower == front)]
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
            style = COLOURS[front] + ("" if back == NOTHING else f" on {COLOURS[back]}")
            self._halves[front * STATES + back] = style
        return style
