"""Files that would be read as another problem if one detail were overlooked."""

import io
from itertools import permutations

import numpy as np
import pytest
from PIL import Image

from mazesolver import Graph, InputError, Maze, generate, solve


@pytest.mark.parametrize(
    ("dot", "ways"),
    [
        ("digraph { a -> b }", {"ab"}),
        ("digraph { a -> b [dir=back] }", {"ba"}),
        ("digraph { edge [dir=back]; a -> b; b -> c [dir=forward] }", {"ba", "bc"}),
        ("digraph { a -> b [dir=both] }", {"ab", "ba"}),
        ("graph { a -- b [dir=back]; b -- c }", {"ba", "bc", "cb", "ca"}),
    ],
)
def test_a_dot_edge_runs_as_its_arrow_is_drawn(dot, ways, write):
    graph = Graph.load(write(dot, "g.dot"))
    assert {a + b for a, b in permutations(graph.nodes, 2) if solve(graph, a, b)} == ways


@pytest.mark.parametrize("key", ["0 = wall", "walls: 0", "Key: '0' is an obstacle"])
def test_a_key_that_contradicts_the_usual_walls_must_be_confirmed(key):
    text = f"{key}\n\nS1011\n01010\n0111E\n"
    with pytest.raises(InputError, match="says that '0' is the wall"):
        Maze.parse(text)
    assert solve(Maze.parse(text, wall="0")).moves == "RDDRRR"


def test_a_key_that_swaps_the_ends_must_be_confirmed():
    with pytest.raises(InputError, match="says that 'E' is the start"):
        Maze.parse("E = start, S = exit\n\n#####\n#S E#\n#####\n")


def test_a_key_that_agrees_is_passed_over():
    assert solve(Maze.parse("1 = wall\n\nS0100\n10101\n1000E\n")).moves == "RDDRRR"


@pytest.mark.parametrize("slit", [True, False])
def test_a_slit_between_two_corners_of_a_picture_is_a_way_through(slit):
    plan = generate(21, 21, seed=1)
    walls = np.array([[mark == "x" for mark in row] for row in str(plan).splitlines()])
    walls[0, 1] = walls[-1, -2] = False
    path = solve(plan, (1, 1), (19, 19)).array
    turn = next(at for at in range(10, len(path)) if all(path[at - 1] != path[at + 1]))
    walls[*path[turn]] = True
    pixels = walls.repeat(20, 0).repeat(20, 1)
    if slit:
        y, x = 10 * (path[turn - 1] + path[turn + 1] + 1)
        pixels[y - 3 : y + 3, x - 3 : x + 3] = False
    Image.fromarray(~pixels).save(file := io.BytesIO(), "PNG")
    assert solve(Maze.parse(file.getvalue())).status == ("solved" if slit else "no-path")
