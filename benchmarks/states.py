"""A `StateSpace` beside a plain heapq A* that calls the same functions."""

import heapq
import math
from itertools import count

import maps
from measure import best_time, heading, ms, row, times

from mazesolver import StateSpace, generate, solve


def plain_astar(start, successors, is_goal, heuristic):
    costs, parents, clock = {start: 0}, {start: None}, count()
    frontier = [(heuristic(start), 0, 0, start)]
    while frontier:
        _, _, g, state = heapq.heappop(frontier)
        if g > costs[state]:
            continue
        if is_goal(state):
            path = [state]
            while parents[path[-1]] is not None:
                path.append(parents[path[-1]])
            return g
        for following, cost in successors(state):
            if g + cost < costs.get(following, math.inf):
                costs[following], parents[following] = g + cost, state
                f = g + cost + heuristic(following)
                heapq.heappush(frontier, (f, -next(clock), g + cost, following))
    return None


def _problems():
    walls = maps.walls_of(generate(301, 301, style="kruskal", seed=9, loops=0.3)).tolist()

    def turning(state):
        row, column, heading = state
        for way, (down, right) in enumerate(((-1, 0), (0, 1), (1, 0), (0, -1))):
            if not walls[row + down][column + right]:
                yield (row + down, column + right, way), 1 if way == heading else 3

    def left(state):
        return 598 - state[0] - state[1]

    yield "a maze that charges for turns", (1, 1, 1), turning, lambda s: not left(s), left

    def flips(stack):
        return [(stack[:size][::-1] + stack[size:], size) for size in range(2, len(stack) + 1)]

    start, goal = (3, 7, 1, 5, 0, 6, 2, 4), tuple(range(8))
    yield "pancakes, by the number flipped", start, flips, goal.__eq__, lambda _: 0
    sums = lambda n: ((n + 1, 1), (n * 2, 1.5), (n - 3, 1))  # noqa: E731
    yield "arithmetic", 1, sums, (77_777).__eq__, lambda _: 0


def run(settings):
    heading("`StateSpace`", "problem", "heapq, ms", "ratio")
    for name, *parts, heuristic in _problems():
        theirs, cost = best_time(lambda p=parts, h=heuristic: plain_astar(*p, h), 5)
        mine, result = best_time(lambda p=parts, h=heuristic: solve(StateSpace(*p), heuristic=h), 5)
        assert result.cost == cost
        row(name, ms(theirs), times(theirs / mine))
