"""What the player says of the less usual searches, and in the less usual windows."""

import re

import pytest
from read_screen import Player
from support import maze, scene_of

from mazesolver import Graph, solve
from mazesolver.view.playback import Playback

EDGES = "S A 1\nS B 2\nA C 1\nB C 3\nC G 2\n"
FIELD = "s.x./.5../x..e"


def screen_at(scene, step, width=200, *, keys=()):
    playback = Playback(scene, paused=True)
    while not scene.complete:
        scene.search_on()
    playback.position = step
    playback.frame(width, 30)
    for key in keys:
        playback.handle(key)
    return ["".join(part.text for part in line).strip() for line in playback.frame(width, 30)]


def sentences(problem, *ends, **options):
    scene = scene_of(problem, *ends, **options)
    scene.explaining = True
    steps = range(1, solve(problem, *ends, **options).expanded + 1)
    return [line for step in steps for line in screen_at(scene, step) if "Took " in line]


@pytest.fixture
def graph(write):
    return Graph.load(write(EDGES, "edges.txt"))


def test_a_depth_first_search_at_its_depth_limit(graph):
    assert sentences(graph, "S", "G", algorithm="dfs", ties="name", depth_limit=2)[:3] == [
        "Took S, the deepest, at depth 0; added A, B.",
        "Took A, the deepest, at depth 1 (a tie, won by the first name);"
        " added C; skipped S (closed, or no better this way).",
        "Took C, the deepest, at depth 2; skipped A, B, G (at the depth limit).",
    ]


def test_each_round_of_deepening_and_what_is_over_its_bound(graph):
    options = {"algorithm": "idastar", "heuristic": "zero"}
    trace = solve(graph, "S", "G", trace=True, **options).trace
    assert len({step.bound for step in trace}) > 2
    assert any(step.over_bound for step in trace)
    for step, said in zip(trace, sentences(graph, "S", "G", **options), strict=True):
        is_again = step.node == "S" and step.step > 1
        again = f"Begin again, with the bound at {step.bound}. " if is_again else ""
        why = f"the deepest with f = {step.g} + 0 = {step.f} within the bound {step.bound}"
        assert said.startswith(f"{again}Took {step.node}, {why}")
        over = ", ".join(f"{visit.node}={visit.f}" for visit in step.over_bound)
        assert f"; over the bound: {over}" in said if over else "over the bound" not in said


def test_a_bidirectional_search_names_each_side_and_no_ties():
    field, options = maze(FIELD), {"algorithm": "bidirectional"}
    trace, said = solve(field, trace=True, **options).trace, sentences(field, **options)
    assert {step.backward for step in trace} == {False, True}
    for step, line in zip(trace, said, strict=True):
        side = "goal" if step.backward else "start"
        assert f", the lowest g = {step.g} on the side of the {side};" in line
        assert line.endswith(". No better meeting is possible.") == (step is trace[-1])


def test_a_goal_that_is_tested_early_ends_the_search_among_the_neighbours(graph):
    *before, last = sentences(graph, "S", "G", algorithm="bfs", goal_test="generated")
    assert last == (
        "Took C, the shallowest, at depth 2; added G; skipped A, B (already reached)."
        " The goal is among them."
    )
    assert not any("goal" in line for line in before)


def test_a_long_clause_is_cut_short_and_a_dead_end_is_named(write):
    star = Graph.load(write("".join(f"S {one} 1\n" for one in "ABCDEG"), "star.txt"), directed=True)
    first, second, *_ = sentences(star, "S", "G", algorithm="bfs")
    assert first.endswith("; added A, B, C, D and 2 more.")
    assert second.endswith("; it leads nowhere.")


def test_a_narrow_window_has_the_lists_as_two_lines():
    scene = scene_of(maze("s" + "." * 28 + "e/" + "." * 30))
    scene.explaining = True
    screen = screen_at(scene, 2, width=70)
    assert "Open    (0,2) 2+27=29,  (1,1) 2+29=31,  (1,0) 1+30=31" in screen
    assert "Closed  (0,1), (0,0)" in screen


@pytest.mark.parametrize(
    ("step", "keys", "status"),
    [
        (0, "s", "(1,1) costs 5, not reached, h 3"),
        (3, "s", "(1,1) costs 5, open, g 6, h 3, f 9, from ("),
        (3, "", "(0,1) costs 1, closed, g 1, h 4, f 5, from (0,0)"),
        (3, "d", "(0,2) wall"),
    ],
)
def test_the_cursor_tells_what_a_cell_costs(step, keys, status):
    scene = scene_of(maze(FIELD))
    scene.picture.window.cursor = (0, 1)
    assert screen_at(scene, step, keys=keys)[-2].startswith(status)


def test_tiles_without_colour_are_outlined_and_numbered():
    with Player("puzzle", "283164705", "--paused", NO_COLOR="1") as player:
        text = str(player.showing("paused"))
    assert re.findall(r"│ *(\d) *│", text) == list("28316475")
    assert len(re.findall("╭─+╮", text)) == len(re.findall("╰─+╯", text)) == 8
