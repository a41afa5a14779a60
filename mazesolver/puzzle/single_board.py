"""A puzzle for a search that keeps only its path: one board, on which tiles slide to and fro."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u8

from mazesolver.puzzle.board import Board
from mazesolver.puzzle.slides import EXITS, NO_CELL, Slides, hash_after, hash_of
from mazesolver.puzzle.tile_heuristic import TileHeuristic
from mazesolver.search.arrays import ints, longs
from mazesolver.search.space import Heuristic, Space, make_move, offset_of

CELL_BITS: Final = 5


@final
class SingleBoard(Space):
    """A node is a depth and the blank's cell there: one slide on from the path at the depth before.

    So nodes must be expanded depth first, and only the children of the last one can be asked about.
    """

    def __init__(self, slides: Slides, board: Board, heuristic: TileHeuristic) -> None:
        """`heuristic` is updated with every slide, and so must serve nothing else."""
        self._slides: Final = slides
        self._heuristic: Final = heuristic
        self._tiles: Final = vec[u8](bytes(board.tiles))
        self._first: Final = slides.number(board)
        self.start: Final[i64] = board.tiles.index(0)
        self._depth: i64 = 0
        self._blanks = ints(64, self.start)  # by depth
        self._hashes = longs(64, hash_of(board))
        self._estimates: Final = ints(1 << CELL_BITS)  # of the last node's children, by cell
        self._start_estimate: Final = heuristic.estimate(self._first)
        super().__init__(0, EXITS)

    def moves_from(self, node: i64, hint: i64) -> tuple[i64, i64]:
        depth, blank = node >> CELL_BITS, _cell(node)
        self._back_to(max(depth - 1, i64(0)))
        if depth > 0:
            self._advance(blank)
        exits, place = self._slides.exits, blank * EXITS
        count: i64 = 0
        while exits[place] != NO_CELL:
            cell = i64(exits[place])
            place += 1
            self.moves[count] = make_move((1 << CELL_BITS) + cell - blank, blank)
            if cell != hint:
                # Looked up together, the children's table entries are fetched from memory at once.
                total = self._heuristic.total_after(i64(self._tiles[cell]), cell, blank)
                self._estimates[cell] = i32(total)
                count += 1
        return i64(0), count

    def identity(self, node: i64) -> i64:
        depth, cell = node >> CELL_BITS, _cell(node)
        if depth == 0:
            return self._hashes[0]
        self._back_to(depth - 1)
        blank = i64(self._blanks[depth - 1])
        return hash_after(self._hashes[depth - 1], i64(self._tiles[cell]), cell, blank)

    def estimate(self, node: i64) -> float:
        if node >> CELL_BITS == 0:
            return self._start_estimate
        return float(self._estimates[_cell(node)])

    def walk(self, start: i64, moves: vec[i64]) -> vec[i32]:
        board = self._first
        path = vec[i32]([i32(board)])
        for move in moves:
            start += offset_of(move)
            board = self._slides.after(board, _cell(start))
            path = append(path, i32(board))
        return path

    def _advance(self, cell: i64) -> None:
        depth, blank = self._depth, i64(self._blanks[self._depth])
        if depth + 1 == len(self._blanks):
            self._blanks = extend(self._blanks, ints(depth))
            self._hashes = extend(self._hashes, longs(depth))
        self._blanks[depth + 1] = i32(cell)
        tile = i64(self._tiles[cell])
        self._hashes[depth + 1] = hash_after(self._hashes[depth], tile, cell, blank)
        self._depth = depth + 1
        self._slide(cell, blank)

    def _back_to(self, depth: i64) -> None:
        while self._depth > depth:
            self._depth -= 1
            self._slide(i64(self._blanks[self._depth]), i64(self._blanks[self._depth + 1]))

    def _slide(self, source: i64, target: i64) -> None:
        tile = self._tiles[source]
        self._tiles[target], self._tiles[source] = tile, 0
        self._heuristic.slide(i64(tile), source, target)


@final
class OnSingleBoard(Heuristic):
    def __init__(self, board: SingleBoard) -> None:
        self._board: Final = board

    def estimate(self, node: i64) -> float:
        return self._board.estimate(node)


def _cell(node: i64) -> i64:
    return node & ((1 << CELL_BITS) - 1)
