"""A drawn search tree has the parents, the order and the figures of the trace."""

import re

import pytest
from read_screen import Player
from read_svg import PATH, page_of
from replay import Replay, eventful_exam, name_of
from support import command

from mazesolver import Puzzle, draw, solve

FORK, UP, DOWN = "[─-╿]+", "│┤├┼╯╰┴", "│┤├┼╮╭┬"


def tree_of(trace, done):
    """For each node: the names on the way to it, its g+h=f, and its place in the order or 0."""
    orders = Replay(trace, done).orders.items()
    return sorted((one.way, one.sum, order) for one, order in orders)


def read_card(text, way):
    [figures], orders = re.findall(r"\d+\+\d+=\d+", text), re.findall(r"#(\d+)", text)
    name = re.sub(r"#\d+|\s", "", text.replace(figures, ""))
    return (*way, name), figures, int(orders[0]) if orders else 0


def read_tree(lines):
    """Top down: levels of cards, with a line of forks between each and the next."""
    levels, forks = [[]], []
    for line in filter(str.strip, lines):
        if re.search(FORK, line):
            forks.append(line)
            levels.append([])
        else:
            levels[-1].append(line)

    def card(level, x, way):
        runs = (run for line in level for run in re.finditer(r"\S+( \S+)*", line))
        return read_card(" ".join(run[0] for run in runs if run.start() <= x < run.end()), way)

    found, above = [read_card(" ".join(levels[0]), ())], None
    for line, level in zip(forks, levels[1:], strict=True):
        below = {}
        for fork in re.finditer(FORK, line):
            [up] = [x for x in range(*fork.span()) if line[x] in UP]
            way = (above[up] if above else found[0])[0]
            below |= {x: card(level, x, way) for x in range(*fork.span()) if line[x] in DOWN}
        found += below.values()
        above = below
    assert "".join(lines).count("=") == len(found), "a card hangs from nothing"
    return sorted(found)


def test_the_printed_tree_of_a_puzzle():
    result = solve(Puzzle.parse("283164705"), trace=True)
    _, *lines = command("puzzle", "283164705", "--tree").stdout.splitlines()
    assert read_tree(lines[: lines.index("")]) == tree_of(result.trace, result.expanded)


def test_the_tree_in_the_player_grows_as_the_trace_does(write):
    exam = eventful_exam(2)
    result = exam.solve()
    with Player("graph", *exam.arguments(write), "--paused", size=(80, 36)) as player:
        player.showing("^0 expanded")
        player.press("t")
        for done, screen in player.steps(result.expanded):
            if done:
                _, lists, _ = screen.one("^Open ")
                assert read_tree(screen.lines[1:lists]) == tree_of(result.trace, done)


@pytest.mark.parametrize("seed", range(8))
def test_the_tree_in_a_figure(seed):
    puzzles = (Puzzle.shuffled(2, 3, seed=100 * seed + attempt) for attempt in range(100))
    puzzle = next(one for one in puzzles if 5 < solve(one).generated <= 80)
    result = solve(puzzle, trace=True)
    page, parents = page_of(draw(puzzle, result)), {}
    for line in page.lines:
        upper, lower = sorted(line.points, key=lambda point: point.imag)
        parents[page.box_at(lower)] = page.box_at(upper)

    def way_to(box):
        return (*(way_to(parents[box]) if box in parents else ()), "".join(page.words_in(box)[:-1]))

    badges = page.badges()
    shown = [(way_to(box), page.words_in(box)[-1], int(badges.get(box, 0))) for box in page.boxes]
    assert sorted(shown) == tree_of(result.trace, result.expanded)
    path = tuple(map(name_of, result.path))
    lit = sorted(way_to(box) for box in page.boxes if box.stroke == PATH)
    assert lit == [path[:length] for length in range(1, len(path) + 1)]
