"""Drawn boards and moves are those of the solution."""

from itertools import batched

import pytest
from read_screen import Player
from read_svg import page_of, reading_order
from terminal import RIGHT

from mazesolver import Puzzle, draw, solve

INK, HOME = "ffffff", "1f9e5a"
LARGE_NUMERALS = """
... .#. ### ### #.# ### ### ### ###
... ##. ..# ..# #.# #.. #.. ..# #.#
... .#. ### ### ### ### ### ..# ###
... .#. #.. ..# ..# ..# #.# ..# #.#
... ### ### ### ..# ### ### ..# ###
"""
NUMERALS = list(zip(*map(str.split, LARGE_NUMERALS.strip().splitlines()), strict=True))


def painted_tiles(screen):
    """Each character is two pixels, one above the other."""
    ink = set()
    for y, row in enumerate(screen.cells[1:-2]):
        for x, cell in enumerate(row):
            halves = {"▀": (cell.fg, cell.bg), " ": (cell.bg, cell.bg)}.get(cell.data, ())
            ink |= {(2 * y + half, x) for half, colour in enumerate(halves) if colour == INK}
    rows, columns = (sorted(set(axis)) for axis in zip(*ink, strict=True))
    return [
        NUMERALS.index(tuple("".join("#" if (y, x) in ink else "." for x in xs) for y in ys))
        for ys in batched(rows, 5, strict=True)
        for xs in batched(columns, 3, strict=True)
    ]


def test_the_player_slides_the_tiles_along_the_path():
    result = solve(Puzzle.parse("283164705"))
    with Player("puzzle", "283164705", "--paused") as player:
        screens = [player.showing("paused")]
        screens += [player.showing(f"path {at} of", RIGHT) for at in range(1, result.steps)]
        screens.append(player.end())
    assert [painted_tiles(screen) for screen in screens] == result.path
    assert screens[0].panel("Goal")[1:] == [["1", "2", "3"], ["8", "_", "4"], ["7", "6", "5"]]
    assert screens[-1].panel("Blank moves")[1] == [result.moves]


@pytest.mark.parametrize("seed", range(5))
def test_the_solution_in_a_figure(seed):
    puzzle = Puzzle.shuffled(2, 3, seed=seed)
    result = solve(puzzle)
    page = page_of(draw(puzzle, result))
    captions = [text for text in page.texts if not page.around(text, page.boxes)]
    boards = {caption: [] for caption in sorted(captions, key=reading_order)}
    for box in sorted(page.boxes, key=reading_order):
        below = [caption for caption in captions if caption.middle.imag > box.middle.imag]
        caption = min(below, key=lambda caption: abs(caption.middle - box.middle))
        boards[caption].append(int("".join(page.words_in(box)) or 0))
    assert list(boards.values()) == result.path
    moves = [f"{at} {move}" for at, move in enumerate(result.moves, 1)]
    assert [caption.text for caption in boards] == ["start", *moves]


def test_just_the_tiles_that_are_home_are_green():
    with Player("puzzle", "283164705", "--paused", size=(60, 12)) as player:
        cells = [cell for row in player.showing("paused").cells for cell in row]
    assert {cell.data for cell in cells if cell.bg == HOME and cell.data.isdigit()} == set("3457")
