"""What may stand above a maze: blank lines, a title, and its size."""

import re
from typing import NamedTuple

from mazesolver.formats.legends import MARKER_LETTERS, WALL_SYMBOLS

_BLANK = " \t\n,;\xa0"  # a spreadsheet saves an empty row as separators
_MOST_LINES = 8
_LONGEST_TITLE = 400
_SIZE = re.compile(r"([1-9]\d{0,7})(?:\s*[\sx×,;]\s*([1-9]\d{0,7}))?")
_WORD = re.compile(r"[^\W\d_]{2}")
_RULE = re.compile(r"([-=~])\1\1+")


class Part(NamedTuple):
    """Where the text goes on after something was skipped."""

    offset: int
    line: int


class Heading(NamedTuple):
    notes: tuple[str, ...]
    after_title: Part
    sizes: tuple[int, ...]  # numbers that may be the size, or else a first row of digits
    after_sizes: Part
    sizes_fit_as_row: bool


def read_heading(text: str, walls: str) -> Heading:
    """Look at the top lines. `walls` are the wall characters that the user named, if any."""
    bottom = text[-100_000:].rstrip(_BLANK).rpartition("\n")[2].strip()
    notes: tuple[str, ...] = ()
    part = _skip_blank(text, Part(0, 1))
    for _ in range(_MOST_LINES):
        line, following = _take_line(text, part)
        if not (_is_title(line, bottom, walls) or (notes and _RULE.fullmatch(line))):
            break
        notes += (f"line {part.line} skipped as a title",)
        part = following

    sizes: list[int] = []
    after_sizes, fits = part, False
    while len(sizes) < 2:
        line, following = _take_line(text, after_sizes)
        match = _SIZE.fullmatch(line.rstrip(_BLANK))
        if not match or (line.isdigit() and len(line) == len(bottom)):
            break
        fits = fits or len(line) == len(bottom)
        sizes += [int(number) for number in match.groups() if number]
        after_sizes = following
    return Heading(notes, part, tuple(sizes), after_sizes, fits)


def sizes_agree(sizes: tuple[int, ...], rows: int, columns: int) -> bool:
    """Whether the numbers count the cells, or the rooms, in either order."""
    return any(
        sorted(sizes) == sorted(shape) or (len(sizes) == 1 and sizes[0] in shape)
        for shape in ((rows, columns), (rows // 2, columns // 2))
    )


def _take_line(text: str, part: Part) -> tuple[str, Part]:
    """The line here and what follows; nothing if it is the last, or too long for a heading."""
    end = text.find("\n", part.offset, part.offset + _LONGEST_TITLE)
    if end < 0:
        end = text.find("\n", part.offset)
        if end < 0 or len(text[part.offset : end].rstrip(_BLANK)) > _LONGEST_TITLE:
            return "", part
    following = _skip_blank(text, Part(end + 1, part.line + 1))
    if following.offset == len(text):
        return "", part
    return text[part.offset : end].strip(), following


def _skip_blank(text: str, part: Part) -> Part:
    content = re.compile(f"[^{_BLANK}]").search(text, part.offset)
    if content is None:
        return Part(len(text), part.line)
    offset = max(part.offset, text.rfind("\n", part.offset, content.start()) + 1)
    return Part(offset, part.line + text.count("\n", part.offset, offset))


def _is_title(line: str, bottom: str, walls: str) -> bool:
    """A title is made of words. A row with a mistyped character is still mostly cells."""
    if re.fullmatch(r"sep=.?", line):  # a hint for Excel
        return True
    as_wide_as_a_row = len(line) == len(bottom)
    if not _WORD.search(line) or _is_row_of_cells(line, bottom) or (walls and as_wide_as_a_row):
        return False
    drawn = set(walls + WALL_SYMBOLS + "._+-|") | (set(bottom) - set(MARKER_LETTERS))
    letters = [letter for letter in line if letter.isalpha() and letter not in drawn]
    symbols = [mark for mark in line if mark in drawn and mark not in _BLANK]
    if not as_wide_as_a_row and 2 * len(symbols) < len(bottom):  # such as `Maze 1 (10x10)`
        symbols = [mark for mark in symbols if mark in bottom and not mark.isdigit()]
    if len(letters) <= len(symbols):
        return False
    strangers = [letter for letter in letters if letter not in MARKER_LETTERS]
    spelled = len(set(letters)) >= 3 and line.split()[0].isalpha()  # such as `Test`
    return len(strangers) >= 2 or (spelled and not symbols and not as_wide_as_a_row)


def _is_row_of_cells(line: str, bottom: str) -> bool:
    """Whether the line splits as the rows do, into cells that are mostly one character."""
    for separator in ",;\t ":
        cells = line.rstrip(_BLANK).split(separator)
        alike = abs(len(cells) - len(bottom.split(separator))) <= 1 and separator in bottom
        if alike and 2 * sum(len(cell.strip()) == 1 for cell in cells) > len(cells):
            return True
    return False
