"""Seeded problems, and what a trace implies at each step: the lists, the marks and the tree."""

import random
from typing import NamedTuple

import networkx as nx

from mazesolver import Graph, solve


class Exam(NamedTuple):
    """A small graph, to be searched from S to G. Its h is admissible but seldom consistent."""

    edges: list
    h: dict
    directed: bool

    @property
    def graph(self):
        return Graph.from_edges(self.edges, directed=self.directed, estimates=self.h)

    def solve(self, **options):
        return solve(self.graph, "S", "G", trace=True, **options)

    def arguments(self, write):
        arrow = "->" if self.directed else "--"
        lines = [f"{one} {arrow} {other} {weight}" for one, other, weight in self.edges]
        lines += [f"h({node}) = {h}" for node, h in self.h.items()]
        return write("\n".join(lines), "exam.txt"), "--start", "S", "--goal", "G"

    def ends(self, one, other):
        return (one, other) if self.directed else tuple(sorted((one, other)))


def random_exam(seed, directed=True, heaviest=12):
    dice = random.Random(seed)
    names = ["S", *dice.sample("ABCDEFHK", dice.randint(3, 5)), "G"]
    pairs = {(dice.choice(names[:at][-2:]), name) for at, name in enumerate(names) if at}
    pairs |= {tuple(dice.sample(names, 2)) for _ in range(4)}
    pairs = sorted(pairs if directed else {tuple(sorted(pair)) for pair in pairs})
    edges = [(*pair, dice.randint(1, heaviest)) for pair in dice.sample(pairs, len(pairs))]
    graph = nx.DiGraph() if directed else nx.Graph()
    graph.add_weighted_edges_from(edges)
    left = nx.shortest_path_length(graph, target="G", weight="weight")
    return Exam(edges, {name: dice.randint(0, left.get(name, 9)) for name in names}, directed)


def eventful_exam(seed):
    """One where A* meets a tie, improves a node and reopens one."""
    for attempt in range(10_000):
        exam = random_exam(f"{seed} {attempt}", directed=False, heaviest=6)
        trace = exam.solve().trace
        tied = any(Replay(trace, done).is_tied("f") for done in range(len(trace)))
        if tied and any(step.improved for step in trace) and any(step.reopened for step in trace):
            return exam
    raise AssertionError("no search was eventful")


def name_of(node):
    """A board is named by its tiles, such as `1_3425`."""
    return "".join(map(str, node)).replace("0", "_") if isinstance(node, list) else node


class Entry(NamedTuple):
    way: tuple  # from the start to the node
    g: int
    h: int
    f: int

    @property
    def node(self):
        return self.way[-1]

    @property
    def depth(self):
        return len(self.way) - 1

    @property
    def sum(self):
        return f"{self.g}+{self.h}={self.f}"


class Replay:
    """A graph search once `done` steps are done. `open` and `closed` hold the oldest first."""

    def __init__(self, trace, done):
        root = Entry((name_of(trace[0].node),), trace[0].g, trace[0].h, trace[0].f)
        self.open, self.closed, self.orders = {root.node: root}, {}, {root: 0}
        self.current = None
        for step in trace[:done]:
            self.current = name_of(step.node)
            taken = self.closed[self.current] = self.open.pop(self.current)
            self.orders[taken] = step.step
            for state, *figures in step.added + step.improved + step.reopened:
                node = name_of(state)
                self.open.pop(node, None)
                self.closed.pop(node, None)
                self.open[node] = Entry((*taken.way, node), *figures)
                self.orders[self.open[node]] = 0
        self.known = self.open | self.closed

    def best_first(self, key="f", ties="newest"):
        entries = list(self.open.values())
        if ties == "newest":
            entries.reverse()
        elif ties != "oldest":
            entries.sort(key=lambda entry: entry.h if ties == "nearest" else entry.node)
        return sorted(entries, key=lambda entry: getattr(entry, key))

    def is_tied(self, key):
        keys = [getattr(entry, key) for entry in self.open.values()]
        return keys.count(min(keys)) > 1

    def states(self, path=()):
        """The state of each node that has been reached. A path takes the place of `current`."""
        states = dict.fromkeys(self.open, "open") | dict.fromkeys(self.closed, "closed")
        if path:
            return states | dict.fromkeys(path, "path")
        return states | ({self.current: "current"} if self.current else {})
