"""Whatever is put round a maze or a graph, the answer is the same or the file is refused."""

import gzip
import json
import random
import re
import shlex

import networkx as nx
import pytest
from support import assert_refused, command, command_json, random_rows

from mazesolver import Graph, InputError, Maze, generate, solve

TITLES = [
    "Ex 1",
    "Maze",
    "Level 2: the vault",
    "3 7",
    "12",
    "# my file",
    "// draft",
    "=====",
    "Set A",
    "Test",
]
FOOTERS = [
    "3 7",
    "END",
    "END OF INPUT",
    "x = wall, s = start, e = end",
    "# done",
    "-----",
    "Score 5",
]
SPELLINGS = [
    ("x.se", ""),
    ("#.SE", ""),
    ("# SG", ""),
    ("x se", ""),
    ("1023", ","),
    ("10SE", " "),
    ("x.se", ";"),
]


def wrapped(dice, body):
    """The text, and the lines that are the data."""
    above = dice.sample(TITLES, dice.choice([0, 1, 1, 2])) + [""] * dice.randint(0, 1)
    below = [""] * dice.randint(0, 1) + dice.sample(FOOTERS, dice.choice([0, 1, 1, 2]))
    if dice.random() < 0.2:
        above, below = [*above, "```text"], ["```", *below]
    return "\n".join([*above, *body, *below]) + "\n", (len(above) + 1, len(above) + len(body))


def answer(problem, *ends):
    result = solve(problem, *ends)
    return result.cost, result.path and result.path[0]


@pytest.mark.parametrize("first", range(0, 3000, 300))
def test_mazes(first):
    opened = 0
    for dice in map(random.Random, range(first, first + 300)):
        walled = dice.random() < 0.4
        rows = (
            str(generate(7, 9, seed=dice.randrange(99))).split("\n")
            if walled
            else random_rows(dice, most=8)
        )
        rows = [row.replace(" ", ".") for row in rows]
        expected = answer(Maze.parse("\n".join(rows), lines="1-"))
        legend, separator = dice.choice(SPELLINGS)
        indent = dice.choice(["", "  "]) * (walled or " " not in legend)
        body = [
            indent + separator.join(row.translate(str.maketrans("x.se", legend))) for row in rows
        ]
        if " " in legend and not walled and not all(row[0] != " " != row[-1] for row in body):
            continue  # the clean file is itself open to two readings
        text, lines = wrapped(dice, body)
        try:
            found = answer(Maze.parse(text))
            opened += 1
        except InputError as refusal:
            if "lines=" not in str(refusal) or indent:
                continue
            found = answer(Maze.parse(text, lines=lines))  # follow the hint
        assert found == expected, text
    assert opened > 100


@pytest.mark.parametrize("first", range(0, 1500, 300))
def test_graphs(first, write):
    opened = 0
    for dice in map(random.Random, range(first, first + 300)):
        names = dice.choice(["ABCDEF", "123457", ["Ely", "Rye", "Hull", "Bath", "York", "END"]])
        pairs = sorted({tuple(sorted(dice.sample(list(names), 2))) for _ in range(8)})
        edges = [
            (*pair, dice.randint(1, 30))[: dice.choice([3] * 4 + [2]) if not at else None]
            for at, pair in enumerate(pairs)
        ]
        edges = [edge[: len(edges[0])] for edge in edges]
        ends = edges[0][0], edges[-1][1]
        separator = dice.choice([" ", ",", "\t", ";"])
        body = [separator.join(map(str, edge)) for edge in edges]
        body.insert(dice.randint(1, len(body) - 1), dice.choice(["", "# checked twice", "% 2019"]))
        text, _ = wrapped(dice, body)
        if (
            len(edges[0]) == 2
            and separator == " "
            and re.search("^(3 7|Ex 1|Set A|Score 5)$", text, re.M)
        ):
            continue  # such a line is an edge like any other
        try:
            graph = Graph.load(write(text))
        except InputError:
            continue
        opened += 1
        assert answer(graph, *ends) == answer(Graph.from_edges(edges), *ends), text
    assert opened > 100


@pytest.mark.parametrize(
    ("content", "ends", "cost"),
    [
        ("1 111\n1   1\n111 1\n1   1\n1 111\n", "--start 0,1 --goal 4,1", 8),
        ("1,40,2\n1,0,1\n1,11,1\n", "--start 0,0 --goal 0,2", 17),
    ],
)
def test_a_hint_with_a_value_leads_to_the_right_answer(write, content, ends, cost):
    arguments = ("run", write(content), *ends.split())
    hint = re.search(r"--wall \w", command(*arguments).stderr)[0]
    assert command_json(*arguments, *shlex.split(hint))["cost"] == cost


@pytest.mark.parametrize("encoding", ["cp437", "shift_jis", "koi8_r", "mac_roman"])
def test_another_encoding_is_never_called_binary(write, encoding):
    wall = {"shift_jis": "■", "mac_roman": "•"}.get(encoding, "█")
    path = write("#####\n#s e#\n#####".replace("#", wall).encode(encoding))
    assert_refused(done := command("run", path), "--encoding")
    assert "binary" not in done.stderr
    assert command_json("run", path, "--encoding", encoding, "--wall", wall)["cost"] == 2


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_graphs_as_other_tools_save_them(write, seed, directed):
    dice, oracle = random.Random(seed), nx.gnm_random_graph(8, 20, seed, directed)
    oracle = nx.relabel_nodes(
        oracle, dict(enumerate(["A", "B b", "C,c", "#D", "É", "F", "G", "H"]))
    )
    nx.set_edge_attributes(
        oracle, {edge: dice.randint(1, 40) / 2 for edge in oracle.edges}, "weight"
    )
    neighbours = {
        node: {to: edge["weight"] for to, edge in oracle[node].items()} for node in oracle
    }
    matrix = [
        ["", *oracle],
        *([one, *(neighbours[one].get(to, 0) for to in oracle)] for one in oracle),
    ]
    forms = [
        nx.nx_pydot.to_pydot(oracle).to_string(),
        json.dumps(nx.node_link_data(oracle, edges="edges")),
        json.dumps(nx.node_link_data(oracle, edges="links")),
        json.dumps(neighbours, indent=1),
        repr(neighbours),
        "\n".join(",".join(f'"{cell}"' for cell in row) for row in matrix),
    ]
    expected = nx.single_source_dijkstra_path_length(oracle, "A")
    for text in forms:
        graph = Graph.load(write(gzip.compress(text.encode())), directed=directed)
        assert {node: solve(graph, "A", node).cost for node in expected} == expected, text


@pytest.mark.parametrize(
    ("content", "word"),
    [
        ('<?xml version="1.0"?><graphml></graphml>', "GraphML"),
        (",A,B,C\n,-,-,-\nA,0,1,9\nB,1,0,2\nC,9,2,0", "adjacency matrix"),
        ("graph [\n node [ id 1 ]\n]", "GML"),
        ("{'A': __import__('os').getcwd()}", "data"),
    ],
)
def test_other_forms_are_refused_by_name(write, content, word):
    assert_refused(command("graph", write(content), "--start", "A", "--goal", "B"), word)


def test_the_limit_applies_to_what_a_file_unpacks_to(write):
    assert_refused(command("run", write(gzip.compress(b"." * (1 << 20)) * 300)), "256 MB")
