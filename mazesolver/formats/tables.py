"""Tables of text, as people and spreadsheets save them: separators, titles and headers."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from mazesolver.errors import InputError, error_at
from mazesolver.formats.cells import COMMENT_MARKS, is_comment, is_number, trimmed
from mazesolver.formats.source import lines_of

if TYPE_CHECKING:
    from _csv import Reader

_SAMPLE_LINES = 60
_SEPARATORS = "\t;,| "


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table:
    """Rows of cells below an optional title and an optional header."""

    def __init__(self, text: str, is_header: Callable[[list[str], list[Row]], bool]) -> None:
        """`is_header` is given a row's `column_name`s, and the rows below it."""
        sample = list(islice(lines_of(text), _SAMPLE_LINES))
        self.separator = max(_SEPARATORS, key=lambda mark: _evenness(sample, mark))
        self._text = text.replace("\t", " ") if self.separator == " " else text
        self.notes: list[str] = []
        self.header: Row | None = None
        self.top = self._filled(islice(self._rows(), _SAMPLE_LINES))
        self._skip_heading(is_header)

    def body(self) -> Iterator[Row]:
        """The rows from the first of data on, as they are: padded, blank and comments too."""
        first_line = self.top[0].line
        return (row for row in self._rows() if row.line >= first_line)

    def reader(self) -> "Reader":
        lines = lines_of(self._text)
        if self.separator == " ":
            lines = map(str.strip, lines)
        return csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)

    def _rows(self) -> Iterator[Row]:
        reader = self.reader()
        try:
            for cells in reader:
                yield Row(reader.line_num, cells)
        except csv.Error as error:
            raise broken_quotes(reader.line_num, error) from None

    @staticmethod
    def _filled(rows: Iterator[Row]) -> list[Row]:
        return [Row(line, cells) for line, raw in rows if (cells := trimmed(raw))]

    def _skip_heading(self, is_header: Callable[[list[str], list[Row]], bool]) -> None:
        for at, row in enumerate(self.top[:20]):
            # A header may itself be written as a comment.
            cells = row.cells[1:] if row.cells[0] in ("#", "%") else row.cells
            below = [other for other in self.top[at + 1 :] if not is_comment(other.cells)]
            fits = not is_comment(row.cells) or (bool(below) and len(below[0].cells) == len(cells))
            if fits and is_header([column_name(cell) for cell in cells], below):
                self.header = Row(row.line, cells)
                skipped, self.top = self.top[:at], below
                break
            if not is_comment(row.cells) and len(row.cells) > 1 and _same_shape(row, below):
                skipped = self._skip_single_cells()
                break
        else:
            skipped = self._skip_single_cells()
        self.notes += [
            f"line {row.line} skipped as a title" for row in skipped if not is_comment(row.cells)
        ]
        if not self.top:
            raise InputError("the file holds no rows of data")

    def _skip_single_cells(self) -> list[Row]:
        self.top = [row for row in self.top if not is_comment(row.cells)]
        count = next((at for at, row in enumerate(self.top) if len(row.cells) > 1), 0)
        skipped, self.top = self.top[:count], self.top[count:]
        return skipped


def broken_quotes(line: int, error: Exception) -> InputError:
    return error_at(line, f"this row cannot be split into cells ({error}); check its quotes")


def column_name(cell: str) -> str:
    """`Distance (km)` and `#distance_km` both as `distance km`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", cell)
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower()


def _same_shape(row: Row, below: list[Row]) -> bool:
    """Whether `row` looks like data: numbers stand where the rows below have them."""
    return bool(below) and any(
        is_number(one) and is_number(other)
        for one, other in zip(row.cells, below[0].cells, strict=False)
    )


def _evenness(lines: list[str], separator: str) -> float:
    """The share of lines that `separator` splits; spaces count for less, as names hold them."""
    filled = [
        line.strip()
        for line in lines
        if line.strip() and not line.lstrip().startswith(COMMENT_MARKS)
    ]
    unquoted = [re.sub(r'"[^"]*"', "q", line) for line in filled]
    if separator == " ":
        return 0.4 * sum(len(line.split()) > 1 for line in unquoted) / max(len(filled), 1)
    if separator == ",":  # in `A B 1,5` the comma is a decimal mark
        unquoted = [line for line in unquoted if not re.fullmatch(r"[^,]+ [^,]+ \d+,\d+", line)]
    share = sum(separator in line for line in unquoted) / max(len(filled), 1)
    return share * (1 - 0.05 * _SEPARATORS.index(separator))
