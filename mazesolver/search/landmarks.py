"""Estimates from the triangle inequality and true distances to a few far-flung nodes."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import floats, ints
from mazesolver.search.flood import flood
from mazesolver.search.space import INFINITY, NO_HINT, NO_NODE, Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

MOST_COLUMNS: Final = 8
TABLE_BYTES: Final = 256_000_000  # larger problems get fewer landmarks, but never under two


@final
class Landmarks:
    """Prepared once for a problem, then only read.

    A node has one number a column, and no move lowers that number by more than it costs.
    The drop between two nodes is therefore a lower bound on the cost between them.
    """

    def __init__(self, forward: Space, backward: Space | None, pool: WorkspacePool) -> None:
        """`backward` is the same space reversed, or None if every move costs the same both ways."""
        size = forward.size
        self._pool: Final = pool
        self.symmetric: Final = backward is None
        self.columns: Final = max(i64(2), min(i64(MOST_COLUMNS), TABLE_BYTES // (8 * size + 1)))
        self.region: Final = ints(size, NO_NODE)
        self.table: Final = floats(size * self.columns)
        self.error: Final = floats(self.columns)  # the most that rounding can add to a drop

        # Regions cannot reach each other, so one flood serves a landmark in each of them.
        seeds = self._find_regions([forward] if backward is None else [forward, backward])
        remoteness = floats(size, INFINITY)
        self._measure(forward, seeds, 0, remoteness, -1.0)
        landmarks = self._most_remote(seeds, remoteness)
        remoteness = floats(size, INFINITY)
        for column in range(self.columns):
            if backward is not None and column & 1:
                self._measure(backward, landmarks, column, remoteness, 1.0)
            else:
                self._measure(forward, landmarks, column, remoteness, -1.0)
            landmarks = self._most_remote(seeds, remoteness)

    def _find_regions(self, spaces: list[Space]) -> list[int]:
        """Label the nodes that are joined in either direction, and return one of each region."""
        seeds: list[int] = []
        for seed in range(len(self.region)):
            if self.region[seed] != NO_NODE or not spaces[0].holds(seed):
                continue
            label = i32(len(seeds))
            seeds.append(seed)
            self.region[seed] = label
            queue = vec[i32]([i32(seed)])
            visited: i64 = 0
            while visited < len(queue):
                node = i64(queue[visited])
                visited += 1
                for space in spaces:
                    first, end = space.moves_from(node, NO_HINT)
                    for index in range(first, end):
                        neighbour = space.successor(node, index)[0]
                        if self.region[neighbour] == NO_NODE:
                            self.region[neighbour] = label
                            queue = append(queue, i32(neighbour))
        return seeds

    def _measure(
        self, space: Space, sources: list[int], column: i64, remoteness: vec[float], sign: float
    ) -> None:
        workspace = self._pool.borrow()
        distances = flood(space, sources, INFINITY, workspace)
        largest = 0.0
        for node in range(space.size):
            distance = distances.cost_to(node)
            if distance != INFINITY:
                largest = max(largest, distance)
            self.table[node * self.columns + column] = sign * distance
            remoteness[node] = min(remoteness[node], distance)
        self._pool.give_back(workspace)
        # A small drop between two huge distances may be nothing but their rounding.
        exact = largest < space.grain * 2.0**52
        self.error[column] = 0.0 if exact else largest * float(space.size + 2) * 2.0**-52

    def _most_remote(self, seeds: list[int], remoteness: vec[float]) -> list[int]:
        """In each region, the node farthest from all landmarks so far."""
        chosen = seeds.copy()
        farthest = floats(len(seeds), -1.0)
        for node in range(len(remoteness)):
            region = i64(self.region[node])
            if region != NO_NODE and farthest[region] < remoteness[node] < INFINITY:
                farthest[region] = remoteness[node]
                chosen[region] = node
        return chosen


@final
class LandmarkHeuristic(Heuristic):
    """The best bound that any landmark, or the `plain` heuristic, gives for one query."""

    def __init__(
        self, landmarks: Landmarks, start: int, goals: list[int], plain: Heuristic
    ) -> None:
        self._table: Final = landmarks.table
        self._columns: Final = landmarks.columns
        self._plain: Final = plain
        # The range of each column over the goals; a search never leaves the region of its start.
        self._highest: Final = floats(landmarks.columns, -INFINITY)
        self._lowest: Final = floats(landmarks.columns, INFINITY)
        self._cut_off = True
        for goal in goals:
            if landmarks.region[goal] == landmarks.region[start]:
                self._cut_off = False
                for column in range(self._columns):
                    value = self._table[goal * self._columns + column]
                    error = landmarks.error[column]
                    self._highest[column] = max(self._highest[column], value + error)
                    low = value - error if landmarks.symmetric else -INFINITY
                    self._lowest[column] = min(self._lowest[column], low)

    def estimate(self, node: i64) -> float:
        if self._cut_off:
            return INFINITY
        best = self._plain.estimate(node)
        for column in range(self._columns):
            value = self._table[node * self._columns + column]
            # Infinity minus infinity says nothing; as a second argument, max() passes over it.
            best = max(best, value - self._highest[column])
            best = max(best, self._lowest[column] - value)
        return best
