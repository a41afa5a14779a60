"""Which lines are the maze, among titles, sizes, keys and blank lines.

Lines are judged from the outside in, against the rows in the middle. One that may or may not be
a row is left out as a `Doubt`, which `doubts.py` refuses unless it cannot change the answer.
"""

import re
from collections import Counter
from enum import Enum, auto
from itertools import dropwhile
from typing import NamedTuple

from mazesolver.maze.reading.data import Overrides
from mazesolver.maze.reading.legends import MARKER_LETTERS, WALL_SYMBOLS
from mazesolver.number_column import is_number
from mazesolver.text import Document

BLANK = " \t,;"  # a spreadsheet saves an empty row as separators
SAMPLED = 150  # lines at each end
GLANCE = 300  # characters of each
_WORD = re.compile(r"[^\W\d_]{2,}")
_RULE = re.compile(r"([-=~*_])(?: ?\1){2,}")
_LABEL = re.compile(r"\W*[^\W\d_]{0,4}[ #.:-]*[0-9]+[\s0-9,;x×.:)/-]*")
_NUMBERS = re.compile(r"[0-9]{1,8}(?:\s*[\sx×,;]\s*[0-9]{1,8})?")
_NATIVE_ROW = re.compile(r"[xse .2-9]+")
_CAPITALISED = re.compile(r"[A-Z][a-z]")
_BRACKET = re.compile(r"""(?:[\w\[\] .]*=\s*)?[\w.]*[\[{(]\s*(?:$|[-\[{("'0-9])|[\]})]""")


class Verdict(Enum):
    ROW = auto()
    TEXT = auto()
    UNSURE = auto()


class Doubt(NamedTuple):
    side: str  # top, bottom, left or right
    line: int
    text: str  # blank for a margin


class Frame(NamedTuple):
    lines: list[str]
    first_line: int
    doubts: list[Doubt]
    beside: str  # the text that was skipped


def find_frame(
    document: Document, lines: list[str], overrides: Overrides, trusts_rows: bool
) -> Frame:
    if document.exact:
        return Frame(lines, document.first_line, [], "")
    filled = [line for line in _sample(lines) if line.strip(BLANK)]
    rows = Rows(filled, overrides)
    doubts: list[Doubt] = []
    beside = [document.outside]
    ends = [0, len(lines) - 1]
    for end, step, side, name in ((0, 1, "top", "a title"), (1, -1, "bottom", "a footer")):
        outer: list[Doubt] = []
        while ends[0] < ends[1]:
            line, number = lines[ends[end]], document.first_line + ends[end]
            if not line.strip(BLANK):
                # What lies beyond a blank line can be no row, and a margin needs only one look.
                _settle(document, [doubt for doubt in outer if doubt.text.strip(BLANK)], name)
                outer = [Doubt(side, number, line)]
                document.skip(number, "skipped as blank")
            elif (verdict := rows.judge(line, trusts_rows)) is Verdict.ROW:
                break
            else:
                beside.append(line)
                outer.append(Doubt(side, number, line))
                if verdict is Verdict.TEXT:
                    _settle(document, [doubt for doubt in outer if doubt.text.strip(BLANK)], name)
                    outer = []
            ends[end] += step
        doubts += outer
    body = lines[ends[0] : ends[1] + 1]
    return Frame(body, document.first_line + ends[0], doubts, "\n".join(beside))


def stated_sizes(doubts: list[Doubt]) -> list[int]:
    """The numbers on these lines, if they hold nothing else."""
    texts = [doubt.text.strip(BLANK) for doubt in doubts]
    if not all(map(_NUMBERS.fullmatch, texts)):
        return []
    return [int(number) for text in texts for number in re.findall("[0-9]+", text)]


