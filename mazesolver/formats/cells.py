"""The cells of a table: their padding, comments among them, and numbers."""

import re
from typing import Final

from mypy_extensions import i64

from mazesolver.errors import error_at, quoted

COMMENT_MARKS: Final = ("#", "%", "//")


def trimmed(cells: list[str]) -> list[str]:
    """The cells without padding, and without the empty ones at the end."""
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def is_comment(cells: list[str]) -> bool:
    """A comment, unless it is data that starts with a name such as `#4`."""
    if not cells[0].startswith(COMMENT_MARKS):
        return False
    bare = cells[0].strip("#%/") == "" or " " in cells[0]
    return bare or len(cells) == 1 or not is_number(cells[-1])


def is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+−]?[\d.,]*\d[\d.,]*([eE][-+]?\d+)?", cell) is not None


class Numbers:
    """Reads one column of numbers, whose decimal mark may be a point or a comma."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._mark = ""  # the decimal mark, once some cell has shown it
        self._unclear: tuple[int, str] | None = None

    def read(self, cell: str, line: int) -> float:
        """A cell such as `1,234` is read as a decimal; `finish` checks that this was right."""
        points = _points_among_digits(cell)
        if points == 0 or (points == 1 and self._mark == "."):
            return float(cell)
        text = re.sub(r"(?<=\d)[ '’\xa0\u202f](?=\d{3})", "", cell.strip()).replace("−", "-")
        if not is_number(text):
            cause = f"{quoted(cell)} is not a number" if text else "is missing"
            raise error_at(line, f"the {self._what} {cause}; write a number")
        if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
            self._unclear = self._unclear or (line, cell)
        elif re.fullmatch(r"[-+]?\d{1,3}(,\d{3})+\.\d+|[-+]?\d{1,3}(,\d{3}){2,}", text):
            text = text.replace(",", "")
            self._saw(".", line)
        elif "," in text:
            if re.fullmatch(r"[-+]?\d{1,3}(\.\d{3})+,\d+", text):
                text = text.replace(".", "")
            self._saw(",", line)
        elif "." in text:
            self._saw(".", line)
        try:
            return float(text.replace(",", "."))
        except ValueError:
            raise error_at(line, f"the {self._what} {quoted(cell)} is not a number") from None

    def _saw(self, mark: str, line: int) -> None:
        if self._mark not in ("", mark):
            raise error_at(
                line, f"the {self._what} column mixes decimal points and commas; use only one"
            )
        self._mark = mark

    def finish(self) -> None:
        if self._unclear and self._mark != ",":
            line, cell = self._unclear
            raise error_at(
                line,
                f"the comma in the {self._what} {quoted(cell)} may mark decimals or thousands;"
                " write a decimal point, or no comma",
            )


def _points_among_digits(cell: str) -> i64:
    """How many points a cell of digits and points has; -1 for any other cell."""
    points: i64 = 0
    for at in range(i64(len(cell))):
        code: i64 = ord(cell[at])
        if code == ord("."):
            points += 1
        elif not ord("0") <= code <= ord("9"):
            return -1
    return points if points < len(cell) else i64(-1)
