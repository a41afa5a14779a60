import math
import random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import assert_refused, check_against, command, command_json

from mazesolver import Graph, InputError, solve

DETOUR = [("S", "E", 5), ("S", "A", 1), ("A", "E", 1)]
REOPEN = [("S", "A", 1), ("A", "B", 1), ("S", "B", 3), ("B", "E", 4)]
PLACES = {"S": (0, 0), "A": (0, 20), "E": (10, 0)}
HEURISTICS = [None, "zero", "manhattan", "euclidean", "great-circle", "table", "exact", "landmarks"]


@pytest.mark.parametrize("heuristic", HEURISTICS)
@pytest.mark.parametrize("direct", [5, 10])
def test_no_heuristic_misses_the_detour(heuristic, direct):
    edges = [("S", "E", direct), *DETOUR[1:]]
    graph = Graph.from_edges(
        edges, directed=True, positions=PLACES, geographic=True, estimates={"A": 1}
    )
    result = solve(graph, "S", "E", heuristic=heuristic)
    assert (result.cost, result.path, result.optimal) == (2, ["S", "A", "E"], True)


@pytest.mark.parametrize(
    ("edges", "cost"),
    [
        ([("S", "E", 7), ("S", "E", 2), ("S", "E", 9)], 2),
        ([("S", "A", 0), ("A", "S", 0), ("A", "A", 0), ("A", "E", 3)], 3),
        ([("S", 7, 1), ("S", "k", 1), ("k", "E", 1)], 2),
        ([("E", "S", 1)], None),
    ],
)
def test_known_costs(edges, cost):
    assert solve(Graph.from_edges(edges, directed=True), "S", "E").cost == cost


def test_an_inconsistent_table_reopens_and_is_named():
    result = solve(Graph.from_edges(REOPEN, directed=True, estimates={"A": 5}), "S", "E")
    assert (result.cost, result.heuristic, result.optimal) == (6, "table", True)
    assert "inconsistent on the edge 'A' to 'B'" in result.notes[0]


def test_a_table_that_overestimates_runs_only_when_named():
    graph = Graph.from_edges(DETOUR, directed=True, estimates={"A": 9})
    default, named = solve(graph, "S", "E"), solve(graph, "S", "E", heuristic="table")
    assert (default.cost, default.heuristic, default.optimal) == (2, "zero", True)
    assert (named.cost, named.optimal) == (5, False)
    assert "overestimates at 'A'" in named.notes[0]


def test_partial_coordinates_are_not_trusted():
    graph = Graph.from_edges(DETOUR, positions={"S": (0, 0), "E": (10, 0)})
    assert solve(graph, "S", "E").heuristic == "zero"
    with pytest.raises(InputError, match="'A'"):
        solve(graph, "S", "E", heuristic="euclidean")


def test_neighbours_by_name():
    graph = Graph.from_edges([("S", "b"), ("S", "a"), ("a", "E"), ("b", "E")])
    assert solve(graph, "S", "E", algorithm="bfs").path[1] == "b"
    assert solve(graph, "S", "E", algorithm="bfs", order="name").path[1] == "a"


@pytest.mark.parametrize("seed", range(60))
def test_random_graphs_against_networkx(seed):
    dice = random.Random(seed)
    size, directed = dice.randint(2, 40), seed % 2 == 0
    places = {node: (dice.uniform(-80, 80), dice.uniform(-180, 180)) for node in range(size)}
    unit = 10.0 ** dice.randint(-3, 3)
    oracle = nx.DiGraph() if directed else nx.Graph()
    oracle.add_nodes_from(places)
    edges = []
    for _ in range(dice.randint(1, 3 * size)):
        a, b = dice.randrange(size), dice.randrange(size)
        weight = dice.randint(0, 3) if seed % 3 == 0 else math.dist(places[a], places[b]) * unit
        edges.append((a, b, weight := weight * dice.choice([1, 1, 2])))
        oracle.add_edge(
            a, b, weight=min(weight, oracle.get_edge_data(a, b, {}).get("weight", weight))
        )
    estimates = {node: dice.random() * unit * dice.choice([0, 50]) for node in places}
    graph = Graph.from_edges(
        edges, directed=directed, positions=places, geographic=True, estimates=estimates
    )
    for _ in range(4):
        start, goal = dice.randrange(size), dice.randrange(size)
        for heuristic in HEURISTICS:
            result = solve(graph, start, goal, heuristic=heuristic)
            assert result.optimal or heuristic == "table" or result.status == "no-path"
            check_against(oracle, start, [goal], result)
        for algorithm in ("dijkstra", "bfs", "dfs", "greedy", "bidirectional"):
            check_against(oracle, start, [goal], solve(graph, start, goal, algorithm=algorithm))


