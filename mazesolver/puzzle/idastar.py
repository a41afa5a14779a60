"""IDA*: depth-first searches under a rising bound on f. It keeps one path and nothing else."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazesolver.puzzle.slides import EXITS, NO_CELL, Slides
from mazesolver.puzzle.tile_heuristic import TileHeuristic
from mazesolver.search.arrays import ints, longer_ints
from mazesolver.search.best_first import Search
from mazesolver.search.space import INFINITY


@final
class IterativeDeepening(Search):
    """Slides tiles on a single board, and slides them back on the way out of a dead end."""

    def __init__(
        self, slides: Slides, tally: TileHeuristic, start: i64, goal: i64, weight: float
    ) -> None:
        self._slides: Final = slides
        self._tally: Final = tally
        self._start: Final = start
        self._weight: Final = weight
        self._tiles: Final = vec[u8](bytes(slides.board(start)))
        self._goal: Final = vec[u8](bytes(slides.board(goal)))
        self._blanks = ints(128, i64(slides.blanks[start]))  # the blank's cell at each depth
        self._untried = ints(128)  # and the place in `exits` of its next move
        self._depth: i64 = -1
        self._bound = 0.0
        self._next_bound = weight * tally.estimate(start)
        super().__init__()

    def advance(self, budget: i64) -> None:
        exits, tally = self._slides.exits, self._tally
        stop = self.expanded + budget
        while self.expanded < stop and not self.finished:
            depth = self._depth
            if depth < 0:
                # Everything under the bound has failed, so try the lowest f that was over it.
                self._bound, self._next_bound = self._next_bound, INFINITY
                self.generated += 1
                self._enter(i64(self._blanks[0]))
                continue
            blank, cell = i64(self._blanks[depth]), i64(exits[i64(self._untried[depth])])
            previous = i64(self._blanks[depth - 1]) if depth > 0 else i64(NO_CELL)
            if cell == NO_CELL:
                if depth > 0:
                    self._slide(previous, blank)
                self._depth = depth - 1
                continue
            self._untried[depth] += 1
            if cell == previous:
                continue
            self._slide(cell, blank)
            self.generated += 1
            f = float(i32(depth + 1)) + self._weight * float(i32(tally.total()))
            if f <= self._bound:
                self._enter(cell)
            else:
                self._next_bound = min(self._next_bound, f)
                self._slide(blank, cell)

    def path(self) -> vec[i32]:
        node = self._start
        path = vec[i32]([i32(node)])
        for depth in range(1, self._depth + 1):
            node = self._slides.after(node, i64(self._blanks[depth]))
            path = append(path, i32(node))
        return path

    def _enter(self, blank: i64) -> None:
        depth = self._depth = self._depth + 1
        if depth == len(self._blanks):
            self._blanks = longer_ints(self._blanks, 2 * depth)
            self._untried = longer_ints(self._untried, 2 * depth)
        self._blanks[depth] = i32(blank)
        self._untried[depth] = i32(blank * EXITS)
        self.expanded += 1
        self.peak_frontier = max(self.peak_frontier, depth + 1)
        self.finished = self._tally.total() == 0 and self._at_goal()

    def _slide(self, source: i64, target: i64) -> None:
        tile = self._tiles[source]
        self._tiles[target], self._tiles[source] = tile, 0
        self._tally.slide(i64(tile), source, target)

    def _at_goal(self) -> bool:
        cell: i64 = 0
        while cell < len(self._goal) and self._tiles[cell] == self._goal[cell]:
            cell += 1
        return cell == len(self._goal)
