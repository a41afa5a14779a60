"""A maze in the player, cell by cell, wherever its rulers say that the view is."""

import re
from typing import NamedTuple

COLOURS = {"686e7a": "wall", "ffffff": "current", "22c55e": "start", "f0343c": "goal"}
GLYPHS = {"█": "wall", "@": "current", "s": "start", "e": "goal"}


class Cell(NamedTuple):
    state: str
    words: list


def cells(screen):
    """By row and column, as far as both rulers reach."""
    body = list(enumerate(screen.lines))[1:-2]
    top, ruler = next((y, line) for y, line in body if line.strip())
    columns = {int(m[0]): m for m in re.finditer(r"\d+", ruler)}
    numbered = [(y, m) for y, line in body if y > top and (m := re.match(r" *(\d+) ", line))]
    gutter = min(m.end() for _, m in numbered)
    rows = {int(m[1]): y for y, m in numbered if m.end() == gutter}
    assert min(len(rows), len(columns)) > 1, screen
    wide = _pitch({column: (m.start() + m.end()) / 2 for column, m in columns.items()})
    high, first = _pitch(rows), min(columns)
    left = columns[first].start() - (wide - len(str(first))) // 2
    samples = {name: screen.legend(name) for name in ("open", "closed", "path")}
    found = {}
    for row, y in rows.items():
        lines = range(y - (high - 1) // 2, y + high // 2 + 1)
        for column in range(first, max(columns) + 1):
            x = left + (column - first) * wide
            words = " ".join(screen.lines[line][x : x + wide] for line in lines).split()
            words = [word for word in words if word != "."]
            found[row, column] = Cell(_state(screen.cells[y][x], words, samples), words)
    return found


def _pitch(places):
    first, last = min(places), max(places)
    pitch = round((places[last] - places[first]) / (last - first))
    assert all(abs(places[first] + (n - first) * pitch - at) < 1 for n, at in places.items())
    return pitch


def _state(cell, words, samples):
    if cell.bg == "default":
        glyphs = GLYPHS | {sample.data: name for name, sample in samples.items()}
        return glyphs[words[0][0]] if words and not words[0].isdigit() else "floor"
    colours = COLOURS | {sample.bg: name for name, sample in samples.items()}
    _, green, blue = bytes.fromhex(cell.bg)
    return colours.get(cell.bg, "closed" if blue > green + 60 else "floor")  # blue to violet