@pytest.mark.parametrize(
    "text",
    [
        "S,A,1.5\nA,E,1\nS,E,5",
        "from,to,weight\nS,A,1.5\nA,E,1\nS,E,5\n",
        "S\tA\t1.5\r\nA\tE\t1\r\nS\tE\t5\r\n",
        "Source;Target;Distance (km)\nS;A;1,5\nA;E;1\nS;E;5",
        "# roads\n  S  A  1.5\n\nA E 1\nS E 5 \n",
        "S A 1,5\nA E 1\nS E 5",
        "Road map,,\n,,\ncity1,city2,km,\nS,A,1.5,\nA,E,1,\n,,\nS,E,5,",
        "cost,kind,dst,src\n1.5,road,A,S\n1,road,E,A\n5,ferry,E,S",
        '"S", "New York, NY", 1.5\n"New York, NY", E, 1\nS, E, "1,000.0"',
        "S,東京,1.5\n東京,E,1\nS,E,5",
        "S,#4,1.5\n#4,E,1\nS,E,5",
        "# source target weight\nS A 1.5\nA E 1\nS E 5",
        "c a comment\np sp 3 3\na S A 1.5\na A E 1\na S E 5",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_edge_lists_as_people_save_them(write, text, encoding):
    assert solve(Graph.load(write(text.encode(encoding))), "S", "E").cost == 2.5


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("S,A,1\nA,E,-1", ["line 2", "negative"]),
        ("S,A,1\nA,E,nan", ["line 2", "not a number"]),
        ("S,A,1\nA,E,inf", ["line 2"]),
        ("S,A,1\nA,E,", ["line 2", "missing"]),
        ("S,A,\nA,E,1", ["line 1", "missing"]),
        ("1,2.0,1\n2,3.0,1", ["line 1", "2.0"]),
        ("S,A,far\nA,E,1", ["line 1", "'far'"]),
        ("S,A,1\nA,E,1,5", ["line 2"]),
        ("S;A;1,250\nA;E;1", ["line 1", "thousands"]),
        ("S,A,1,7\nA,E,1,8", ["--columns"]),
        ("from,to,km,minutes\nS,E,1,7", ["'km' or 'minutes'", "--columns"]),
        ("from,to,line\nS,E,3", ["'line'", "--columns"]),
        ("S,E,1\nE,S,2", ["--directed", "--undirected"]),
        ('S,A,1\n"A,E,1', ["quotes"]),
        ("p sp 3 5\na S E 1", ["whole"]),
        ("p sp 99999999999 5\na S E 1", ["limit"]),
        ("S,Edinburgh,1", ["did you mean"]),
    ],
)
def test_unclear_files_are_refused(write, text, words):
    goal = "Edinbrugh" if "Edinburgh" in text else "E"
    assert_refused(command("graph", write(text), "--start", "S", "--goal", goal), *words)


@settings(max_examples=600)
@given(st.text('SEab1 2.,;\t-#"\n\n\n', max_size=40), st.sampled_from(["", "from,to,cost\n", "a "]))
def test_any_text_gives_a_graph_or_the_one_error(tmp_path_factory, text, head):
    path = tmp_path_factory.getbasetemp() / "fuzzed.csv"
    path.write_text(head + text)
    good = path.with_name("good.csv")
    good.write_text("S,E,1")
    for edges, nodes in ((path, None), (good, path)):
        try:
            graph = Graph.load(edges, nodes=nodes)
        except InputError:
            continue
        assert all(isinstance(name, str) for name in graph.nodes)


def test_options_settle_columns_and_direction(write):
    path = write("from,to,km,minutes\nS,E,1,7\nE,S,2,6")
    ends = ("graph", path, "--start", "S", "--goal", "E")
    assert command_json(*ends, "--columns", "from,to,minutes", "--directed")["cost"] == 7
    assert command_json(*ends, "--columns", "1,2,4", "--undirected")["cost"] == 6
    assert command_json(*ends, "--columns", "to,from,km", "--directed")["cost"] == 2


@pytest.mark.parametrize(
    ("nodes", "heuristic"),
    [
        ("id,x,y\n1,0,0\n2,1,1\n3,2,0", "euclidean"),
        ("1 0 0\n2 0 1\n3 1 1", "manhattan"),
        ("name;lat;lon;id\nOne;50,1;4;1\nTwo;50,2;4;2\nThree;50,2;4,1;3", "great-circle"),
        ("node,h\n1,2\n2,1\n3,0", "table"),
        ("p aux sp co 3\nv 1 0 0\nv 2 1000 1000\nv 3 2000 0", "euclidean"),
    ],
)
def test_node_files(write, nodes, heuristic):
    graph = Graph.load(write("1,2,1\n2,3,1\n1,3,5"), nodes=write(nodes, "nodes.txt"))
    result = solve(graph, "One" if "One" in nodes else 1, "3")
    assert (result.cost, result.heuristic, result.path) == (2, heuristic, ["1", "2", "3"])


def test_dimacs_is_directed_and_finds_its_coordinates(write):
    write("v 1 0 0\nv 2 3 4\nv 3 9 9", "roads.co")
    graph = Graph.load(write("p sp 3 1\na 1 2 5", "roads.gr"))
    assert solve(graph, "1", "2").heuristic == "euclidean"
    assert solve(graph, "2", "1").status == solve(graph, "1", "3").status == "no-path"


def test_the_route_leg_by_leg_with_names_kept_as_text(write):
    path = write("S,[/a],1\n[/a],\x1b[31mred,2\n\x1b[31mred,E,3.5")
    done = command("graph", path, "--start", "S", "--goal", "E")
    assert [line.split() for line in done.stdout.splitlines()[2:5]] == [
        ["1", "S", "[/a]", "1", "1"],
        ["2", "[/a]", "\\x1b[31mred", "2", "3"],
        ["3", "\\x1b[31mred", "E", "3.5", "6.5"],
    ]
    assert "undirected: cost 6.5 in 3 legs, optimal" in done.stdout
