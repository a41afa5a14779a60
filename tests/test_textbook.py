"""Each rule against a search as a textbook writes it; and answers against all the legal ones."""

import random
from itertools import count, permutations, product

import networkx as nx
import pytest
from support import MAZES, assert_refused, command, command_json, job_for, some
from terminal import DOWN, Terminal

from mazesolver import Graph, InputError, Maze, Puzzle, solve
from mazesolver.checking.order import OrderChecker
from mazesolver.checking.path import PathChecker

KEYS = {
    "astar": lambda way, g, h: g + h[way[-1]],
    "dijkstra": lambda way, g, h: g,
    "greedy": lambda way, g, h: h[way[-1]],
    "bfs": lambda way, g, h: len(way),
    "dfs": lambda way, g, h: -len(way),
}
REPEATS = ["skip", "update", "reopen", "acyclic", "tree"]
EXAM = ("graph", MAZES / "graphs/exam.txt", "--start", "S", "--goal", "G")
LONGEST = 14


# Chance seldom gives these: copies of a node that tie, and a closed node with a better way.
RARE = [
    ({"S": {"A": 1, "B": 1}, "A": {"C": 1}, "B": {"C": 1}, "C": {"A": 1, "B": 1}}, [1, 1, 1, 1]),
    ({"S": {"A": 1, "B": 1}, "A": {"C": 1}, "B": {"C": 2}, "C": {"G": 3}}, [2, 4, 1, 1]),
]


def small_problem(seed, size=6):
    if seed < len(RARE):
        edges = RARE[seed][0] | {"D": {}, "G": {}}
        h = dict(zip("SABCDG", [*RARE[seed][1], 0, 0], strict=True))
        return edges, h, Graph.from_edges(edges, directed=True, estimates=h)
    dice, names = random.Random(seed), "SABCDEF"[: size - 1] + "G"
    pairs = [pair for pair in permutations(names, 2) if dice.random() < 0.4 or pair == ("S", "A")]
    edges = {name: {} for name in names}
    for one, other in dice.sample(pairs, len(pairs)):
        edges[one][other] = dice.randint(1, 3)
    h = {name: dice.randint(0, 3) * (name != "G") for name in names}
    return edges, h, Graph.from_edges(edges, directed=True, estimates=h)


def orders(edges, h, algorithm, repeats, early, ties=None):
    """Every order that some way of breaking ties gives, or just the one by `ties`."""
    clock = count()

    def go_on(opened, closed, order):
        if not opened or len(order) == LONGEST:
            yield order
            return
        least = min(KEYS[algorithm](way, g, h) for way, g, _ in opened)
        tied = [entry for entry in opened if KEYS[algorithm](*entry[:2], h) == least]
        rank = {
            "newest": lambda e: -e[2],
            "oldest": lambda e: e[2],
            "name": lambda e: (e[0][-1], e[2]),
        }
        for taken in [min(tied, key=rank[ties])] if ties else tied:
            way, g, _ = taken
            rest, done, found = [e for e in opened if e is not taken], closed | {way[-1]: g}, False
            if way[-1] == "G":
                yield [*order, "G"]
                continue
            for node, cost in edges[way[-1]].items():
                twin = next((e for e in rest if e[0][-1] == node), None)
                if repeats == "acyclic" and node in way:
                    continue
                if repeats in ("skip", "update", "reopen") and (twin or node in done):
                    newer = algorithm == "dfs" and repeats == "update"
                    cheaper = algorithm != "bfs" and g + cost < (twin[1] if twin else done[node])
                    better = newer or cheaper
                    if not better or repeats == "skip" or (repeats == "update" and not twin):
                        continue
                    rest = [e for e in rest if e is not twin]
                rest, found = [*rest, (way + node, g + cost, next(clock))], found or node == "G"
            yield from (
                [[*order, way[-1]]] if early and found else go_on(rest, done, [*order, way[-1]])
            )

    return go_on([("S", 0, -1)], {}, [])


def deepening(edges, h, algorithm, repeats):
    measure = (
        (lambda way, g: g + h[way[-1]]) if algorithm == "idastar" else lambda way, g: len(way) - 1
    )
    order, bound = [], measure("S", 0)
    while len(order) < 60:
        stack, over = [("S", 0)], []
        while stack and len(order) < 60:
            way, g = stack.pop()
            order.append(way[-1])
            if way[-1] == "G":
                return order
            ways = [
                (way + n, g + c)
                for n, c in edges[way[-1]].items()
                if repeats == "tree" or n not in way
            ]
            over += [measure(*one) for one in ways if measure(*one) > bound]
            stack += reversed([one for one in ways if measure(*one) <= bound])
        if not over:
            break
        bound = min(over)
    return order


