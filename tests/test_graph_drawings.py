"""A drawn graph says what the problem and the trace say."""

from itertools import pairwise

import pytest
import read_diagram
from read_screen import Player, printed
from read_svg import BEST_WAY, FILLS, PATH, WHITE, Page, page_of
from replay import Replay, eventful_exam, random_exam
from support import command

from mazesolver import draw


def edges_of(exam):
    return sorted((*exam.ends(a, b), weight, exam.directed) for a, b, weight in exam.edges)


def legs_of(exam, result):
    return {exam.ends(*leg) for leg in pairwise(result.path)}


@pytest.mark.parametrize("seed", range(16))
def test_a_diagram_in_characters_reads_back_as_the_graph_and_its_path(seed):
    exam = random_exam(seed, directed=seed % 4 > 0)
    result = exam.solve()
    screen = printed(draw(exam.graph, result), 120, 36)
    edges = read_diagram.edges(screen)
    assert [edge[:4] for edge in edges] == edges_of(exam), screen
    assert read_diagram.estimates(screen) == exam.h
    states = Replay(result.trace, result.expanded).states(result.path)
    assert read_diagram.states(screen) == dict.fromkeys(exam.h, "unseen") | states
    x, y, _ = screen.one("◆ G")
    lit = {edge[:2] for edge in edges if edge[4] == screen.cells[y][x].fg}
    assert lit == legs_of(exam, result)


@pytest.mark.parametrize("exam", [random_exam(3), eventful_exam(0)])
def test_the_player_marks_each_node_at_each_step(exam, write):
    result, unseen = exam.solve(), dict.fromkeys(exam.h, "unseen")
    with Player("graph", *exam.arguments(write), "--paused", size=(120, 30)) as player:
        for done, screen in player.steps(result.expanded):
            assert read_diagram.states(screen) == unseen | Replay(result.trace, done).states()
        screen = player.end()
    states = Replay(result.trace, result.expanded).states(result.path)
    assert read_diagram.states(screen) == unseen | states
    for name in ("open", "closed", "path"):
        assert read_diagram.MARKS[screen.legend(name).data] == name


def pointed(page, line, head):
    """The boxes at the ends of a line, as its arrowhead runs. The tip is its sharpest corner."""
    tip = max(head.points, key=lambda point: abs(point - head.middle))
    tail, end = sorted((line.points[0], line.points[-1]), key=lambda at: -abs(at - tip))
    target = page.box_at(end)
    assert target.gap(tip) < min(target.gap(head.middle), 12), "an arrowhead points at nothing"
    return page.box_at(tail), target


def read_edges(page):
    """For each line: its nodes, as its arrow runs or else by name; its weight; arrow; colour."""

    def line_at(*points):
        return min(page.lines, key=lambda line: sum(map(line.distance, points)))

    loose = [one for one in page.texts if one.fill != WHITE and not page.around(one, page.boxes)]
    weights = {line_at(text.middle): int(text.text) for text in loose}
    heads = {line_at(head.middle, *head.points): head for head in page.polygons}
    assert (len(weights), len(heads)) == (len(loose), len(page.polygons))
    for line in page.lines:
        if line in heads:
            ends = [page.words_in(box)[0] for box in pointed(page, line, heads[line])]
        else:
            ends = sorted(page.words_in(page.box_at(line.points[at]))[0] for at in (0, -1))
        yield *ends, weights[line], line in heads, line.stroke


def assert_shows_the_question(page, exam):
    assert sorted(edge[:4] for edge in read_edges(page)) == edges_of(exam)
    nodes = sorted(page.words_in(box) for box in page.boxes)
    assert nodes == [[name, f"h={h}"] for name, h in sorted(exam.h.items())]
    thinnest = min(box.thickness for box in page.boxes)
    assert [page.words_in(box)[0] for box in page.boxes if box.thickness > thinnest] == ["S"]
    assert [page.words_in(box)[0] for box in page.inner_boxes] == ["G"]


@pytest.mark.parametrize("seed", range(16))
def test_a_figure_reads_back_as_the_graph_and_its_search(seed):
    exam = random_exam(seed) if seed % 4 else eventful_exam(seed)
    result, orders = exam.solve(), {}
    page = page_of(draw(exam.graph, result))
    assert_shows_the_question(page, exam)
    for step in result.trace:
        orders.setdefault(step.node, []).append(str(step.step))
    assert {page.words_in(box)[0]: text.split(",") for box, text in page.badges().items()} == orders
    assert {edge[:2] for edge in read_edges(page) if edge[4] == PATH} == legs_of(exam, result)
    best = {entry.way[-2:] for entry in Replay(result.trace, result.expanded).known.values()}
    darkened = {edge[:2] for edge in read_edges(page) if edge[4] in (PATH, BEST_WAY)}
    assert darkened == {exam.ends(*leg) for leg in best if len(leg) == 2}
    fills = {page.words_in(box)[0]: FILLS[box.fill] for box in page.boxes if box.fill != WHITE}
    assert fills == Replay(result.trace, result.expanded).states(result.path)


def test_the_command_exports_the_question(write, tmp_path):
    exam, file = random_exam(20), tmp_path / "exam.svg"
    command("graph", *exam.arguments(write), "--export", file, "--show", "question")
    assert_shows_the_question(page := Page(file.read_text()), exam)
    assert not page.badges()
