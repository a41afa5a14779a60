"""The state of any cell, or block of cells, at any step of a search."""

from math import log
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazesolver.maze.grid import Grid
from mazesolver.search.arrays import Boxed, count_at_most, floats, ints
from mazesolver.search.space import NO_NODE, Space, make_move
from mazesolver.search.trace import NEVER, NO_ENTRY, Trace
from mazesolver.view.maze.cell_states import (
    CLOSED,
    CLOSED_BACKWARD,
    CURRENT,
    FLOOR_STATE,
    MIXED,
    NOTHING,
    OPEN,
    PATH,
    SHADES,
    TRAIL,
    WALL_STATE,
)


@final
class Canvas:
    """A maze in square blocks of `scale` cells a side.

    Each block knows the steps at which things first happened in it, so asking for
    its state costs the same however large the maze and however long the search.
    """

    def __init__(self, grid: Grid, scale: i64, trace: Trace | None, jumps: Space | None) -> None:
        self.grid: Final = grid
        self.scale: Final = scale
        self.rows: Final = (grid.rows + scale - 1) // scale
        self.columns: Final = (grid.columns + scale - 1) // scale
        self._trace: Final = trace
        self._jumps: Final = jumps
        blocks = self.rows * self.columns
        coarse = blocks if trace is not None and scale > 1 else i64(0)
        self._ground: Final = vec[u8]([0] * (blocks if scale > 1 else i64(0)))
        # Digits keep their own shades. Any other range of costs is spread over the same ones.
        self._digits: Final = grid.grain == 1.0 and grid.dearest <= 9.0
        self._cost_range: Final = max(log(grid.dearest) - log(grid.cheapest), 1e-9)
        self._marks: Final = vec[u8]([0] * blocks)  # shown always
        self._last_marks = vec[u8]()  # shown at the end
        self._path_at = vec[i32]()
        self._path = vec[i32]()
        self._opened_at: Final = ints(coarse, NEVER)
        self._closed_at: Final = ints(coarse, NEVER)
        self._closed_cost: Final = floats(coarse)  # below zero for the backward half
        self._jumped_at: Final = ints(i64(0) if jumps is None else blocks, NEVER)
        # The steps at which the dearest cost so far rose notably, and that cost.
        self._record_steps = ints(1)
        self._record_costs = floats(1, grid.cheapest)
        self._noted: i64 = 0
        self._step: i64 = 0
        self._walked: i64 = 0
        self._over = False
        self._current: i64 = NO_NODE
        self._shades_per_cost = 0.0
        if scale > 1:
            self._lay_ground()

    def mark(self, state: u8, marked: Boxed, *, at_end: bool = False) -> None:
        nodes: vec[i32] = marked
        if at_end and len(self._last_marks) == 0:
            self._last_marks = vec[u8]([0] * len(self._marks))
        marks = self._last_marks if at_end else self._marks
        for node in nodes:
            block = self._block(i64(node))
            marks[block] = max(marks[block], state)

    def lay_path(self, nodes: Boxed) -> None:
        path: vec[i32] = nodes
        self._path, self._path_at = path, ints(len(self._marks), NEVER)
        for index in range(len(path) - 1, -1, -1):
            self._path_at[self._block(i64(path[index]))] = i32(index)

    def go_to(self, step: i64, walked: i64, *, over: bool) -> None:
        """Show `step` expansions, and `walked` steps of the path."""
        self._step, self._walked, self._over = step, walked, over
        self._current = NO_NODE
        trace = self._trace
        if trace is not None:
            while self._noted < step:
                self._noted += 1
                self._note(trace, self._noted)
            dearest = self._record_costs[count_at_most(self._record_steps, step) - 1]
            self._shades_per_cost = SHADES / max(dearest, 1e-300)
            if step > 0:
                self._current = self._block(trace.node(i64(trace.taken[step - 1])))
        if walked > 0:
            self._current = self._block(i64(self._path[walked]))
        if over:
            self._current = NO_NODE

    def state(self, row: i64, column: i64) -> i64:
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            return NOTHING
        block = row * self.columns + column
        last = i64(self._last_marks[block]) if self._over and len(self._last_marks) else i64(0)
        mark = max(i64(self._marks[block]), last)
        if mark > CURRENT:
            return mark
        if block == self._current:
            return CURRENT
        if self._walked > 0 and i64(self._path_at[block]) <= self._walked:
            return PATH
        ground = i64(self._ground[block]) if self.scale > 1 else self._level(row, column)
        if self._trace is not None and (ground != WALL_STATE or self.scale > 1):
            searched = self._search_state(self._trace, row, column, block)
            if searched != NOTHING:
                return searched
        if self._jumps is not None and i64(self._jumped_at[block]) <= self._step:
            return TRAIL
        return max(mark, ground)

    def states(self) -> bytes:
        """The state of every block, row after row."""
        image = vec[u8]([0] * len(self._marks))
        for row in range(self.rows):
            for column in range(self.columns):
                image[row * self.columns + column] = u8(self.state(row, column))
        return bytes(memoryview(image))

    def _search_state(self, trace: Trace, row: i64, column: i64, block: i64) -> i64:
        if self.scale > 1:
            if i64(self._closed_at[block]) <= self._step:
                return self._shade(abs(self._closed_cost[block]), self._closed_cost[block] < 0.0)
            return i64(OPEN) if i64(self._opened_at[block]) <= self._step else i64(NOTHING)
        node = self.grid.node(row, column)
        entry = trace.entry_at(node, self._step)
        backward = entry == NO_ENTRY
        if backward:
            entry = trace.entry_at(~node, self._step)
        if entry == NO_ENTRY:
            return NOTHING
        if i64(trace.left_at[entry]) > self._step:
            return OPEN
        return self._shade(trace.costs[entry], backward)

    def _shade(self, cost: float, backward: bool) -> i64:
        shade = min(i64(min(cost * self._shades_per_cost, 99.0)), i64(SHADES - 1))
        return shade + (i64(CLOSED_BACKWARD) if backward else i64(CLOSED))

    def _note(self, trace: Trace, step: i64) -> None:
        taken = i64(trace.taken[step - 1])
        node, cost = trace.node(taken), trace.costs[taken]
        if cost > self._record_costs[len(self._record_costs) - 1]:
            self._record_steps = append(self._record_steps, i32(step))
            self._record_costs = append(self._record_costs, cost * 1.04)
        if self.scale == 1 and self._jumps is None:
            return
        block = self._block(node)
        if self.scale > 1 and self._closed_at[block] == NEVER:
            self._closed_at[block] = i32(step)
            self._closed_cost[block] = cost if trace.nodes[taken] >= 0 else -cost
        for entry in range(trace.entries_at(step - 1), trace.entries_at(step)):
            child = trace.node(entry)
            if self.scale > 1:
                _keep_first(self._opened_at, self._block(child), step)
            if self._jumps is not None:
                move = make_move(child - node, i64(trace.hints[entry]))
                for passed in self._jumps.walk(node, vec[i64]([move])):
                    _keep_first(self._jumped_at, self._block(i64(passed)), step)

    def _level(self, row: i64, column: i64) -> i64:
        """The state of a cell that the search has not reached."""
        cost = self.grid.cost(self.grid.node(row, column))
        if cost == 0.0:
            return WALL_STATE
        if self._digits:
            return i64(cost)
        return i64(1.5 + 8.0 * (log(cost) - log(self.grid.cheapest)) / self._cost_range)

    def _block(self, node: i64) -> i64:
        row, column = self.grid.row(node), self.grid.column(node)
        return row // self.scale * self.columns + column // self.scale

    def _lay_ground(self) -> None:
        grid, scale = self.grid, self.scale
        cells = grid.cells
        for row in range(self.rows):
            top, bottom = row * scale, min(row * scale + scale, grid.rows)
            for column in range(self.columns):
                width = min(scale, grid.columns - column * scale)
                floors: i64 = 0
                for line in range(top, bottom):
                    first = grid.node(line, column * scale)
                    for node in range(first, first + width):
                        floors += i64(cells[node])
                level = self._level((top + bottom) >> 1, column * scale + (width >> 1))
                state = _ground_state(floors, level, width * (bottom - top))
                self._ground[row * self.columns + column] = u8(state)


def _keep_first(steps: vec[i32], block: i64, step: i64) -> None:
    steps[block] = min(steps[block], i32(step))


def _ground_state(floors: i64, middle: i64, cells: i64) -> i64:
    if floors == 0:
        return WALL_STATE
    walled = (8 * (cells - floors) + cells) // (2 * cells)  # in quarters, to the nearest
    if walled == 0:
        return i64(FLOOR_STATE) if middle == WALL_STATE else middle
    return MIXED + walled - 1
