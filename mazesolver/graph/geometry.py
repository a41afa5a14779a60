"""Estimates from where the nodes lie, scaled so that they never overestimate."""

from math import asin, cos, isnan, nan, pi, sin, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazesolver.graph.edges import EdgeList
from mazesolver.numerals import HEAVIEST
from mazesolver.search.arrays import Boxed, floats
from mazesolver.search.space import INFINITY, NO_NODE, Heuristic

MANHATTAN: Final = 0
EUCLIDEAN: Final = 1
CHEBYSHEV: Final = 2
GREAT_CIRCLE: Final = 3


@final
class Positions:
    """Each node's x and y; or, if `geographic`, its longitude and latitude in degrees."""

    def __init__(self, size: i64, geographic: bool) -> None:
        self.geographic: Final = geographic
        # A node's numbers lie side by side, so that one read of memory fetches them all.
        self._on_map: Final = floats(2 * size, nan)
        self._on_globe: Final = floats(3 * size if geographic else i64(0))

    def place(self, node: i64, x: float, y: float) -> None:
        self._on_map[2 * node], self._on_map[2 * node + 1] = x, y
        if self.geographic:
            longitude, latitude = x * pi / 180, y * pi / 180
            self._on_globe[3 * node] = cos(latitude) * cos(longitude)
            self._on_globe[3 * node + 1] = cos(latitude) * sin(longitude)
            self._on_globe[3 * node + 2] = sin(latitude)

    def axes(self) -> tuple[list[float], list[float]]:
        """Every x, and every y; `nan` for a node that has no place."""
        numbers = list(self._on_map)
        return numbers[::2], numbers[1::2]

    def first_missing(self) -> i64:
        for node in range(len(self._on_map) >> 1):
            if isnan(self._on_map[2 * node]):
                return node
        return NO_NODE

    def distance(self, metric: i64, one: i64, other: i64) -> float:
        if metric == GREAT_CIRCLE:
            return 2.0 * asin(min(_chord(self._on_globe, 3 * one, 3 * other) / 2.0, 1.0))
        across = abs(self._on_map[2 * one] - self._on_map[2 * other])
        along = abs(self._on_map[2 * one + 1] - self._on_map[2 * other + 1])
        if metric == EUCLIDEAN:
            return sqrt(across * across + along * along)
        if metric == MANHATTAN:
            return across + along
        assert metric == CHEBYSHEV
        return max(across, along)

    def safe_scale(self, metric: i64, edges: EdgeList) -> float:
        """The least weight that any edge has for a unit of distance. No route can beat it."""
        scale = INFINITY
        for edge in range(len(edges.weights)):
            length = self.distance(metric, i64(edges.sources[edge]), i64(edges.targets[edge]))
            if length > 0.0:
                scale = min(scale, edges.weights[edge] / length)
        return 0.0 if scale == INFINITY else min(scale, HEAVIEST)


def _chord(points: vec[float], one: i64, other: i64) -> float:
    x, y = points[one] - points[other], points[one + 1] - points[other + 1]
    z = points[one + 2] - points[other + 2]
    return sqrt(x * x + y * y + z * z)


@final
class ScaledDistance(Heuristic):
    def __init__(self, positions: Positions, metric: i64, scale: float, goals: Boxed) -> None:
        self._positions: Final = positions
        self._metric: Final = metric
        self._scale: Final = scale
        self._goals: Final[vec[i32]] = goals

    def estimate(self, node: i64) -> float:
        least = INFINITY
        for index in range(len(self._goals)):
            goal = i64(self._goals[index])
            least = min(least, self._positions.distance(self._metric, node, goal))
        return self._scale * least
