"""A board of tiles, one of which may be sliding."""

from typing import NamedTuple

from mazesolver.puzzle.board import BLANK, Board
from mazesolver.view.layout import Runs
from mazesolver.view.styles import STRONG
from mazesolver.view.surface import Surface

_HOME, _AWAY, _MOVING, _INK = "#1f9e5a", "#3a63d8", "#e0a010", "#ffffff"
_SLIDING_SHARE = 0.7  # of a step; the tile rests for the remainder
_TALLEST = 7  # lines
_NUMERALS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)


class Slide(NamedTuple):
    """The tile in `cell` is this far through its step toward the blank."""

    cell: int
    progress: float

    def share(self) -> float:
        """How much of the way it has gone."""
        share = max(0.0, (self.progress - 1) / _SLIDING_SHARE + 1)
        return share * share * (3 - 2 * share)  # ease in and out


def tile_size(board: Board, width: int, height: int) -> tuple[int, int]:
    high = max(1, min(height // board.rows, width // (2 * board.columns), _TALLEST))
    return max(2 * high, min(4, width // board.columns)), high


def tiles(
    board: Board, *, goal: Board, slide: Slide | None, size: tuple[int, int], painted: bool
) -> list[Runs]:
    wide, high = size
    surface = Surface(wide * board.columns, high * board.rows)
    large = high >= 4 and wide - 3 >= 4 * len(str(len(board.tiles) - 1)) - 1
    blank_row, blank_column = divmod(board.tiles.index(BLANK), board.columns)
    for cell, tile in enumerate(board.tiles):
        if tile == BLANK:
            continue
        share = slide.share() if slide and slide.cell == cell else 0.0
        row, column = divmod(cell, board.columns)
        x = round(wide * (column + (blank_column - column) * share))
        y = round(2 * high * (row + (blank_row - row) * share))  # in half lines
        resting = _HOME if goal.tiles[cell] == tile else _AWAY
        colour = _MOVING if share else resting
        if painted and high > 1:
            _paint(surface, (x, y, wide - 1, 2 * high - 1), str(tile), colour, large)
        else:
            _outline(surface, (x, y // 2, wide, high), str(tile), colour)
    return surface.lines()


def _paint(
    surface: Surface, place: tuple[int, int, int, int], name: str, colour: str, large: bool
) -> None:
    x, y, wide, halves = place
    left, top = (wide - 4 * len(name) + 1) // 2, y + (halves - 5) // 2

    def colour_at(across: int, half: int) -> str:
        if large and _is_inked(name, half - top, across - left):
            return _INK
        return colour if y <= half < y + halves else ""

    for line in range(y // 2, (y + halves + 1) // 2):
        for across in range(wide):
            upper, lower = colour_at(across, 2 * line), colour_at(across, 2 * line + 1)
            if upper == lower:
                surface.write(x + across, line, " ", f"on {upper}")
            elif upper and lower:
                surface.write(x + across, line, "▀", f"{upper} on {lower}")
            else:
                surface.write(x + across, line, "▀" if upper else "▄", upper or lower)
    if not large:
        # A tile of three half lines has only one whole line to write on.
        line = (y + 1) // 2 if halves == 3 else (y + halves // 2) // 2
        surface.write(x, line, name.center(wide), f"bold {_INK} on {colour}")


def _is_inked(number: str, row: int, column: int) -> bool:
    """Whether a large numeral covers this point. A digit is 5 high, and 3 wide with a gap."""
    digit, across = divmod(column, 4)
    if not (0 <= digit < len(number) and across < 3 and 0 <= row < 5):
        return False
    return _NUMERALS[row].split()[int(number[digit])][across] == "#"


def _outline(surface: Surface, place: tuple[int, int, int, int], name: str, colour: str) -> None:
    x, y, wide, high = place
    if high < 3:
        surface.write(x, y, name.rjust(min(wide, 3) - 1), f"bold {colour}")
        return
    inner = wide - 2
    rows = [
        "╭" + "─" * inner + "╮",
        *["│" + " " * inner + "│"] * (high - 2),
        "╰" + "─" * inner + "╯",
    ]
    for at, text in enumerate(rows):
        surface.write(x, y + at, text, colour)
    surface.write(x + 1, y + (high - 1) // 2, name.center(inner), STRONG)
