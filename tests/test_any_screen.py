"""Whatever is searched, however, and whatever is pressed, a frame fills its window exactly."""

import random
from contextlib import suppress

import pytest
from rich.segment import Segment
from support import random_rows, scene_of, some

from mazesolver import Graph, InputError, Maze, Puzzle
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.view.keyboard import Mouse
from mazesolver.view.playback import Playback
from mazesolver.view.quiz import Quiz
from mazesolver.view.race import Race

KEYS = [*"etvzxcwasd0f?12 ", "right", "right", "right", "left", "end", "home", "enter", "down"]
SIZES = [(80, 24), (120, 35), (30, 9), (5, 3), (1, 1), (200, 12), (22, 40)]


def question(dice):
    if dice.random() < 0.4:
        rows = random_rows(dice, dice.random() < 0.3, most=dice.choice([5, 40]))
        return Maze.parse("\n".join(rows), lines="1-"), None, None
    if dice.random() < 0.3:
        return Puzzle.shuffled(dice.randint(2, 3), 3, seed=dice.randrange(99)), None, None
    names = [
        dice.choice(["%d", "漢字%d", "[b]a very long name %d"]) % n
        for n in range(dice.choice([1, 7, 70]))
    ]
    edges = [(name, dice.choice(names), dice.choice([0, 1, 2.5, 1e9])) for name in names]
    graph = Graph.from_edges(edges, directed=dice.random() < 0.5, estimates=dict.fromkeys(names, 1))
    return graph, dice.choice(names), dice.choice(names)


@pytest.mark.parametrize("seed", some(150))
def test_frames(seed):
    dice = random.Random(seed)
    asked = question(dice)

    def scene():
        algorithm, limit = dice.choice([*ALGORITHMS]), dice.choice([0, 3, 600])
        return scene_of(*asked, algorithm=algorithm, max_expansions=limit)

    screens = [Playback(scene(), paused=True), Playback(Race("race", [scene(), scene(), scene()]))]
    with suppress(InputError):
        screens.append(Quiz(scene()))
    screen, (width, height) = dice.choice(screens), dice.choice(SIZES)
    for _ in range(20):
        assert [*map(Segment.get_line_length, screen.frame(width, height))] == [width] * height
        action = dice.choice(["press", "wheel up", "wheel down"])
        mouse = Mouse(action=action, right=False, x=dice.randrange(width), y=dice.randrange(height))
        screen.handle(mouse if dice.random() < 0.2 else dice.choice(KEYS))
        screen.tick(0.05)