def counts_up(cells: list[str]) -> bool:
    """Whether these number the rows or columns: 0 1 2, 1 2 3 or A B C, if only by last digits."""
    cells = [*dropwhile(lambda cell: not cell, map(str.strip, cells))]
    if len(cells) < 3 or cells[0] not in ("0", "1", "A"):
        return False
    if cells[0] == "A":
        return all(cell == chr(65 + at) for at, cell in enumerate(cells[:26]))
    numbers = enumerate(cells, int(cells[0]))
    return all(cell in (str(number), str(number % 10)) for number, cell in numbers)


class Rows:
    """What the maze's own rows look like."""

    def __init__(self, lines: list[str], overrides: Overrides) -> None:
        self._named = overrides.wall + overrides.markers + "".join(overrides.costs)
        every = "".join(lines) if overrides.markers else ""
        self._lone_markers = {mark for mark in overrides.markers if every.count(mark) == 1}
        self._any_floor = bool(overrides.wall)
        self._cell_letters = set("xX" + MARKER_LETTERS + self._named)
        plain = [line for line in lines if not self._is_wordy(line)]
        self._lettered = not plain or (self._any_floor and 2 * len(plain) < len(lines))
        lines = lines if self._lettered else [one for one in plain if not _is_rule(one)] or plain
        self._separator = _separator(lines, self._named)
        votes: Counter[int] = Counter()
        for line in lines:
            votes[len(self._cells(line))] += 1 if _is_label(line) else 3
        self._width = max(votes, key=lambda width: (votes[width], width), default=0)
        core = [one for one in lines if not _is_label(one)]
        core = core[not self._lettered and len(core) > 2 and counts_up(self._cells(core[0])) :]
        if len(core) < 2:
            core += [one for one in lines if self._fits(one) and not counts_up(self._cells(one))]
        # As the native form is written: every row in full, in small letters.
        drawn = [line for line in lines if _NATIVE_ROW.fullmatch(line[:GLANCE])]
        is_native = len(drawn) == len(lines) and len({*map(len, lines)}) == 1
        self._native_width = len(lines[0]) if is_native and lines else 0
        self._alphabet = set("".join(line.strip()[:GLANCE] for line in core))

    def judge(self, line: str, trusts_rows: bool) -> Verdict:
        if trusts_rows and re.fullmatch(r"[-+xse .,0-9]+", line):
            return Verdict.ROW
        text, fits, cells = line.strip(BLANK), self._fits(line), self._cells(line)
        novel = set(text[:GLANCE]) - self._alphabet - set(self._named)
        if fits and self._any_floor and not self._lone_markers.isdisjoint(text):
            return Verdict.ROW
        is_full = len(line) == self._native_width and _NATIVE_ROW.fullmatch(line[:GLANCE])
        if is_full and not (counts_up(cells) or (_NUMBERS.fullmatch(line) and not line.isdigit())):
            return Verdict.ROW
        if _BRACKET.match(text) and set(self._named).isdisjoint("[{("):
            return Verdict.ROW
        if self._is_wordy(line) or text.startswith(("```", '"""', "sep=")):
            return self._judge_words(text, cells, fits)
        if _is_rule(text) and text[0] in novel:
            if text[0] == "-" and not self._alphabet.isdisjoint("|+"):
                return Verdict.ROW
            if text[0] == "~" and fits and self._any_floor:  # water
                return Verdict.ROW
            if text[0] == "*" and fits and self._alphabet.isdisjoint(WALL_SYMBOLS):
                return Verdict.ROW
            return Verdict.UNSURE if fits and (self._any_floor or text[0] in "*_") else Verdict.TEXT
        like_terrain = not (self._alphabet.isdisjoint("23456789") or line[0] in " 0")
        if counts_up(cells) and not self._lettered and (self._separator or not like_terrain):
            in_lettered_grid = text.startswith("A") and len(novel) < len(cells) - 1
            return Verdict.ROW if in_lettered_grid else Verdict.UNSURE
        if _is_label(line) and not self._has_only_marker(text):
            spaced_numbers = " " in text and not self._separator and any(map(str.isdigit, novel))
            odd = not fits or " " in novel or spaced_numbers or _CAPITALISED.search(text)
            return Verdict.UNSURE if odd else Verdict.ROW
        strange = set(text) <= novel and not fits and not self._has_only_marker(text)
        return Verdict.UNSURE if strange else Verdict.ROW

    def _judge_words(self, text: str, cells: list[str], fits: bool) -> Verdict:
        if self._lettered:
            return Verdict.ROW if fits else Verdict.UNSURE
        written = [cell.strip() for cell in cells if cell.strip()]
        are_cells = sum(len(cell) == 1 or is_number(cell) for cell in written)
        if self._separator and fits and 2 * are_cells >= len(written):
            return Verdict.ROW
        letters = [mark for mark in text if mark.isalpha() and mark not in "xX"]
        drawn = sum(mark in self._alphabet and mark not in BLANK + MARKER_LETTERS for mark in text)
        if fits and len(set(letters)) < 3 and text[0] not in '`"':
            return Verdict.ROW  # a mistyped row, or one of cells that have not been named
        could_be_row = fits and self._any_floor and not self._separator
        return Verdict.UNSURE if drawn >= max(len(letters), 1) or could_be_row else Verdict.TEXT

    def _has_only_marker(self, text: str) -> bool:
        """Whether the line holds a start or a goal that the rest of the maze lacks."""
        if _CAPITALISED.search(text):
            return False
        return any(
            self._alphabet.isdisjoint(role) and not set(text).isdisjoint(role)
            for role in ("sSaApP", "eEgGfFtTbB")
        )

    def _is_wordy(self, line: str) -> bool:
        words = _WORD.findall(line[:GLANCE])
        strangers = sum(letter not in self._cell_letters for word in words for letter in word)
        if strangers >= 2:
            return True
        # Such as `Test` or `Start`, which are spelled almost wholly in marker letters.
        return any(
            len(set(word) - set("xX")) >= 4 or (strangers and word.istitle()) for word in words
        )

    def _cells(self, line: str) -> list[str]:
        if self._separator == " ":
            return line.split()
        return line.rstrip(BLANK).split(self._separator) if self._separator else [*line.rstrip()]

    def _fits(self, line: str) -> bool:
        if self._separator in (",", ";", "\t") and line.count(self._separator) >= self._width - 1:
            padded_size = self._width > 2 and _NUMBERS.fullmatch(line.strip(BLANK))
            return not padded_size
        return len(self._cells(line)) == self._width


