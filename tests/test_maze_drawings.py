"""A drawn maze says what the problem and the trace say."""

import random

import pytest
import read_maze
from read_screen import Player
from read_svg import FILLS, PATH, WALL, page_of
from replay import Replay
from support import cells_of
from terminal import RIGHT

from mazesolver import Maze, draw, solve

TOWARD = {(-1, 0): "↑", (1, 0): "↓", (0, -1): "←", (0, 1): "→"}


def random_maze(seed, height, width, floors="."):
    """Its rows, and a traced search that has some way to go."""
    dice = random.Random(seed)
    while True:
        marks = [
            "x" if dice.random() < 0.25 else dice.choice(floors) for _ in range(height * width)
        ]
        start, goal = dice.sample(range(len(marks)), 2)
        marks[start], marks[goal] = "s", "e"
        rows = ["".join(marks[at : at + width]) for at in range(0, len(marks), width)]
        result = solve(Maze.parse("\n".join(rows)), trace=True)
        if result and result.steps >= (height + width) // 2:
            return rows, result


def expected_states(rows, states):
    fixed = {"x": "wall", "s": "start", "e": "goal"}
    return {
        (r, c): fixed.get(mark) or states.get((r, c), "floor")
        for r, row in enumerate(rows)
        for c, mark in enumerate(row)
    }


def states_on(screen):
    return {at: cell.state for at, cell in read_maze.cells(screen).items()}


def costs_of(rows):
    return {at: digit for digit in "23456789" for at in cells_of(rows, digit)}


@pytest.mark.parametrize(("floors", "env"), [(".", {}), ("...259", {}), (".", {"NO_COLOR": "1"})])
def test_each_cell_shows_its_state_at_each_step(floors, env, write):
    rows, result = random_maze(1, 6, 9, floors)
    with Player("run", write("\n".join(rows)), "--paused", **env) as player:
        for done, screen in player.steps(result.expanded):
            states = Replay(result.trace, done).states()
            assert states_on(screen) == expected_states(rows, states), screen
        screen = player.end()
    states = Replay(result.trace, result.expanded).states(result.path)
    assert states_on(screen) == expected_states(rows, states)
    written = {at: "".join(cell.words) for at, cell in read_maze.cells(screen).items()}
    assert {at: text for at, text in written.items() if text.isdigit()} == costs_of(rows)


def value_of(entry, value):
    if value == "parent":
        (to_row, to_column), (row, column) = entry.way[-2:]
        return [TOWARD[to_row - row, to_column - column]]
    if value == "g+h over f":
        return [f"{entry.g}+{entry.h}", str(entry.f)]
    return [str(getattr(entry, value))]


@pytest.mark.parametrize(
    ("shape", "values"), [((14, 16), ["parent", "g", "h", "f"]), ((6, 9), ["parent", "g+h over f"])]
)
def test_the_values_on_the_cells_are_those_of_the_trace(shape, values, write):
    rows, result = random_maze(2, *shape)
    done = result.expanded - len(values) - 1
    with Player("run", write("\n".join(rows)), "--paused", size=(100, 24)) as player:
        player.showing("^0 expanded")
        player.press(RIGHT * done)
        for step, value in enumerate(values, done + 1):
            screen = player.showing(f"^{step} expanded", "v" + RIGHT)
            assert f"showing {value} " in screen.lines[0]
            cells, known = read_maze.cells(screen), Replay(result.trace, step).known
            assert len(cells.keys() & known.keys()) > 10
            for at in cells.keys() & cells_of(rows, "."):
                assert cells[at].words == (value_of(known[at], value) if at in known else []), at


def test_the_rulers_stay_true_through_zoom_and_pan(write):
    rows, result = random_maze(3, 30, 44)
    keys = ["z", "d", "s", "z", "aa", "ww", "f", "x"]
    done, views = result.expanded - len(keys) - 1, []
    with Player("run", write("\n".join(rows)), "--paused", size=(100, 36)) as player:
        player.showing("^0 expanded")
        player.press(RIGHT * done)
        for step, key in enumerate(keys, done + 1):
            shown = states_on(player.showing(f"^{step} expanded", key + RIGHT))
            states = expected_states(rows, Replay(result.trace, step).states())
            assert shown == {at: states[at] for at in shown}, key
            views.append(shown)
    assert len({min(view) for view in views}) > 3
    assert len(views[3]) < len(views[0]) < 30 * 44


def grid_of(page):
    """The middle of each cell, by the numbers round the grid; and the texts within it."""
    corner = min((line.points[0] for line in page.lines), key=abs)
    rows = {int(t.text): t.middle.imag for t in page.texts if t.middle.real < corner.real}
    columns = {int(t.text): t.middle.real for t in page.texts if t.middle.imag < corner.imag}
    middles = {(r, c): complex(x, y) for r, y in rows.items() for c, x in columns.items()}
    inside = [t for t in page.texts if min((t.middle - corner).real, (t.middle - corner).imag) > 0]
    return middles, inside


@pytest.mark.parametrize("seed", range(12))
def test_a_figure_reads_back_as_the_maze_and_its_search(seed):
    rows, result = random_maze(seed, 4 + seed, 15 - seed, "...259" if seed % 2 else ".")
    page = page_of(draw(Maze.parse("\n".join(rows)), result))
    middles, texts = grid_of(page)

    def cell_at(point):
        return min(middles, key=lambda at: abs(middles[at] - point))

    names, orders, costs = {}, {}, {}
    for text in texts:
        at = cell_at(text.middle)
        aside = text.middle - middles[at]
        (names if abs(aside) < 2 else orders if aside.imag < 0 else costs)[at] = text.text
    assert names == {result.path[0]: "s", result.path[-1]: "e"}
    assert orders == {step.node: str(step.step) for step in result.trace}
    assert costs == costs_of(rows)

    [path] = [line for line in page.lines if line.stroke == PATH]
    assert [cell_at(point) for point in path.points] == result.path
    replay = Replay(result.trace, result.expanded)
    assert {cell_at(ring.middle) for ring in page.boxes} == replay.open.keys()
    looks = FILLS | {WALL: "wall"}
    shown = {
        at: looks.get([rect for rect in page.rects if not rect.gap(point)][-1].fill, "floor")
        for at, point in middles.items()
    }
    shown |= {result.path[0]: "start", result.path[-1]: "goal"}
    assert shown == expected_states(rows, replay.states(result.path))
