"""Sliding puzzle boards, as people type them."""

import re
from contextlib import suppress
from math import isqrt
from typing import Any

from mazesolver.errors import InputError, quoted
from mazesolver.puzzle.board import BLANK, Board
from mazesolver.text import Document, LineRange, which_lines

_BLANKS = ("_", "__", ".", "-", "--", "*", "x", "X", "b", "B", "#", "?", "-1", "None", "null", "")
_LONGEST = 20_000  # characters
_EXAMPLE = "write it like 2 8 3/1 6 4/7 0 5"
_COMMENT = re.compile(r"(#|//|%).*")
_WORD = re.compile(r"(?!None|null)\b[^\W\d_]{2,}")


def read_board(
    written: Any,
    like: Board | None = None,
    lines: LineRange | None = None,
    encoding: str | None = None,
) -> tuple[Board, list[str]]:
    """A board from rows or a flat list, and notes on how it was read.

    A flat list takes the shape of `like` or of a size above it, or is square.
    """
    if not isinstance(written, str | bytes):
        written = _as_text(written)
    if not written.strip():
        raise InputError(f"the board is empty; {_EXAMPLE}")
    document = Document(written, lines, encoding)
    if len(document.text) > _LONGEST:
        raise InputError("this is too long to be a board; the limit is 5 x 5")
    with document.reading():
        # A lone # among tiles is the blank, if that makes a whole board.
        if document.text.count("#") == 1 and not _WORD.search(document.text):
            with suppress(InputError):
                return _board(document.text, like, document, False), document.account()
        text, dropped_tiles = _without_remarks(document)
        return _board(text, like, document, not dropped_tiles), document.account()


def _as_text(written: Any) -> str:
    try:
        rows = [list(row) if hasattr(row, "__len__") else row for row in written]
    except TypeError:
        raise InputError(
            f"a board is text, a list of tiles or rows; not {quoted(written)}"
        ) from None
    if all(isinstance(row, list) for row in rows):
        return "/".join(",".join(map(str, row)) for row in rows)
    return ",".join(map(str, rows))


def _without_remarks(document: Document) -> tuple[str, bool]:
    """The text less comments and titles, and whether any of those held several numbers."""
    kept, dropped_tiles = [], False
    for number, line in document.numbered():
        data = line if document.exact else _COMMENT.sub("", line)
        is_title = bool(_WORD.search(data)) and not document.exact and "\n" in document.text.strip()
        data = "" if is_title else data
        dropped_tiles |= len(re.findall(r"\d+", line[len(data) :])) > 1
        if not data.strip(" \t+-|,;"):
            what = "text" if is_title else "a comment" if data != line else "blank"
            document.skip(number, f"skipped as {what}")
        elif data != line:
            document.skip(number, "trimmed of a comment")
        kept.append(data)
    return "\n".join(kept), dropped_tiles


def _board(text: str, like: Board | None, document: Document, may_lack_blank: bool) -> Board:
    rows = _rows(text.strip())
    if not rows:
        raise InputError(f"the board is empty; {_EXAMPLE}")
    shape = (like.rows, like.columns) if like else None
    if not document.exact and (stated := _stated_shape(text, rows)):
        rows, shape = rows[1:], stated
        document.notes.append("the first line of numbers gives the size")
    tiles = [_tile(cell) for row in rows for cell in row]
    if len(rows) > 1:
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise InputError(
                    f"row {number} has {len(row)} tiles but row 1 has {len(rows[0])};"
                    " write 0 or _ for the blank"
                )
        shape = len(rows), len(rows[0])
    if sorted(tiles) == sorted(2 * list(range(len(tiles) // 2))) and len(rows) > 3:
        raise InputError(f"this holds two boards; {which_lines()}")
    if shape is None or shape[0] * shape[1] != len(tiles):
        shape = isqrt(len(tiles)), isqrt(len(tiles))
        if shape[0] ** 2 != len(tiles):
            raise InputError(f"{len(tiles)} tiles do not make a square; split the rows: {_EXAMPLE}")
    if may_lack_blank and sorted(tiles) == list(range(1, len(tiles) + 1)):
        document.notes.append(f"{len(tiles)} is the blank")
        tiles = [tile % len(tiles) for tile in tiles]
    return Board.checked(*shape, tuple(tiles))


def _rows(text: str) -> list[list[str]]:
    text = re.sub(r"[\])}]\s*,?\s*[\[({]", "/", text)  # between the rows of a nested list
    text = re.sub(r"[\[\](){}\"']", "", text)
    breaks = r"[/\n]" if re.search(r"[/\n]", text) else r"[;|]" if re.search("[ ,]", text) else "/"
    lines = [line.strip(" ") for line in re.split(breaks, text) if line.strip(" \t+-|,;")]
    rows = [re.split(r" *[,;|\t] *| +", line.strip("| ")) for line in lines]
    # An empty cell at the end of a row is the blank, unless every row has one.
    while (
        all(len(row) > 1 and row[-1] == "" for row in rows[:-1] or rows)
        and rows[1:]
        and not rows[0][-1]
    ):
        rows = [row[:-1] if row[-1] == "" else row for row in rows]
    while rows and all(len(row) > 1 and row[0] == "" for row in rows):
        rows = [row[1:] for row in rows]
    if len(rows) == 1 and rows[0][-1] == "" and isqrt(len(rows[0])) ** 2 != len(rows[0]):
        rows[0].pop()
    return [list(row[0]) if len(row) == 1 else row for row in rows]


def _stated_shape(text: str, rows: list[list[str]]) -> tuple[int, int] | None:
    """The shape that the first line gives, if the rest has just that many tiles."""
    size = re.fullmatch(r"([2-5])(?:\s*[\sx×,;]\s*([2-5]))?[\s,;]*", text.strip().split("\n")[0])
    if size is None or len(rows) < 2:
        return None
    shape = int(size[1]), int(size[2] or size[1])
    return shape if shape[0] * shape[1] == sum(map(len, rows[1:])) else None


def _tile(cell: str) -> int:
    if cell in _BLANKS:
        return BLANK
    if not re.fullmatch(r"[0-9]{1,9}(\.0+)?", cell):
        raise InputError(f"{quoted(cell)} is not a tile; {_EXAMPLE}")
    return int(float(cell))
