"""Text with one character a cell, and where in the file each cell came from."""

import codecs
import re
from collections.abc import Callable

from mazesolver.errors import InputError, error_at
from mazesolver.formats.sheet import NONE, Sheet
from mazesolver.maze.maze import Cell

_ASCII = "".join(map(chr, range(128)))


def _beyond_ascii(text: str) -> str:
    found, at = "", 0
    while stranger := re.compile(f"[^\\0-\\x7f{found}]").search(text, at):
        found, at = found + stranger[0], stranger.end()
        if len(found) > 128 or stranger[0] == "\ufffe":
            raise InputError("this is not a maze: it holds too many different characters")
    return found


class Drawing:
    def __init__(
        self,
        text: str,
        first_line: int,
        form: str | None = None,
        locate: Callable[[int, int], Cell] = lambda row, column: (row, column),
        folded_wall: str = "",
    ) -> None:
        """`form` says how the text was derived; `locate` maps a place in it back to the file."""
        self.form = form
        self.folded_wall = folded_wall  # a character that stands for the file's own walls
        self._first_line = first_line
        self._locate = locate
        self.alphabet = _ASCII  # a character's place in it is its byte on the sheet
        if text.isascii():
            data = text.encode()
        else:
            text = text.replace("\xa0", " ")  # what a space becomes on a web page
            self.alphabet += _beyond_ascii(text)
            codes = codecs.charmap_build(self.alphabet.ljust(256, "\ufffe"))
            data = codecs.charmap_encode(text, "strict", codes)[0]
        self.sheet = Sheet(data)
        if not self.sheet.rows:
            raise InputError("the file holds no cells")
        self.characters = {self.alphabet[byte] for byte in self.sheet.characters}

    def find(self, characters: str, limit: int | None = None) -> list[Cell]:
        """The cells that hold any of `characters`, in reading order."""
        cells: list[Cell] = []
        for character in self.characters.intersection(characters):
            byte = self.alphabet.index(character)
            cells += self.sheet.find(byte) if limit is None else self.sheet.find(byte, limit)
        return sorted(cells)[:limit]

    def count(self, character: str) -> int:
        return self.sheet.data.count(self.alphabet.index(character))

    def place(self, cell: Cell) -> tuple[int, int]:
        """The line and column of `cell` in the file, from 1."""
        row, column = self._locate(cell[0], cell[1] + self.sheet.indent)
        return row + self._first_line, column + 1

    def error(self, cell: Cell, cause: str) -> InputError:
        line, column = self.place(cell)
        return error_at(line, cause, column)

    def check_rows(self, written_floors: str) -> None:
        """Refuse a missing row, or a short one unless an editor may have cut its spaces off."""
        sheet = self.sheet
        if sheet.empty_row != NONE:
            raise error_at(
                self.place((sheet.empty_row, 0))[0],
                "an empty line inside the maze; delete it, or fill it with floor",
            )
        if sheet.short_row == NONE or self.characters.isdisjoint(written_floors):
            return
        if not re.search(rb"[^ \n] +[^ \n]", sheet.data):
            raise error_at(
                self.place((sheet.short_row, 0))[0],
                f"this row is shorter than the longest, which has {sheet.columns} cells;"
                " make all rows the same length",
            )
