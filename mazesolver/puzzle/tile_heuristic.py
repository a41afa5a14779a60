"""One engine for every puzzle heuristic, which a slide updates without a recount."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazesolver.puzzle.slides import Slides
from mazesolver.search.arrays import Boxed, ints
from mazesolver.search.space import Heuristic


@final
class Grouping:
    """A split of the tiles into groups. Where a group's tiles lie picks its entry in a table."""

    def __init__(
        self, table: Boxed, starts: list[int], group_of: list[int], amounts: list[int]
    ) -> None:
        """A group's entry is its start, plus `amounts[tile * cells + cell]` for each tile."""
        self._table: Final[vec[u8]] = table
        self._starts: Final = vec[i32]([i32(start) for start in starts])
        self._group_of: Final = vec[i32]([i32(group) for group in group_of])
        self._amounts: Final = vec[i32]([i32(amount) for amount in amounts])
        self._entries: Final = ints(len(starts))
        self.total: i64 = 0

    def copy(self) -> Grouping:
        starts, groups = _listed(self._starts), _listed(self._group_of)
        return Grouping(self._table, starts, groups, _listed(self._amounts))

    def recount(self, tiles: vec[u8], first: i64, cells: i64) -> None:
        entries = self._entries
        for group in range(len(entries)):
            entries[group] = self._starts[group]
        for cell in range(cells):
            tile = i64(tiles[first + cell])
            entries[i64(self._group_of[tile])] += self._amounts[tile * cells + cell]
        self.total = 0
        for entry in entries:
            self.total += i64(self._table[i64(entry)])

    def slide(self, tile: i64, old: i64, new: i64) -> None:
        """`old` and `new` are the tile's two places in `amounts`."""
        group = i64(self._group_of[tile])
        before = self._entries[group]
        after = before + self._amounts[new] - self._amounts[old]
        self._entries[group] = after
        self.total += i64(self._table[i64(after)]) - i64(self._table[i64(before)])

    def total_after(self, tile: i64, old: i64, new: i64) -> i64:
        """What `slide` would make the total."""
        before = self._entries[i64(self._group_of[tile])]
        after = before + self._amounts[new] - self._amounts[old]
        return self.total + i64(self._table[i64(after)]) - i64(self._table[i64(before)])


@final
class TileHeuristic(Heuristic):
    """A cost for each tile on its own, plus what two groupings add: both, or the larger."""

    def __init__(
        self,
        slides: Slides,
        *,
        costs: list[int],
        groupings: tuple[Grouping, ...] = (),
        takes_larger: bool = False,
    ) -> None:
        self._slides: Final = slides
        self._cells: Final = slides.cells
        self._costs: Final = vec[i32]([i32(cost) for cost in costs])  # by tile * cells + cell
        self._one: Final = groupings[0] if len(groupings) > 0 else None
        self._other: Final = groupings[1] if len(groupings) > 1 else None
        self._takes_larger: Final = takes_larger
        self._tile_total: i64 = 0

    def copy(self) -> TileHeuristic:
        """One that keeps a count of its own."""
        groupings = [one.copy() for one in (self._one, self._other) if one is not None]
        return TileHeuristic(
            self._slides,
            costs=_listed(self._costs),
            groupings=tuple(groupings),
            takes_larger=self._takes_larger,
        )

    def estimate(self, node: i64) -> float:
        self.recount(self._slides.tiles, node * self._cells)
        return float(i32(self.total()))

    def recount(self, tiles: vec[u8], first: i64) -> None:
        total: i64 = 0
        for cell in range(self._cells):
            total += i64(self._costs[i64(tiles[first + cell]) * self._cells + cell])
        self._tile_total = total
        if self._one is not None:
            self._one.recount(tiles, first, self._cells)
        if self._other is not None:
            self._other.recount(tiles, first, self._cells)

    def slide(self, tile: i64, source: i64, target: i64) -> None:
        old, new = tile * self._cells + source, tile * self._cells + target
        self._tile_total += i64(self._costs[new] - self._costs[old])
        if self._one is not None:
            self._one.slide(tile, old, new)
        if self._other is not None:
            self._other.slide(tile, old, new)

    def total(self) -> i64:
        one = i64(0) if self._one is None else self._one.total
        other = i64(0) if self._other is None else self._other.total
        return self._tile_total + self._combined(one, other)

    def total_after(self, tile: i64, source: i64, target: i64) -> i64:
        old, new = tile * self._cells + source, tile * self._cells + target
        one = i64(0) if self._one is None else self._one.total_after(tile, old, new)
        other = i64(0) if self._other is None else self._other.total_after(tile, old, new)
        alone = self._tile_total + i64(self._costs[new] - self._costs[old])
        return alone + self._combined(one, other)

    def _combined(self, one: i64, other: i64) -> i64:
        return max(one, other) if self._takes_larger else one + other


def _listed(numbers: vec[i32]) -> list[int]:
    return [int(number) for number in numbers]
