"""Tables of text, as people and spreadsheets save them: separators, quotes and comments."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from mazesolver.errors import error_at
from mazesolver.text import Document

COMMENT_MARKS = ("#", "%", "//")
SAMPLE_ROWS = 200
_SEPARATORS = "\t;,| "
_REMARK = re.compile(r"\s+(?:#|%|//)(?:\s.*)?$")


class Row(NamedTuple):
    line: int
    cells: list[str]
    marked: bool  # it begins as a comment would, and not inside quotes


class Table:
    def __init__(self, document: Document) -> None:
        self.document = document
        lines = (line.strip() for _, line in document.numbered())
        sample = [*islice((one for one in lines if one and not one.startswith(COMMENT_MARKS)), 60)]
        self.separator = max(_SEPARATORS, key=lambda mark: _evenness(sample, mark))
        rows = (row for row in self.rows(accounts=False) if not _is_plain_comment(row))
        self.top = list(islice(rows, SAMPLE_ROWS))  # enough to tell the table's shape by

    def rows(self, accounts: bool = True) -> Iterator[Row]:
        """Every row that is not blank, without padding or empty cells at its end."""
        document, separator = self.document, self.separator
        has_marks = any(mark in document.text for mark in COMMENT_MARKS) and not document.exact
        lines = document.numbered()
        is_padded = not document.text.isascii() or any(mark in document.text for mark in " \t\f\v")
        for number, line in lines:
            marked = has_marks and line.lstrip().startswith(COMMENT_MARKS)
            remark = _REMARK.search(line) if has_marks and not marked else None
            if (
                remark
                and line.count('"', 0, remark.start()) % 2 == 0
                and self._ends_row(line, remark)
            ):
                line = line[: remark.start()]
                if accounts:
                    document.skip(number, "trimmed of a comment")
            if '"' in line and not (marked and line.count('"') % 2):
                cells = self._unquoted(number, line, lines, marked)
            elif separator == " ":
                cells = line.split()
            elif is_padded:
                cells = [*map(str.strip, line.split(separator))]
            else:
                cells = line.split(separator)
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(number, cells, marked)
            elif accounts:
                document.skip(number, "skipped as blank")

    def _ends_row(self, line: str, remark: re.Match[str]) -> bool:
        """In `Dock # 1,B,5` the mark is part of a name."""
        return self.separator == " " or line.count(self.separator, 0, remark.start()) >= 2

    def _unquoted(
        self, number: int, line: str, following: Iterator[tuple[int, str]], marked: bool
    ) -> list[str]:
        """A quoted cell may go on over the lines that follow."""
        if self.separator == " ":
            line = line.replace("\t", " ")
        more = () if marked else (text + "\n" for _, text in following)
        source = chain([line.strip(" ") + "\n"], more)
        try:
            cells = next(
                csv.reader(
                    source, delimiter=self.separator, skipinitialspace=True, strict=not marked
                )
            )
        except csv.Error as error:
            cause = f"this row cannot be split into cells ({error}); check its quotes"
            raise error_at(number, cause) from None
        return [cell.strip() for cell in cells]


def column_name(cell: str) -> str:
    """`Distance (km)` and `#distance_km` both as `distance km`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", cell[:200])
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower()


def _is_plain_comment(row: Row) -> bool:
    """A header may be written as a comment, but not far down."""
    return row.marked and row.line > 100


def _evenness(lines: list[str], separator: str) -> float:
    """The share of lines that `separator` splits; spaces count for less, as names hold them."""
    unquoted = [re.sub(r'"[^"]*"', "q", line[:2000]) for line in lines]
    if separator == " ":
        split = [line.split() for line in unquoted]
        like_rows = sum(len(words) > 1 and words[-1][-1].isdigit() for words in split)
        return (0.1 * sum(len(words) > 1 for words in split) + 0.3 * like_rows) / max(len(lines), 1)
    if separator == ",":  # in `A B 1,5` the comma is a decimal mark, and prose has commas too
        unquoted = [line for line in unquoted if not re.fullmatch(r"[^,]+ [^,]+ \d+,\d+", line)]
    rows = sum(
        0.25 if line.count(separator) == 1 and line.count(" ") > 2 else 1
        for line in unquoted
        if separator in line
    )
    return rows / max(len(lines), 1) * (1 - 0.05 * _SEPARATORS.index(separator))
