"""Sliding puzzle boards, as people type them."""

import re
from math import isqrt

from mazesolver.errors import InputError, quoted
from mazesolver.formats.source import decode
from mazesolver.puzzle.board import Board

_BLANKS = ("_", "__", ".", "-", "*", "x", "X", "")
_LONGEST = 2000
_EXAMPLE = "write it like 2 8 3/1 6 4/7 0 5"


def read_board(content: str | bytes, like: Board | None = None) -> Board:
    """A board from rows or a flat list. A flat list takes the shape of `like`, or is square."""
    if not content.strip():
        raise InputError(f"the board is empty; {_EXAMPLE}")
    text = decode(content).strip()
    if len(text) > _LONGEST:
        raise InputError("this is too long to be a board; the limit is 5 x 5")
    text = re.sub(r"[\])]\s*,?\s*[\[(]", "/", text)  # between the rows of a nested list
    text = re.sub(r"[\[\]()\"']", "", text)
    breaks = r"[/\n]" if re.search(r"[/\n]", text) else r"[;|]" if re.search("[ ,]", text) else "/"
    lines = [line.strip().strip(",;|") for line in re.split(breaks, text)]
    rows = [_cells(line) for line in lines if line.strip(" +-")]
    if not rows:
        raise InputError(f"the board is empty; {_EXAMPLE}")

    tiles = tuple(_tile(cell) for row in rows for cell in row)
    if len(rows) > 1:
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise InputError(
                    f"row {number} has {len(row)} tiles but row 1 has {len(rows[0])};"
                    " write 0 or _ for the blank"
                )
        return Board.checked(len(rows), len(rows[0]), tiles)
    if like is not None and len(tiles) == len(like.tiles):
        return Board.checked(like.rows, like.columns, tiles)
    side = isqrt(len(tiles))
    if side * side != len(tiles):
        raise InputError(f"{len(tiles)} tiles do not make a square; split the rows: {_EXAMPLE}")
    return Board.checked(side, side, tiles)


def _cells(line: str) -> list[str]:
    cells = re.split(r"\s*[,;|]\s*|\s+", line.strip())
    return list(cells[0]) if len(cells) == 1 else cells


def _tile(cell: str) -> int:
    if cell in _BLANKS:
        return 0
    if not cell.isdecimal():
        raise InputError(f"{quoted(cell)} is not a tile; {_EXAMPLE}")
    return int(cell)
