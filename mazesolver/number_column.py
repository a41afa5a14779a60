"""Numbers in a table, whose decimal mark may be a point or a comma."""

import re

from mazesolver.errors import error_at, quoted

LONGEST_NUMBER = 400  # characters
_NUMBER = re.compile(r"[-+−]?[.,]?[0-9][0-9.,]*+([eE][-+]?[0-9]++)?")
_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_GROUPING_SPACE = re.compile(r"(?<=[0-9])[ '’\xa0\u202f](?=[0-9]{3})")
_GROUPED = {
    ",": re.compile(r"[-+]?[0-9]{1,3}(,[0-9]{3})+\.[0-9]+|[-+]?[0-9]{1,3}(,[0-9]{3}){2,}"),
    ".": re.compile(r"[-+]?[0-9]{1,3}(\.[0-9]{3})+,[0-9]+|[-+]?[0-9]{1,3}(\.[0-9]{3}){2,}"),
}
INFINITE = ("inf", "+inf", "infinity", "∞")


def is_number(cell: str) -> bool:
    plain = cell.isascii() and cell.replace(".", "", 1).isdigit()
    return plain or _NUMBER.fullmatch(_GROUPING_SPACE.sub("", cell)) is not None


class NumberColumn:
    """`1,234` and `1.234` are read as decimals; `finish` checks that this was right."""

    def __init__(self, what: str, separator: str) -> None:
        self._what, self._separator = what, separator
        self._mark = ""  # the decimal mark, once some cell has shown it
        self._unclear: dict[str, tuple[int, str]] = {}
        self._has_whole = False

    def read(self, cell: str, line: int) -> float:
        if cell.isascii() and len(cell) <= LONGEST_NUMBER:
            if cell.isdigit():
                self._has_whole = True
                return float(cell)
            if self._mark == "." and cell.replace(".", "", 1).isdigit():
                return float(cell)
        if len(cell) > LONGEST_NUMBER:
            raise error_at(line, f"the {self._what} {quoted(cell)} is too long to be a number")
        if not is_number(cell):
            cause = f"{quoted(cell)} is not a number" if cell else "is missing"
            raise error_at(line, f"the {self._what} {cause}; write a plain number")
        text = _GROUPING_SPACE.sub("", cell).replace("−", "-")
        if unclear := _MAY_BE_THOUSANDS.fullmatch(text):
            self._unclear.setdefault(unclear[1], (line, cell))
        elif group := next((mark for mark in ",." if _GROUPED[mark].fullmatch(text)), None):
            text = text.replace(group, "")
            self._saw("." if group == "," else ",", line)
        elif "," in text or "." in text:
            self._saw("," if "," in text else ".", line)
        try:
            return float(text.replace(",", "."))
        except ValueError:
            raise error_at(line, f"the {self._what} {quoted(cell)} is not a number") from None

    def finish(self) -> None:
        # Those who write points for thousands use semicolons, or at least leave small numbers bare.
        bare = self._has_whole and self._separator != ","
        suspect = self._separator == ";" or bare or self._mark == ","
        for mark, (line, cell) in self._unclear.items():
            if mark != self._mark and (mark == "," or suspect):
                raise error_at(
                    line,
                    f"the {quoted(mark)} in the {self._what} {quoted(cell)} may mark decimals or"
                    f" thousands; write {cell.replace(mark, '')} or {cell}0",
                )

    def _saw(self, mark: str, line: int) -> None:
        if self._mark not in ("", mark):
            raise error_at(
                line, f"the {self._what} column mixes decimal points and commas; use only one"
            )
        self._mark = mark
