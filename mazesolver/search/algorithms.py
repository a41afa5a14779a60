"""One record an algorithm: all that the loops, the help and the explanations know of it."""

from typing import Literal, NamedTuple

from mazesolver.errors import check_choice


class Algorithm(NamedTuple):
    name: str
    label: str
    takes: str  # why a node is taken, in the words of an explanation
    figures: str  # which of g, h and f it goes by
    guarantee: Literal["cheapest", "fewest moves", "none"]
    repeats: str
    ties: str = "newest"
    g_weight: float = 0.0
    depth_weight: float = 0.0
    loop: Literal["best-first", "both ways", "deepening"] = "best-first"
    jumps: bool = False
    other_names: tuple[str, ...] = ()

    @property
    def informed(self) -> bool:
        return "h" in self.figures

    @property
    def weighted(self) -> bool:
        """Whether the weight on h means anything."""
        return "f" in self.figures


ASTAR = Algorithm(
    "astar", "A*", "the lowest f = {sum}", "ghf", "cheapest", "reopen",
    g_weight=1.0, other_names=("a*",),
)  # fmt: skip
DIJKSTRA = Algorithm(
    "dijkstra", "Dijkstra", "the lowest g = {g}", "g", "cheapest", "reopen",
    g_weight=1.0, other_names=("ucs",),
)  # fmt: skip
BFS = Algorithm(
    "bfs", "BFS", "the shallowest, at depth {depth}", "g", "fewest moves", "skip",
    ties="oldest", depth_weight=1.0,
)  # fmt: skip
DFS = Algorithm(
    "dfs", "DFS", "the deepest, at depth {depth}", "g", "none", "update", depth_weight=-1.0
)
GREEDY = Algorithm("greedy", "greedy", "the lowest h = {h}", "gh", "none", "skip")
BIDIRECTIONAL = Algorithm(
    "bidirectional", "bidirectional", "the lowest g = {g} on the side of the {side}", "g",
    "cheapest", "reopen", g_weight=1.0, loop="both ways",
)  # fmt: skip
IDDFS = Algorithm(
    "iddfs", "IDDFS", "the deepest, at depth {depth} of at most {bound}", "g", "fewest moves",
    "acyclic", ties="oldest", depth_weight=1.0, loop="deepening",
)  # fmt: skip
IDASTAR = Algorithm(
    "idastar", "IDA*", "the deepest with f = {sum} within the bound {bound}", "ghf", "cheapest",
    "acyclic", ties="oldest", g_weight=1.0, loop="deepening", other_names=("ida*",),
)  # fmt: skip
JPS = ASTAR._replace(name="jps", label="JPS", jumps=True, other_names=())

FOR_ANY_PROBLEM = (ASTAR, DIJKSTRA, BFS, DFS, GREEDY, BIDIRECTIONAL, IDDFS, IDASTAR)
FOR_MAZES = (*FOR_ANY_PROBLEM, JPS)
_BY_NAME = {name: one for one in FOR_MAZES for name in (one.name, *one.other_names)}


def algorithm_named(name: object, among: tuple[Algorithm, ...]) -> Algorithm:
    found = _BY_NAME.get(name.lower()) if isinstance(name, str) else None
    if found is None or found not in among:
        check_choice("algorithm", name, [one.name for one in among])
    assert found is not None
    return found
