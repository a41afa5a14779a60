"""Boards by name, and lists of boards or moves as students write them."""

import re
from collections.abc import Iterable
from itertools import batched

from mazesolver.errors import InputError, quoted
from mazesolver.notation import as_moves, off_the_edge
from mazesolver.puzzle.board import BLANK, Board
from mazesolver.puzzle.slides import Slides
from mazesolver.search.alphabet import Alphabet, ByName, name_key
from mazesolver.search.names import Names
from mazesolver.search.space import NO_NODE


class BoardNames(Names):
    move = "move"

    def __init__(self, slides: Slides, shape: Board) -> None:
        self._slides, self._shape = slides, shape
        self._has_one_digit_tiles = len(shape.tiles) <= 10

    def state(self, node: int) -> list[int]:
        return self._slides.board(node)

    def board(self, node: int) -> Board:
        return self._shape._replace(tiles=tuple(self.state(node)))

    def node_of(self, state: object) -> int:
        if not isinstance(state, Iterable):
            raise InputError(f"{quoted(state)} is not a board")
        board = Board.checked(self._shape.rows, self._shape.columns, tuple(state))
        return int(self._slides.number(board))

    def label(self, node: int) -> str:
        gap = "" if self._has_one_digit_tiles else "."
        lines = self.board(node).lines()
        return "/".join(gap.join(str(tile or "_") for tile in line) for line in lines)

    def length(self, cost: float, steps: int) -> str:
        return self._moves(steps)

    def alphabet(self) -> Alphabet:
        return ByName(lambda node: name_key(*self.state(node)))

    def read(self, text: str, start: int) -> list[int]:
        if moves := as_moves(text):
            return self._follow(moves, start)
        cells = len(self._shape.tiles)
        tiles = re.findall("[0-9_]" if self._has_one_digit_tiles else "[0-9]{1,2}|_", text)
        if not tiles or len(tiles) % cells or re.search("[a-zA-Z]", text):
            raise InputError("write whole boards, or moves of the blank such as UULDR")
        numbers = [int(tile.replace("_", "0")) for tile in tiles]
        return [self.node_of(board) for board in batched(numbers, cells, strict=True)]

    def why_no_move(self, node: int, other: int) -> str:
        if other == NO_NODE:
            return off_the_edge(self.label(node))
        return super().why_no_move(node, other)

    def _follow(self, moves: str, start: int) -> list[int]:
        nodes = [start]
        for move in moves:
            cells = self._shape.neighbours(self.state(nodes[-1]).index(BLANK), move)
            if not cells:
                return [*nodes, NO_NODE]
            nodes.append(int(self._slides.after(nodes[-1], cells[0])))
        return nodes
