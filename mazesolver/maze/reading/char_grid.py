"""Text with one character a cell, and where in the file each cell came from."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from mazesolver.errors import InputError, error_at
from mazesolver.maze.grid import Cell, Grid, check_size, grid_from_codes

type Locator = Callable[[int, int], tuple[int, int]]  # to a line and a column of the file, from 1


class CharGrid:
    def __init__(self, rows: list[str], locate: Locator, form: str = "", walls: str = "") -> None:
        """`form` says how the rows were derived; `walls` stands for the file's own, if folded."""
        self.rows, self.locate, self.form, self.folded_walls = rows, locate, form, walls
        self.width = max(map(len, rows), default=0)
        check_size(len(rows), self.width)

    @cached_property
    def text(self) -> str:
        """Row after row, with short ones filled with spaces."""
        return "".join([row.ljust(self.width) for row in self.rows])

    @cached_property
    def characters(self) -> set[str]:
        found: set[str] = set()
        rest = self.text
        while rest:
            found.update(rest[:4096])
            if len(found) > 255:
                raise InputError("this is not a maze: it holds too many different characters")
            rest = rest.translate(dict.fromkeys(map(ord, found)))
        return found

    def find(self, characters: str, limit: int | None = None) -> list[Cell]:
        """The cells that hold any of `characters`, in reading order."""
        places = [at for mark in set(characters) for at in islice(self._places(mark), limit)]
        return [divmod(at, self.width) for at in sorted(places)[:limit]]

    def error(self, cell: Cell, cause: str) -> InputError:
        line, column = self.locate(*cell)
        return error_at(line, cause, column)

    def to_grid(self, costs: dict[str, float]) -> Grid:
        """A character that has no cost is a wall."""
        text, codes = self.text, {mark: ord(mark) for mark in self.characters}
        if not text.isascii():
            codes = {mark: code for code, mark in enumerate(self.characters)}
            text = text.translate({ord(mark): code for mark, code in codes.items()})
        by_code = {code: costs[mark] for mark, code in codes.items() if mark in costs}
        return grid_from_codes(text.encode("latin-1"), len(self.rows), self.width, by_code)

    def _places(self, mark: str) -> Iterator[int]:
        at = self.text.find(mark)
        while at >= 0:
            yield at
            at = self.text.find(mark, at + 1)
