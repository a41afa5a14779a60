"""The boards that a search has met, numbered, and the slides between them."""

from random import Random
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u8

from mazesolver.puzzle.board import Board
from mazesolver.search.arrays import ints
from mazesolver.search.space import NO_NODE, Space, make_move

NO_CELL: Final = -1
EXITS: Final = 5  # entries for each cell in a table of neighbours: four, and NO_CELL


def _random_keys() -> vec[i64]:
    rng = Random(0)
    return vec[i64]([rng.getrandbits(62) for _ in range(25 * 25)])


# A board's hash is the XOR of one key for each tile and its cell, so a slide updates it cheaply.
KEYS: Final[vec[i64]] = _random_keys()


def hash_of(board: Board) -> i64:
    code: i64 = 0
    for cell, tile in enumerate(board.tiles):
        if tile:
            code ^= KEYS[tile * 25 + cell]
    return code


def hash_after(code: i64, tile: i64, source: i64, target: i64) -> i64:
    return code ^ KEYS[tile * 25 + source] ^ KEYS[tile * 25 + target]


def neighbour_table(board: Board, order: str) -> vec[i32]:
    table = ints(len(board.tiles) * EXITS, NO_CELL)
    for cell in range(len(board.tiles)):
        for place, neighbour in enumerate(board.neighbours(cell, order)):
            table[cell * EXITS + place] = i32(neighbour)
    return table


@final
class Slides(Space):
    """Numbers each board when it is first seen. The two halves of one search can share it."""

    def __init__(self, shape: Board, order: str, prunes: bool) -> None:
        """If it `prunes`, it never slides a tile straight back."""
        self._prunes: Final = prunes
        self.cells: Final[i64] = len(shape.tiles)
        self.exits: Final = neighbour_table(shape, order)
        self.tiles = vec[u8]()  # board after board
        self.blanks = vec[u8]()
        self._hashes = vec[i64]()
        self._slots = ints(256, NO_NODE)  # boards by hash, with open addressing
        self._draft: Final = vec[u8]([0] * self.cells)
        super().__init__(0, EXITS)

    def count(self) -> i64:
        return len(self._hashes)

    def number(self, board: Board) -> i64:
        for cell, tile in enumerate(board.tiles):
            self._draft[cell] = u8(tile)
        return self._number_draft(hash_of(board), board.tiles.index(0))

    def board(self, node: i64) -> list[int]:
        return [int(tile) for tile in self.tiles[node * self.cells : (node + 1) * self.cells]]

    def after(self, node: i64, cell: i64) -> i64:
        """The board that results when the blank of `node` moves to `cell`."""
        draft, first, blank = self._draft, node * self.cells, i64(self.blanks[node])
        for at in range(self.cells):
            draft[at] = self.tiles[first + at]
        code = hash_after(self._hashes[node], i64(draft[cell]), cell, blank)
        draft[blank], draft[cell] = draft[cell], 0
        return self._number_draft(code, cell)

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        """A hint is the cell that the blank came from."""
        blank = i64(self.blanks[node])
        place = blank * EXITS
        count: i64 = 0
        while self.exits[place] != NO_CELL:
            cell = i64(self.exits[place])
            place += 1
            if cell != hint or not self._prunes:
                self.moves[count] = make_move(self.after(node, cell) - node, blank)
                count += 1
        return i64(0), count

    def _number_draft(self, code: i64, blank: i64) -> i64:
        mask = len(self._slots) - 1
        slot = code & mask
        while self._slots[slot] != NO_NODE:
            node = i64(self._slots[slot])
            if self._hashes[node] == code and self._is_draft(node):
                return node
            slot = (slot + 1) & mask
        self._slots[slot] = i32(self.count())
        self.tiles = extend(self.tiles, self._draft)
        self.blanks = append(self.blanks, u8(blank))
        self._hashes = append(self._hashes, code)
        if 2 * self.count() > mask:
            self._rehash(2 * len(self._slots))
        return self.count() - 1

    def _is_draft(self, node: i64) -> bool:
        at: i64 = 0
        while at < self.cells and self.tiles[node * self.cells + at] == self._draft[at]:
            at += 1
        return at == self.cells

    def _rehash(self, size: i64) -> None:
        slots = self._slots = ints(size, NO_NODE)
        for node in range(self.count()):
            slot = self._hashes[node] & (size - 1)
            while slots[slot] != NO_NODE:
                slot = (slot + 1) & (size - 1)
            slots[slot] = i32(node)