def taken(result):
    return [step.node for step in result.trace]


@pytest.mark.parametrize("seed", some(100))
def test_each_algorithm_and_rule_takes_the_textbook_order(seed):
    edges, h, graph = small_problem(seed)
    common = {"heuristic": "table", "trace": True}
    for algorithm, repeats, early, ties in product(
        KEYS, REPEATS, (False, True), ("newest", "oldest", "name")
    ):
        rules = {"repeats": repeats, "ties": ties, "goal_test": "generated" if early else "taken"}
        result = solve(
            graph, "S", "G", algorithm=algorithm, max_expansions=LONGEST, **rules, **common
        )
        assert [taken(result)] == [*orders(edges, h, algorithm, repeats, early, ties)], (
            algorithm,
            rules,
        )
    for algorithm, repeats in product(("iddfs", "idastar"), ("acyclic", "tree")):
        result = solve(
            graph, "S", "G", algorithm=algorithm, repeats=repeats, max_expansions=60, **common
        )
        assert taken(result) == deepening(edges, h, algorithm, repeats)


@pytest.mark.parametrize("seed", some(40))
def test_just_the_legal_orders_are_accepted(seed):
    edges, h, graph = small_problem(seed)
    dice = random.Random(seed)
    for algorithm, repeats in product(KEYS, REPEATS[:4]):
        legal = {"".join(order) for order in orders(edges, h, algorithm, repeats, early=False)}
        if max(map(len, legal)) == LONGEST:
            continue
        rules = {"algorithm": algorithm, "heuristic": "table", "repeats": repeats}
        checker = OrderChecker(job_for(graph, "S", "G", traced=True, **rules))
        for order in dice.sample(sorted(legal), min(len(legal), 12)):
            at = dice.randrange(len(order))
            changed = order[:at] + dice.choice("ABCDG") + order[at + 1 :]
            for answer in (order, changed, order[:at] + order[at + 1 :] or "S", order + "A"):
                verdict = checker.check(" ".join(answer))
                assert verdict.right == (answer in legal), (algorithm, repeats, answer)
                agreed = max(
                    n for n in range(len(answer) + 1) for one in legal if one[:n] == answer[:n]
                )
                assert verdict.step == (None if verdict.right else agreed + 1)


@pytest.mark.parametrize("seed", some(30))
def test_paths_are_told_apart(seed):
    edges, _, graph = small_problem(seed, 5)
    oracle = nx.DiGraph(
        {one: {to: {"weight": w} for to, w in row.items()} for one, row in edges.items()}
    )
    shortest = (
        [*nx.all_shortest_paths(oracle, "S", "G", "weight")]
        if nx.has_path(oracle, "S", "G")
        else []
    )
    checker = PathChecker(job_for(graph, "S", "G", algorithm="dfs"))
    assert checker.check("no path").right == (not shortest)
    for middle in (way for size in range(4) for way in permutations("ABC", size)):
        path = ["S", *middle, "G"]
        verdict = checker.check("->".join(path))
        assert verdict.right == (path in shortest)
        assert ("impossible" in verdict.why) == (not nx.is_path(oracle, path))
        if "too long" in verdict.why:
            assert verdict.step == min(
                n
                for n in range(len(path))
                if all(one[: n + 1] != path[: n + 1] for one in shortest)
            )


@pytest.mark.parametrize(
    ("answer", "step", "words"),
    [
        ("S B", 2, ["B was taken at f = 8", "A", "1 + 6 = 7"]),
        ("S A B C G", 5, ["first seen"]),
        ("S A B C", 5, ["stops early", "first seen"]),
        ("S A B C D G A", 7, ["goes on"]),
        ("S B C G", 2, ["right for greedy"]),
        ("S D", 2, ["not on the open list"]),
    ],
)
def test_a_wrong_order_gets_its_step_and_reason(answer, step, words):
    done = command(*EXAM, "--check-order", answer)
    assert done.returncode == 1
    assert all(word in done.stdout for word in (f"wrong at step {step}", *words)), done.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        EXAM,
        (*EXAM, "--algorithm", "idastar"),
        ("graph", MAZES / "graphs/roads.csv", "--start", "Ashford", "--goal", "Marsh End"),
        ("run", MAZES / "classic.txt", "--algorithm", "bfs"),
        ("run", MAZES / "rooms.txt", "--algorithm", "jps"),
        ("puzzle", "283164705"),
    ],
)
def test_the_key_is_the_last_line_and_is_marked_right(arguments):
    key = command(*arguments, "--explain", "--final").stdout.splitlines()[-1]
    assert key.startswith("Order: ")
    assert command(*arguments, "--check-order", key).returncode == 0
    tree = command(*arguments, "--tree").stdout
    assert f"#{command_json(*arguments)['expanded']}" in tree