def _settle(document: Document, doubts: list[Doubt], name: str) -> None:
    for doubt in doubts:
        document.skip(doubt.line, f"skipped as {name}")


def _sample(lines: list[str]) -> list[str]:
    if len(lines) <= 2 * SAMPLED:
        return lines
    some = lines[:SAMPLED] + lines[-SAMPLED:] + lines[:: len(lines) // 8]
    return some if len(lines[len(lines) // 2]) < GLANCE else some[:20] + some[-30:]


def _is_rule(line: str) -> bool:
    return _RULE.fullmatch(line.strip(BLANK)[:GLANCE]) is not None


def _is_label(line: str) -> bool:
    """Such as `Ex 1`, `3 7` or `Set`: short text that is made only of what could be cells."""
    text = line.strip(BLANK)
    if len(text) > 40:
        return False
    return _LABEL.fullmatch(text) is not None or re.fullmatch(r"[A-Z][a-z]+\W*", text) is not None


def _separator(lines: list[str], named: str) -> str:
    glances = [line.strip(" ")[:GLANCE] for line in lines]
    for mark in ";,\t":
        if mark not in named and 2 * sum(mark in line.strip("\t") for line in glances) > len(lines):
            return mark
    spaced = sum(" " in line and all(map(is_number, line.split()[:9])) for line in glances)
    return " " if 2 * spaced > len(lines) and "  1" not in "".join(glances) else ""
