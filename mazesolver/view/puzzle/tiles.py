"""A board of tiles, one of which may be sliding."""

from mazesolver.puzzle.board import BLANK, Board
from mazesolver.view.layout import Runs
from mazesolver.view.styles import STRONG
from mazesolver.view.surface import Surface

_HOME, _AWAY, _MOVING, _INK = "#1f9e5a", "#3a63d8", "#e0a010", "#ffffff"
_SLIDING_SHARE = 0.7  # of a step; the tile rests for the remainder
_TALLEST = 7  # lines
# Five rows of three bits each, as octal digits.
_NUMERALS = "75557 26227 71747 71717 55711 74717 74757 71111 75757 75717".split()  # noqa: SIM905


def tile_size(board: Board, width: int, height: int) -> tuple[int, int]:
    high = max(1, min(height // board.rows, width // (2 * board.columns), _TALLEST))
    return max(2 * high, min(4, width // board.columns)), high


def tiles(
    board: Board,
    goal: Board,
    moving: int | None,
    progress: float,
    size: tuple[int, int],
    painted: bool,
) -> list[Runs]:
    """`moving` is the cell of a tile that is `progress` through its step toward the blank."""
    wide, high = size
    surface = Surface(wide * board.columns, high * board.rows)
    share = max(0.0, (progress - 1) / _SLIDING_SHARE + 1)
    share = share * share * (3 - 2 * share)  # ease in and out
    large = high >= 4 and wide - 3 >= 4 * len(str(len(board.tiles) - 1)) - 1
    for cell, tile in enumerate(board.tiles):
        if tile != BLANK:
            to = board.tiles.index(BLANK) if cell == moving else cell
            (row, column), (to_row, to_column) = (divmod(at, board.columns) for at in (cell, to))
            x = round(wide * (column + (to_column - column) * share))
            y = round(2 * high * (row + (to_row - row) * share))  # in half lines
            colour = (
                _MOVING
                if cell == moving and share
                else _HOME
                if goal.tiles[cell] == tile
                else _AWAY
            )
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
        digit, bit = divmod(across - left, 4)
        inked = large and 0 <= digit < len(name) and bit < 3 and 0 <= half - top < 5
        inked = inked and int(_NUMERALS[int(name[digit])][half - top]) >> (2 - bit) & 1 == 1
        return _INK if inked else colour if y <= half < y + halves else ""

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
        line = (y + halves // 2 + (halves == 3 and y % 2)) // 2
        surface.write(x, line, name.center(wide), f"bold {_INK} on {colour}")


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
