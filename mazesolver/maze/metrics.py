"""Distances across open ground, as estimates."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i32, i64, u32

from mazesolver.maze.grid import Grid
from mazesolver.search.arrays import ints
from mazesolver.search.space import Heuristic


@final
class Metric:
    """A distance in rows and columns, priced as if all the way were the cheapest floor."""

    def __init__(self, *, cheapest: float, diagonal: float, straight_line: bool = False) -> None:
        """It goes in a `straight_line`, or else by steps, of which a `diagonal` costs so much."""
        self._longer_cost: Final = cheapest
        self._shorter_cost: Final = cheapest * (diagonal - 1.0)
        self._along_axes: Final = diagonal == 2.0
        self._straight_line: Final = straight_line

    def distance(self, rows: i64, columns: i64) -> float:
        if self._along_axes:
            return self._longer_cost * float(u32(rows + columns))
        longer, shorter = float(u32(max(rows, columns))), float(u32(min(rows, columns)))
        if self._straight_line:
            return self._longer_cost * sqrt(longer * longer + shorter * shorter)
        return self._longer_cost * longer + self._shorter_cost * shorter


def distance_to(grid: Grid, goals: list[int], metric: Metric) -> Heuristic:
    return ToGoal(grid, goals[0], metric) if len(goals) == 1 else ToNearestGoal(grid, goals, metric)


@final
class ToGoal(Heuristic):
    def __init__(self, grid: Grid, goal: i64, metric: Metric) -> None:
        self._grid: Final = grid
        self._row: Final = grid.row(goal)
        self._column: Final = grid.column(goal)
        self._metric: Final = metric

    def estimate(self, node: i64) -> float:
        rows, columns = self._grid.row(node) - self._row, self._grid.column(node) - self._column
        return self._metric.distance(max(rows, -rows), max(columns, -columns))


@final
class AlongAxis(Heuristic):
    """How many columns (dx) or rows (dy) away a goal is."""

    def __init__(self, grid: Grid, goal: i64, *, across: bool) -> None:
        self._grid: Final = grid
        self._goal: Final = goal
        self._across: Final = across

    def estimate(self, node: i64) -> float:
        if self._across:
            return float(abs(self._grid.column(node) - self._grid.column(self._goal)))
        return float(abs(self._grid.row(node) - self._grid.row(self._goal)))


@final
class ToNearestGoal(Heuristic):
    """Keeps the goals in a tree of nested boxes, so that a thousand cost little more than two."""

    def __init__(self, grid: Grid, goals: list[int], metric: Metric) -> None:
        self._grid: Final = grid
        self._metric: Final = metric
        # Box n holds boxes 2n and 2n + 1. A box is its top, bottom, left and right.
        self._boxes: Final = ints(16 * len(goals))
        self._stack: Final = ints(64)
        self._last_nearest: i64 = 1
        pending = [(1, [grid.cell(goal) for goal in goals])]
        while pending:
            box, cells = pending.pop()
            rows, columns = [row for row, _ in cells], [column for _, column in cells]
            edges = [min(rows), max(rows), min(columns), max(columns)]
            for side, edge in enumerate(edges):
                self._boxes[4 * box + side] = i32(edge)
            if len(cells) == 1:
                self._last_nearest = box
            elif edges[1] - edges[0] >= edges[3] - edges[2]:
                pending += _halves(box, sorted(cells))
            else:
                turned = sorted(zip(columns, rows, strict=True))
                pending += _halves(box, [(row, column) for column, row in turned])

    def estimate(self, node: i64) -> float:
        row, column = self._grid.row(node), self._grid.column(node)
        # The goal nearest the last cell asked about is a good first bound for this one.
        best = self._distance_to_box(self._last_nearest, row, column)
        stack = self._stack
        stack[0] = 1
        depth: i64 = 1
        while depth > 0:
            depth -= 1
            box = i64(stack[depth])
            gap = self._distance_to_box(box, row, column)
            if gap >= best:
                continue
            boxes = self._boxes
            if boxes[4 * box] == boxes[4 * box + 1] and boxes[4 * box + 2] == boxes[4 * box + 3]:
                best, self._last_nearest = gap, box
            else:
                stack[depth], stack[depth + 1] = i32(2 * box), i32(2 * box + 1)
                depth += 2
        return best

    def _distance_to_box(self, box: i64, row: i64, column: i64) -> float:
        top, bottom = i64(self._boxes[4 * box]), i64(self._boxes[4 * box + 1])
        left, right = i64(self._boxes[4 * box + 2]), i64(self._boxes[4 * box + 3])
        rows = max(max(top - row, row - bottom), i64(0))
        return self._metric.distance(rows, max(max(left - column, column - right), i64(0)))


def _halves(box: int, cells: list[tuple[int, int]]) -> list[tuple[int, list[tuple[int, int]]]]:
    middle = len(cells) // 2
    return [(2 * box, cells[:middle]), (2 * box + 1, cells[middle:])]
