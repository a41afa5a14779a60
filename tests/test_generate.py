import hashlib
from collections import Counter

import networkx as nx
import pytest
from support import assert_refused, command, command_json, grid_graph

from mazesolver import InputError, Maze, generate, solve

PERFECT = ["backtracker", "prim", "kruskal", "wilson", "division"]
SIZES = [(3, 5), (5, 3), (4, 6), (15, 31), (20, 12)]


def floor_of(maze):
    return grid_graph(str(maze).split("\n")).to_undirected()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("style", PERFECT)
def test_perfect_styles_are_spanning_trees(style, size):
    for seed in range(3):
        floor = floor_of(generate(*size, style=style, seed=seed))
        assert nx.is_tree(floor)
        assert len(floor) == 2 * ((size[0] - 1) // 2) * ((size[1] - 1) // 2) - 1


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("style", [*PERFECT, "caves"])
def test_every_maze_is_native_connected_and_of_its_size(style, size):
    for seed in range(4):
        maze = generate(*size, style=style, seed=seed, loops=seed / 3, terrain=seed % 2 == 1)
        read = Maze.parse(str(maze))
        assert (read.rows, read.columns, read.read_as) == (*size, ())
        assert nx.is_connected(floor_of(maze))
        assert solve(read).cost == solve(maze).cost > 0


def test_loops_and_terrain():
    assert not nx.is_tree(floor_of(generate(21, 21, seed=1, loops=0.01)))
    assert set(str(generate(41, 41, seed=1, terrain=True))) >= set("23456789")


def test_wilson_is_uniform():
    """A 2 x 3 grid of rooms has 15 spanning trees."""
    counts = Counter(str(generate(5, 7, style="wilson", seed=seed)) for seed in range(6000))
    assert len(counts) == 15
    assert sum((count - 400) ** 2 / 400 for count in counts.values()) < 36.1  # p = 0.001


def test_a_seed_gives_the_same_maze_in_every_build():
    mazes = [
        generate(25, 40, style=s, seed=7, loops=0.1, terrain=True) for s in [*PERFECT, "caves"]
    ]
    assert hashlib.sha256("".join(map(str, mazes)).encode()).hexdigest()[:16] == "a1ec11a80f1bf0df"


@pytest.mark.parametrize("size", [(2, 9), (4, 4), (9000, 9000), (5.0, 5)])
def test_bad_sizes(size):
    with pytest.raises(InputError):
        generate(*size)


def test_generate_pipes_into_run():
    made = command("generate", "--size", "9x15", "--seed", 3).stdout
    assert made == str(generate(9, 15, seed=3)) + "\n"
    assert command_json("run", "-", stdin=made)["status"] == "solved"
    assert command_json("run")["status"] == "solved"


def test_a_file_is_overwritten_only_when_told(write):
    path = write("precious")
    assert_refused(command("generate", "-o", path), "--force")
    assert path.read_text() == "precious"
    assert command("generate", "-o", path, "--force").returncode == 0
    assert solve(Maze.load(path)).status == "solved"
