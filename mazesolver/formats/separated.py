"""Mazes whose cells are split by commas, semicolons, tabs or spaces."""

import re
from collections.abc import Iterable

from mazesolver.errors import error_at, quoted
from mazesolver.formats.drawing import Drawing
from mazesolver.formats.legends import WALL_SYMBOLS
from mazesolver.formats.source import lines_of
from mazesolver.maze.grid import check_size

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}
_WRAPPING = str.maketrans("", "", "\"'[]{} ")
_AS_DECIMAL = re.compile(r"(?<=\d)(?:\.0+(?:[eE]\+00)?|[eE]\+00)(?!\d)")
_DECIMALS = re.compile(r"(?:\s*\d\.0+(?:e\+00)?(?!\S)){2}")
_SPACED_WALL = re.compile(f"[{WALL_SYMBOLS}]( [^ ]){{3,}}")


def read_delimited(text: str, first_line: int, walls: str) -> Drawing | None:
    """Cells as a spreadsheet saves them. An empty one is a space."""
    top = [line.strip() for line in text[:100_000].split("\n", 3)[:3] if line.strip()]
    for separator, name in _SEPARATORS.items():
        # One stray comma in a drawing is a mistyped cell, not a separator.
        split = [line for line in top if separator in line]
        if separator not in walls and split and all(line in split or not line[1:] for line in top):
            rows = _split(text.translate(_WRAPPING), separator, first_line)
            return _join(rows, first_line, f"cells split by {name}")
    return None


def read_spaced(text: str, first_line: int, walls: str) -> Drawing | None:
    """Cells with a space between each two, as in `# . . #`."""
    form = "cells split by spaces"
    if _DECIMALS.match(text):
        text = _AS_DECIMAL.sub("", text)
    if re.search(r"\S\S", text) or not re.search(r"\S +\S", text):
        return None
    indents = {len(line) - len(line.lstrip()) for line in lines_of(text) if line.strip()}
    regular = len(indents) == 1 and not re.search(r"\S  +\S", text)
    several_rows = "\n" in text.strip()
    if "0" in text or (regular and re.search(r"[._]|\d" if several_rows else "[._]", text)):
        return _join((line.replace(" ", "") for line in lines_of(text)), first_line, form)

    # Where floor is a space too, only a frame of spaced wall shows that cells are spaced.
    lines = text.strip("\n").split("\n")
    if len(lines) < 3 or not all(_SPACED_WALL.fullmatch(lines[at].strip()) for at in (0, -1)):
        return None
    indent = min(indents)
    if any(line[indent + 1 :: 2].strip() for line in lines):
        return None
    return _join((line[indent::2] for line in lines), first_line, form)


def _split(text: str, separator: str, first_line: int) -> Iterable[str]:
    for number, line in enumerate(lines_of(text), first_line):
        line = line.strip("\t") if separator != "\t" else line
        if ".0" in line or "+" in line:
            line = _AS_DECIMAL.sub("", line)
        empty = separator * 2
        filled = (separator + line).replace(empty, f"{separator} {separator}")
        filled = filled.replace(empty, f"{separator} {separator}")
        if filled[::2].strip(separator):
            column, cell = next(
                (column, cell) for column, cell in enumerate(line.split(separator), 1) if cell[1:]
            )
            raise error_at(number, f"a cell must be one character, not {quoted(cell)}", column)
        yield filled[1::2] + " " * filled.endswith(separator) if line else ""


def _join(rows: Iterable[str], first_line: int, form: str) -> Drawing:
    kept: list[str] = []
    width = 0
    for row in rows:
        kept.append(row)
        if row.strip():
            width = max(width, len(row.strip()))
            check_size(len(kept), width)
    return Drawing("\n".join(kept), first_line, form)
