"""Distances to every node, by running the search with no goal."""

from mazesolver.search.best_first import BestFirst, Search
from mazesolver.search.node_table import NodeTable
from mazesolver.search.space import Heuristic, Space
from mazesolver.search.strategy import Strategy
from mazesolver.search.workspace import Workspace

SLICE = 20_000


def run_to_end(search: Search) -> None:
    """This module is not compiled, so Ctrl-C and other threads get a turn between slices."""
    while not search.finished:
        search.advance(SLICE)


def flood(space: Space, sources: list[int]) -> NodeTable:
    """The cheapest cost from the nearest of `sources` to each node within reach."""
    search = BestFirst(space, Heuristic(), Strategy(), Workspace(space.size))
    search.begin(sources, [])
    run_to_end(search)
    return search.table
