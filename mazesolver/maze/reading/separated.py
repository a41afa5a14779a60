"""Mazes whose cells are split by commas, tabs, spaces and the like, or listed in brackets."""

import csv
import re
from collections.abc import Iterable
from typing import NamedTuple

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.maze.grid import check_size
from mazesolver.maze.reading.legends import MARKER_LETTERS, WALL_SYMBOLS
from mazesolver.number_column import INFINITE, is_number

_SEPARATORS = {";": "semicolons", ",": "commas", "\t": "tabs"}
_SPACED_WALL = re.compile(f"[{WALL_SYMBOLS}]( [^ ]){{3,}}")
_OPENING = re.compile(r"\s*(?:[\w\[\] .]*=\s*)?[\w.]*(?=[\[{(])")
_INNERMOST = re.compile(r"""[\[{(]((?:"[^"\n]*+"|'[^'\n]*+'|[^\[\]{}()"'])*+)[\]})]""")
_ITEM = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^,\s]+))\s*,?""")
_BETWEEN_ROWS = re.compile(r"[\s\[\]{}(),;]*(?:dtype=[\w.]+\))?\s*")


class CellRows(NamedTuple):
    """A row is a string where every cell is one character, and otherwise a list."""

    rows: list[str | list[str]]
    lines: list[int]
    form: str
    separator: str = ","


def read_separated(lines: list[str], first_line: int, named: str) -> CellRows | None:
    """`named` are characters that the user gave a meaning, and so cannot be separators."""
    numbers = list(range(first_line, first_line + len(lines)))
    top = [line.strip() for line in lines[:3] if line.strip()]
    if not top:
        return None
    if _OPENING.match(lines[0]) and set(named).isdisjoint("[{("):
        return _read_lists("\n".join(lines), first_line)
    for separator, name in _SEPARATORS.items():
        # One stray comma in a drawing is a mistyped cell, not a separator.
        split = [line for line in top if separator in line]
        if separator not in named and split and all(one in split or not one[1:] for one in top):
            rows = (_split(line, separator) for line in lines)
            return CellRows(_limited(rows), numbers, f"cells split by {name}", separator)
    if "|" not in named and len(lines) > 1 and _is_bar_table(lines):
        kept = [at for at, line in enumerate(lines) if not re.fullmatch(r"[-|: ]+-[-|: ]+", line)]
        rows = (_split(lines[at].strip()[1:-1], "|") for at in kept)
        rule = "".join(f", line {numbers[at]} skipped as a rule" for at in {1} - set(kept))
        return CellRows(_limited(rows), [numbers[at] for at in kept], f"cells split by bars{rule}")
    if spaced := _read_spaced(lines, top, first_line):
        return CellRows(spaced, numbers, "cells split by spaces", " ")
    return None


def _split(line: str, separator: str) -> str | list[str]:
    if '"' in line:
        return _cells(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
    line = line.strip(" ") if separator == "\t" else line.strip()
    cells = line[::2]
    if len(line) % 2 and separator not in cells and not line[1::2].strip(separator):
        return cells
    return _cells(line.replace("'", "").split(separator)) if line else ""


def _cells(cells: list[str]) -> str | list[str]:
    cells = [cell.strip() or " " for cell in cells]
    joined = "".join(cells)
    return joined if len(joined) == len(cells) else cells


def _limited(rows: Iterable[str | list[str]]) -> list[str | list[str]]:
    kept, width = [], 0
    for row in rows:
        kept.append(row)
        width = max(width, len(row))
        check_size(len(kept), width)
    return kept


def _is_bar_table(lines: list[str]) -> bool:
    bars = lines[0].count("|")
    return bars > 2 and all(
        line.count("|") == bars and line.strip()[0] == line.strip()[-1] == "|" for line in lines
    )


def _read_lists(text: str, first_line: int) -> CellRows:
    """A list of rows, as Python, JSON, NumPy or C writes it; or a list of strings."""
    opening = _OPENING.match(text)
    assert opening is not None
    rows: list[list[str]] = []
    numbers: list[int] = []
    line, done = first_line, opening.end()
    for found in (*_INNERMOST.finditer(text, done), None):
        between = text[done : found.start() if found else None]
        if not _BETWEEN_ROWS.fullmatch(between):
            stray = quoted(between.strip(" \n[]{}(),;"))
            raise error_at(line, f"{stray} stands between the rows of this list; remove it")
        line += between.count("\n")
        if found:
            rows.append(
                [double or single or bare for double, single, bare in _ITEM.findall(found[1])]
            )
            numbers.append(line)
            line, done = line + found[0].count("\n"), found.end()
            check_size(len(rows), len(rows[0]))
    if not rows:
        raise InputError("the list holds no rows")
    is_quoted = text[opening.end() + 1 :].lstrip().startswith(("'", '"'))
    if len(rows) == 1 and is_quoted and any(len(cell) > 1 for cell in rows[0]):
        return CellRows([*rows[0]], numbers * len(rows[0]), "a list of strings")
    return CellRows([_cells(row) for row in rows], numbers, "a list of rows")


def _read_spaced(lines: list[str], top: list[str], first_line: int) -> list[str | list[str]] | None:
    """Cells with spaces between, as in `# . . #`; but not a drawing whose floor is spaces."""
    if not any(" " in line for line in top):
        return None
    if any(re.search(r"\S\S", line) for line in lines):
        return _read_spaced_numbers(lines, top, first_line)
    text = "\n".join(lines)
    indents = {len(line) - len(line.lstrip()) for line in lines if line.strip()}
    regular = len(indents) == 1 and not re.search(r"\S  +\S", text)
    written = f"[^\\s{WALL_SYMBOLS}{MARKER_LETTERS}{'' if len(lines) > 1 else '0-9'}]"
    lettered = len(set(text).intersection(MARKER_LETTERS)) > 3
    if "0" in text or (regular and (lettered or re.search(written, text))):
        return _limited(line.replace(" ", "") for line in lines)

    # Where floor is a space too, only a frame of spaced wall shows that cells are spaced.
    if len(lines) < 3 or not all(_SPACED_WALL.fullmatch(lines[at].strip()) for at in (0, -1)):
        return None
    indent = min(indents)
    if any(line[indent + 1 :: 2].strip() for line in lines):
        return None
    return _limited(line[indent::2] for line in lines)


def _read_spaced_numbers(
    lines: list[str], top: list[str], first_line: int
) -> list[str | list[str]] | None:
    sample = [cell for line in top for cell in line.split()[:1000]]
    if not all(len(cell) == 1 or is_number(cell) or cell.lower() in INFINITE for cell in sample):
        return None
    rows = _limited(_cells(line.split()) for line in lines)
    long = {cell for row in rows if isinstance(row, list) for cell in row if len(cell) > 1}
    are_numbers = all(is_number(cell) or cell.lower() in INFINITE for cell in long)
    if len(set(map(len, rows))) > 1 or not are_numbers or set("".join(long)) <= {"1"}:
        return None
    text = "".join(lines)
    if set(text) <= set("xXsSeE .123456789") and not set(text).isdisjoint("sSeE"):
        if len(rows) < 2 or len(rows[0]) < 3 or "  " in text:
            return None
        raise error_at(
            first_line,
            "these may be numbers split by spaces, or a drawing with one digit a cell;"
            " split numbers by commas, or draw floor as dots",
        )
    return rows
