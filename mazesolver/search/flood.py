"""Distances to every node, by running the search with no goal."""

from mazesolver.search.best_first import BestFirst
from mazesolver.search.bucket_queue import BUCKETS
from mazesolver.search.goals import Goals
from mazesolver.search.node_table import NodeTable
from mazesolver.search.space import INFINITY, Heuristic, Space
from mazesolver.search.strategy import Strategy
from mazesolver.search.workspace import Workspace

# This module is not compiled, so Ctrl-C and other threads get a turn between slices.
SLICE = 20_000


def bucket_scale(space: Space, whole_estimates: bool = True, spread: float = 1.0) -> float:
    """Buckets to a unit of priority, such that the ring spans the open nodes' priorities."""
    span = 4 * spread * space.mean_cost
    if space.grain == 1 and whole_estimates and span <= BUCKETS:
        return 1.0
    return BUCKETS / max(span, 1e-290)


def flood(
    space: Space, sources: list[int], limit: float = INFINITY, workspace: Workspace | None = None
) -> NodeTable:
    """The cheapest cost from the nearest of `sources` to each node, exact up to `limit`."""
    search = BestFirst(space, Heuristic(), Goals(), Strategy(), workspace or Workspace())
    search.begin(sources, bucket_scale(space))
    while not search.finished:
        search.advance(SLICE if limit == INFINITY else min(32 + search.expanded // 4, SLICE))
        if not search.finished and search.table.cost_to(search.current) > limit:
            break
    return search.table
