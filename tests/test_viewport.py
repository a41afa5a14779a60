"""Mazes, graphs and trees answer the same keys in the same way."""

import pytest
from support import MAZES, scene_of

from mazesolver import Graph, Puzzle, generate
from mazesolver.view.keyboard import Mouse
from mazesolver.view.playback import Playback

LATTICE = Graph.from_edges(
    [(n, n + step) for n in range(380) for step in (1, 20) if step > 1 or (n + 1) % 20],
    positions={n: (n % 20, n // 20) for n in range(400)},
)
# Each with the keys that leave it larger than the window, at a step in the middle of its search.
SCENES = {
    "maze": ((generate(61, 121, seed=2),), "zzz"),
    "graph": ((LATTICE, 210, 0), "zzf"),
    "tree": ((Puzzle.parse("867254301"),), "t"),
}


def player(name):
    question, keys = SCENES[name]
    playback = Playback(scene_of(*question, algorithm="bfs", max_expansions=150), paused=True)
    seen(playback, *["right"] * 140, *keys)
    return playback


def seen(playback, *events):
    """The picture after these events."""
    for event in events:
        playback.frame(120, 24)
        playback.handle(event)
    return playback.frame(120, 24)[1:-2]


@pytest.mark.parametrize("name", SCENES)
def test_a_pan_is_undone_by_its_opposite_and_by_following(name):
    playback = player(name)
    following = seen(playback)
    assert seen(playback, *"aaaaaaaaaaaa") != seen(playback, *"dddddddddddd")
    at_the_edge = seen(playback, *"d" * 40)
    assert seen(playback, "a") != at_the_edge
    assert seen(playback, "d") == at_the_edge
    assert seen(playback, "f") == following


@pytest.mark.parametrize("name", SCENES)
def test_the_keys_and_the_wheel_zoom_alike(name):
    by_key, by_wheel = player(name), player(name)
    close = seen(by_key)
    far = seen(by_key, "x")
    assert far != close
    assert seen(by_wheel, Mouse(action="wheel down", right=False, x=0, y=0)) == far
    assert seen(by_key, "0") == seen(by_wheel, *"xxxxx0") != close


def test_zooming_a_small_graph_keeps_the_node_in_hand_in_view():
    playback = Playback(scene_of(Graph.load(MAZES / "graphs/exam.txt"), "S", "G"), paused=True)
    for keys, name in (("zzz", "S"), ("", "A"), ("x", "B"), ("z", "C")):
        picture = seen(playback, *keys, "right")
        assert f"@ {name}" in "".join(part.text for line in picture for part in line)