def test_a_class_gets_a_table_despite_a_malformed_line(write):
    answers = write("one: RD\ntwo: (0,0) (1,0) (1,1)\nthree: ???\n\nfour: RLRD\nUU\n", "class.txt")
    arguments = ("run", write("s.\n.e"), "--check-path", answers)
    checks = command_json(*arguments)["checks"]
    assert [(c["name"], c["right"], c["step"]) for c in checks] == [
        ("one", True, None),
        ("two", True, None),
        ("three", False, None),
        ("four", False, 2),
        ("line 6", False, 1),
    ]
    assert "2 of 5 right" in command(*arguments).stdout
    assert_refused(command(*arguments[:3], "gone.txt"), "no such file")
    assert command("puzzle", "283164705", "--check-path", "u u l d r").returncode == 0


def test_the_quiz_takes_keys_and_clicks():
    with Terminal(*EXAM, "--quiz") as terminal:
        terminal.wait_for("taken first").press("1").wait_for("Took S")
        terminal.press(DOWN + "\r").wait_for("No: B was taken at f = 8").settle()
        terminal.drag(terminal.find("◉ A")).wait_for("Took A")
        terminal.press("bcdg").wait_for("That is the end").wait_for("6 right, 1 mistake")
        assert terminal.press("q").finish() == 1


def test_a_tree_search_that_cannot_end_stops_with_status_3(write):
    loop = ("graph", write("S -- A 1\nG -> S 1"), "--start", "S", "--goal", "G")
    done = command(*loop, "--repeats", "tree", "--algorithm", "dfs")
    assert done.returncode == 3
    assert "1,000,000" in done.stdout


@pytest.mark.parametrize(
    ("formula", "optimal", "words"),
    [
        ("sqrt(dx**2+dy**2)", True, "admissible and consistent"),
        ("2*manhattan", False, "overestimates at (0,0)"),
        ("manhattan*(dx%2)", True, "inconsistent on the edge"),
    ],
)
def test_a_formula_is_compared_with_the_true_costs(formula, optimal, words):
    result = solve(Maze.parse("s..\n...\n..e"), heuristic=formula)
    assert result.optimal == optimal
    assert words in " ".join(result.notes)


@pytest.mark.parametrize(
    "formula",
    [
        "9**9**9",
        "dx/0",
        "-1",
        "dx.real",
        "open('f')",
        "[1]*9",
        "'a'",
        "dx if dy else 0",
        "1+" * 999,
        "",
    ],
)
def test_a_bad_formula_is_a_clear_error(formula):
    for problem in (Maze.parse("s.e"), Puzzle.parse("123405786")):
        with pytest.raises(InputError):
            solve(problem, heuristic=formula)


def test_one_wrong_answer_among_right_ones_gives_status_1(write):
    assert command(*EXAM, "--check-order", write("S A B C D G\nS B", "a.txt")).returncode == 1


def test_a_given_order_of_moves_leaves_only_one_way_of_breaking_ties():
    def right(*rules):
        checks = (
            command("run", "-", *rules, "--check-order", answer, stdin="s.\n.e")
            for answer in ("RD", "DR")
        )
        return [done.returncode == 0 for done in checks]

    assert right() == [True, True]
    assert right("--order", "RDLU") == [False, True]
    assert right("--order", "DRLU") == [True, False]


def test_a_path_must_end_at_a_goal():
    done = command(*EXAM, "--check-path", "S A")
    assert "wrong at step 2: it stops at A, which is not a goal" in done.stdout


@pytest.mark.parametrize(("answer", "status"), [("S", 0), ("S G", 0), ("S A", 1), ("S G A", 1)])
def test_a_goal_that_is_tested_early_may_end_the_order_or_not(write, answer, status):
    question = ("graph", write("S -> A 1\nS -> G 1"), "--start", "S", "--goal", "G")
    done = command(*question, "--goal-test", "generated", "--check-order", answer)
    assert done.returncode == status
