"""The open list, against a list that is sorted afresh for every node taken."""

import random

import pytest

from mazesolver.search.frontier import Frontier
from mazesolver.search.strategy import NEWEST, OLDEST, Strategy

RISES = {
    "level": [0, 2],
    "whole": range(12),
    "far": [0, 1, 126, 127, 128, 129, 5000],
    "rarely far": [*[0, 1, 127] * 20, 128, 129],
    "fractional": [0, 0.1, 0.1 + 1e-9, 0.5, 1, 2**0.5],
    "rarely fractional": [*[0, 1, 3] * 30, 0.5],
    "falling": [*[0, 1, 2] * 10, -1, -40],
    "endless": [*[0, 1] * 40, float("inf")],
}


@pytest.mark.parametrize("ties", [NEWEST, OLDEST])
@pytest.mark.parametrize("kind", RISES)
def test_nodes_leave_by_priority_and_then_by_age(kind, ties):
    frontier = Frontier()  # used again while it still holds nodes, as after a search
    for seed in range(24):
        dice = random.Random(seed)
        frontier.follow(Strategy(ties=ties), dice.choice([0.01, 1.0, 200.0]))
        priority = dice.choice([0.0, 77.0, 0.3, 1e15 - 50, 2.0**53 - 9])
        waiting = [(priority, 0, 0)]
        frontier.push(0, priority, 0.0)
        for step in range(150):
            waiting.sort()
            priority, _, node = waiting.pop(0)
            assert frontier.pop() == node
            for child in range(3 * step + 1, 3 * step + 1 + dice.randint(not waiting, 3)):
                opened = max(priority + dice.choice(RISES[kind]), 0.0)
                waiting.append((opened, -child if ties == NEWEST else child, child))
                frontier.push(child, opened, 0.0)
        left = sorted(waiting)[: len(waiting) - seed % 3]
        assert [frontier.pop() for _ in left] == [node for _, _, node in left]
