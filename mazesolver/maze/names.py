"""Cells by name, and lists of cells or moves as students write them."""

import re
from collections.abc import Mapping
from itertools import batched

from mazesolver.errors import InputError
from mazesolver.maze.exits import DOWN, NAMES, RIGHT
from mazesolver.maze.grid import Cell, Grid
from mazesolver.notation import as_moves, off_the_edge, with_commas
from mazesolver.search.alphabet import BY_NUMBER, Alphabet, ByName, NameKey, name_key
from mazesolver.search.names import Names
from mazesolver.search.space import NO_NODE


class CellNames(Names):
    """A cell is called by its letter, if it has one, and otherwise by its row and column."""

    def __init__(self, grid: Grid, letters: Mapping[Cell, str]) -> None:
        self._grid = grid
        self.letters = {int(grid.node(*cell)): letter for cell, letter in letters.items()}

    def state(self, node: int) -> Cell:
        return self._grid.cell(node)

    def node_of(self, state: object) -> int:
        return int(self._grid.locate("cell", state))

    def label(self, node: int) -> str:
        return self.letters.get(node) or "({},{})".format(*self._grid.cell(node))

    def alphabet(self) -> Alphabet:
        def letters_first(node: int) -> NameKey:
            return name_key(0, self.letters[node]) if node in self.letters else name_key(1, node)

        return ByName(letters_first) if self.letters else BY_NUMBER

    def read(self, text: str, start: int) -> list[int]:
        if lettered := self._read_letters(text, start):
            return lettered
        if moves := as_moves(text, NAMES):
            return self._follow(moves, start)
        text = with_commas(text)
        numbers = re.findall(r"-?[0-9]{1,18}", text.replace(")-", ")"))
        if not numbers or len(numbers) % 2 or re.search(r"[^-0-9\s,()\[\]]", text):
            raise InputError("write cells such as (0,0) (0,1), or moves such as RRDD")
        return [self.node_of(cell) for cell in batched(map(int, numbers), 2, strict=True)]

    def why_no_move(self, node: int, other: int) -> str:
        if other == NO_NODE:
            return off_the_edge(self.label(node))
        if not self._grid.cells[other]:
            return f"{self.label(other)} is a wall"
        return super().why_no_move(node, other)

    def _read_letters(self, text: str, start: int) -> list[int]:
        """Letters that could also be moves are cells only if they begin with the start."""
        by_letter = {letter: node for node, letter in self.letters.items()}
        letters = re.sub(r"[\s,-]", "", with_commas(text))
        for spelled in (letters, letters.swapcase()):
            means_cells = by_letter.get(spelled[:1]) == start or not as_moves(text)
            if means_cells and set(spelled) <= by_letter.keys():
                return [by_letter[letter] for letter in spelled]
        return []

    def _follow(self, moves: str, start: int) -> list[int]:
        nodes, (row, column) = [start], self.state(start)
        for way in map(NAMES.index, moves):
            row, column = row + int(DOWN[way]), column + int(RIGHT[way])
            if not self._grid.contains(row, column):
                return [*nodes, NO_NODE]
            nodes.append(self.node_of((row, column)))
        return nodes
