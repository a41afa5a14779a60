"""One record an algorithm: all that the loops, the help and the explanations know of it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from mazesolver.errors import unknown_choice


class Algorithm(NamedTuple):
    name: str
    label: str
    takes: str  # why a node is taken, in the words of an explanation
    figures: tuple[Literal["g", "h", "f"], ...]  # those that it shows; it goes by the last
    guarantee: Literal["cheapest", "fewest moves", "none"]
    g_weight: float
    repeats: Literal["skip", "update", "reopen", "acyclic", "tree"]
    ties: Literal["newest", "oldest", "nearest", "name"] = "newest"
    depth_weight: float = 0.0  # if it is not 0, the algorithm goes by depth
    loop: Literal["best-first", "both ways", "deepening"] = "best-first"
    follows_textbook_rules: bool = True
    other_names: tuple[str, ...] = ()

    @property
    def informed(self) -> bool:
        return "h" in self.figures

    @property
    def weighted(self) -> bool:
        """Whether the weight on h means anything."""
        return "f" in self.figures

    @property
    def key(self) -> Literal["g", "h", "f", "depth"]:
        """What it goes by."""
        return "depth" if self.depth_weight else self.figures[-1]


type Algorithms = Mapping[str, Algorithm]


def by_name(*algorithms: Algorithm) -> dict[str, Algorithm]:
    return {algorithm.name: algorithm for algorithm in algorithms}


ALGORITHMS = by_name(
    Algorithm(
        name="astar",
        other_names=("a*",),
        label="A*",
        takes="the lowest f = {sum}",
        figures=("g", "h", "f"),
        g_weight=1.0,
        guarantee="cheapest",
        repeats="reopen",
    ),
    Algorithm(
        name="dijkstra",
        other_names=("ucs",),
        label="Dijkstra",
        takes="the lowest g = {g}",
        figures=("g",),
        g_weight=1.0,
        guarantee="cheapest",
        repeats="reopen",
    ),
    Algorithm(
        name="bfs",
        label="BFS",
        takes="the shallowest, at depth {depth}",
        figures=("g",),
        g_weight=0.0,
        depth_weight=1.0,
        guarantee="fewest moves",
        repeats="skip",
        ties="oldest",
    ),
    Algorithm(
        name="dfs",
        label="DFS",
        takes="the deepest, at depth {depth}",
        figures=("g",),
        g_weight=0.0,
        depth_weight=-1.0,
        guarantee="none",
        repeats="update",
    ),
    Algorithm(
        name="greedy",
        label="greedy",
        takes="the lowest h = {h}",
        figures=("g", "h"),
        g_weight=0.0,
        guarantee="none",
        repeats="skip",
    ),
    Algorithm(
        name="bidirectional",
        label="bidirectional",
        takes="the lowest g = {g} on the side of the {side}",
        figures=("g",),
        g_weight=1.0,
        guarantee="cheapest",
        repeats="reopen",
        loop="both ways",
        follows_textbook_rules=False,
    ),
    Algorithm(
        name="iddfs",
        label="IDDFS",
        takes="the deepest, at depth {depth} of at most {bound}",
        figures=("g",),
        g_weight=0.0,
        depth_weight=1.0,
        guarantee="fewest moves",
        repeats="acyclic",
        ties="oldest",
        loop="deepening",
    ),
    Algorithm(
        name="idastar",
        other_names=("ida*",),
        label="IDA*",
        takes="the deepest with f = {sum} within the bound {bound}",
        figures=("g", "h", "f"),
        g_weight=1.0,
        guarantee="cheapest",
        repeats="acyclic",
        ties="oldest",
        loop="deepening",
    ),
)


def algorithm_named(name: object, among: Algorithms) -> Algorithm:
    wanted = name.lower() if isinstance(name, str) else ""
    if wanted in among:
        return among[wanted]
    for algorithm in among.values():
        if wanted in algorithm.other_names:
            return algorithm
    raise unknown_choice("algorithm", name, among)
