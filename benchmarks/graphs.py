"""Queries on a road-like graph, and reading a large edge list."""

import math
import random
import tempfile
from pathlib import Path

import networkx as nx
import numpy as np
import rustworkx
from measure import best_time, heading, ms, row, times
from scipy.sparse import csgraph
from scipy.spatial import Delaunay
from w9_pathfinding import envs, pf

from mazesolver import Graph, solve

QUERIES = 30


def roads(size, kept=0.6):
    """Scattered towns, joined to some neighbours by roads up to 30% longer than straight."""
    noise = np.random.default_rng(size)
    points = noise.random((size, 2)) * 1000
    corners = Delaunay(points).simplices
    pairs = np.unique(
        np.sort(np.vstack([corners[:, side] for side in ([0, 1], [1, 2], [0, 2])])), axis=0
    )
    pairs = pairs[noise.random(len(pairs)) < kept]
    lengths = np.hypot(*(points[pairs[:, 0]] - points[pairs[:, 1]]).T)
    weights = np.ceil(lengths * noise.uniform(1, 1.3, len(pairs)) * 1000) / 1000
    return points.tolist(), [
        (*pair, w) for pair, w in zip(pairs.tolist(), weights.tolist(), strict=True)
    ]


def run(settings):
    points, edges = roads(100_000)
    reference = nx.Graph()
    reference.add_nodes_from(range(len(points)))
    reference.add_weighted_edges_from(edges)
    joined = sorted(max(nx.connected_components(reference), key=len))
    dice = random.Random(1)
    pairs = [dice.sample(joined, 2) for _ in range(QUERIES)]

    heading("A query on 100,000 nodes with coordinates", "search", "ms", "mazesolver's lead")
    expected = mine = None
    for name, find in _finders(points, edges, reference).items():
        seconds, paths = best_time(lambda find=find: [find(*pair) for pair in pairs])
        costs = [nx.path_weight(reference, list(path), "weight") for path in paths]
        expected, mine = expected or costs, mine or seconds
        assert np.allclose(costs, expected), name
        row(name, ms(seconds / QUERIES), "" if "mazesolver" in name else times(seconds / mine))

    heading("Reading a million edges, s", "networkx", "mazesolver", "ratio")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "edges.csv")
        path.write_text("".join(f"{a},{b},{w}\n" for a, b, w in roads(334_000, 1)[1][:1_000_000]))
        theirs, _ = best_time(lambda: len(nx.read_weighted_edgelist(path, delimiter=",")), enough=6)
        mine, _ = best_time(lambda: len(Graph.load(path).nodes), enough=6)
    row(f"{theirs:.2f}", f"{mine:.2f}", times(theirs / mine))


def _finders(points, edges, reference):
    graph = Graph.from_edges(edges, positions=dict(enumerate(points)))
    w9 = pf.AStar(envs.Graph(len(points), directed=False, edges=edges, coordinates=points))
    matrix = nx.to_scipy_sparse_array(reference).tocsr()
    rusty = rustworkx.PyGraph()
    rusty.add_nodes_from(range(len(points)))
    rusty.add_edges_from(edges)

    def straight(one, other):
        return math.dist(points[one], points[other])

    def scipy_path(start, goal):
        _, parents = csgraph.dijkstra(matrix, indices=start, return_predecessors=True)
        path = [goal]
        while path[-1] != start:
            path.append(int(parents[path[-1]]))
        return path

    return {
        "mazesolver": lambda start, goal: solve(graph, start, goal).path,
        "mazesolver, landmarks": lambda *ends: solve(graph, *ends, heuristic="landmarks").path,
        "w9": w9.find_path,
        "scipy": scipy_path,
        "rustworkx": lambda start, goal: rustworkx.astar_shortest_path(
            rusty, start, goal.__eq__, float, lambda node: straight(node, goal)
        ),
        "networkx": lambda start, goal: nx.astar_path(reference, start, goal, straight),
    }
