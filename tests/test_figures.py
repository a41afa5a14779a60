"""Graphs on the screen, and every problem in print."""

import io
import random
import re
import resource
from collections import Counter
from xml.etree import ElementTree

import pytest
from PIL import Image
from rich.console import Console
from support import MAZES, assert_refused, command, needs_speed, scene_of
from terminal import RIGHT, Terminal

from mazesolver import Graph, draw, generate
from mazesolver.files import replacing
from mazesolver.view.playback import Playback

EXAM = (MAZES / "graphs/exam.txt", "--start", "S", "--goal", "G")
PROBLEMS = {
    "maze": ("run", MAZES / "classic.txt"),
    "graph": ("graph", *EXAM),
    "puzzle": ("puzzle", "283164705"),
    "race": ("compare", "--graph", *EXAM),
}


def picture_lines(playback, *size):
    return ["".join(part.text for part in line) for line in playback.frame(*size)][1:-4]


@pytest.mark.parametrize("seed", range(60))
def test_every_name_and_weight_of_an_exam_graph_is_on_the_screen_and_stays_put(seed):
    dice = random.Random(seed)
    names = dice.sample("ABCDEFGHIJKLMN", dice.randint(2, 10))
    pairs = {(dice.choice(names[:at]), name) for at, name in enumerate(names) if at}
    pairs |= {tuple(dice.sample(names, 2)) for _ in range(dice.randint(0, len(names)))}
    pairs = sorted(pairs if seed % 2 else {tuple(sorted(pair)) for pair in pairs})
    weights = dice.sample(range(10, 100), len(pairs))
    edges = [(*pair, weight) for pair, weight in zip(pairs, weights, strict=True)]
    graph = Graph.from_edges(edges, directed=bool(seed % 2), estimates=dict.fromkeys(names, 0))
    playback = Playback(scene_of(graph, names[0], names[-1]))

    def places():
        lines = picture_lines(playback, 80, 24)
        return [
            (m[0], y, m.start())
            for y, line in enumerate(lines)
            for m in re.finditer(r"[\w=]+", line)
        ]

    first = places()
    assert Counter(word for word, _, _ in first) == Counter(
        [*names, *map(str, weights), *["h=0"] * len(names)]
    )
    assert len(re.findall("[←-↙]", "".join(picture_lines(playback, 80, 24)))) == len(pairs) * (
        seed % 2
    )
    playback.handle("end")
    assert places() == first


def test_romania_reads_at_120_by_35(data):
    graph = Graph.load(data / "graphs/romania.csv", nodes=data / "graphs/romania-nodes.csv")
    playback = Playback(scene_of(graph, "Arad", "Bucharest"))
    text = "\n".join("".join(part.text for part in line) for line in playback.frame(120, 35))
    assert all(name in text for name in graph.nodes)
    assert {*re.findall(r"(?<![=\d])\d+", text)} >= {f"{w:g}" for w in graph.prepared.edges.weights}


def test_a_large_graph_gains_names_as_it_is_zoomed(write):
    edges = "".join(
        f"n{n},n{n + step},1\n"
        for n in range(870)
        for step in (1, 30)
        if (n + step) % 30 or step > 1
    )
    nodes = write("".join(f"n{n},{n % 30},{n // 30}\n" for n in range(900)), "nodes.csv")
    with Terminal(
        "graph", write(edges), "--nodes", nodes, "--start", "n0", "--goal", "n899", "--paused"
    ) as terminal:
        assert "n31" not in terminal.wait_for("paused").settle().text
        terminal.press("zzz").wait_for("n31")
        assert "n31" not in terminal.press("dddddd").settle().text


def test_the_tree_grows_with_each_step():
    with Terminal("puzzle", "283164705", "--paused") as terminal:
        terminal.wait_for("paused").press("t").wait_for("0+5=5")
        assert "1+4=5" not in terminal.text
        terminal.press(RIGHT).wait_for("#1 0+5=5").wait_for("1+4=5").wait_for("7 5 _")


def texts_of(path):
    return [part.text for part in ElementTree.parse(path).iter() if part.tag.endswith("text")]


@pytest.mark.parametrize("name", PROBLEMS)
def test_figures_are_light_and_the_question_gives_nothing_away(name, tmp_path):
    for file, show in (
        ("a.svg", "search"),
        ("q.svg", "question"),
        ("a.png", "search"),
        ("a.gif", "search"),
    ):
        assert command(*PROBLEMS[name], "--export", tmp_path / file, "--show", show).returncode == 0
    assert Counter(texts_of(tmp_path / "a.svg"))["6"] > Counter(texts_of(tmp_path / "q.svg"))["6"]
    assert "#c2410c" in (tmp_path / "a.svg").read_text()
    assert "#c2410c" not in (tmp_path / "q.svg").read_text()
    with Image.open(tmp_path / "a.png") as picture, Image.open(tmp_path / "a.gif") as animation:
        assert picture.getpixel((1, 1)) == (255, 255, 255)
        assert animation.n_frames > 5


def test_an_svg_keeps_names_as_text(write, tmp_path):
    command(
        "graph",
        write("<b>&,E,1", "<i>.csv"),
        "--start",
        "<b>&",
        "--goal",
        "E",
        "--export",
        tmp_path / "g.svg",
    )
    assert "<b>&" in texts_of(tmp_path / "g.svg")


@needs_speed
def test_a_gif_is_bounded(write, tmp_path):
    command("run", write(str(generate(1501, 1501, seed=1))), "--export", tmp_path / "big.gif")
    with Image.open(tmp_path / "big.gif") as picture:
        assert max(picture.size) <= 640
        assert picture.n_frames <= 65


def test_an_export_never_overwrites_its_input(write):
    path = write("s.e", "m.png")
    assert_refused(command("run", path, "--export", path), "overwrite")
    with path.open("rb") as file:
        assert_refused(command("run", "-", "--export", path, stdin=file), "overwrite")
    assert path.read_text() == "s.e"


def test_a_failed_export_leaves_the_old_file(write, tmp_path):
    path = write("precious", "out.png")
    done = command(
        *("run", MAZES / "rooms.txt", "--export", path),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert_refused(done, "out.png")
    with pytest.raises(KeyboardInterrupt), replacing(path):
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_a_crowded_graph_in_print_lists_the_weights_that_found_no_room():
    dice = random.Random(4)
    pairs = sorted({tuple(dice.sample("ABCDEFGHIJ", 2)) for _ in range(40)})
    edges = [(*pair, weight) for weight, pair in enumerate(pairs, 50)]
    console = Console(file=io.StringIO(), width=60, height=16)
    console.print(draw(Graph.from_edges(edges, directed=True)))
    printed = console.file.getvalue()
    listed = re.findall(r"(\w)→(\w)\xa0(\d+)", printed.partition("Also")[2])
    assert {(one, other, int(weight)) for one, other, weight in listed} < set(edges)
    assert listed
    assert set(map(int, re.findall(r"\d\d", printed))) == {weight for *_, weight in edges}
