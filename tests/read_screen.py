"""Screens and printed tables, as data."""

import io
import re

import pyte
from rich.console import Console
from terminal import END, RIGHT, Terminal


class Screen:
    """A snapshot: `cells[y][x]` has a character and its colours, and `lines[y]` only the text."""

    def __init__(self, screen):
        rows = (screen.buffer[y] for y in range(screen.lines))
        self.cells = [[row[x] for x in range(screen.columns)] for row in rows]
        self.lines = ["".join(cell.data for cell in row) for row in self.cells]

    def __str__(self):
        return "\n".join(self.lines)

    def all(self, pattern):
        """The column, line and match of each occurrence."""
        lines = enumerate(self.lines)
        return [(m.start(), y, m) for y, line in lines for m in re.finditer(pattern, line)]

    def one(self, pattern):
        found = self.all(pattern)
        assert len(found) == 1, f"{len(found)} of {pattern!r} in\n{self}"
        return found[0]

    def legend(self, name):
        """The sample that stands before `name` in the title line."""
        return self.cells[0][re.search(rf"(\S.?|  ) {name}\b", self.lines[0]).start()]

    def panel(self, heading):
        """The words of a heading, then of each line below it, as far as a blank one."""
        x, y, _ = self.one(heading)
        rows = [line[x:].split() for line in self.lines[y:]]
        return rows[: rows.index([])]


class Player(Terminal):
    """The status line is drawn after the picture, so once it has changed the picture is whole."""

    def showing(self, status, keys=""):
        row, columns = self.screen.lines - 2, range(self.screen.columns)
        self.press(keys).until(
            lambda: re.search(status, "".join(self.screen.buffer[row][x].data for x in columns))
        )
        return Screen(self.screen)

    def steps(self, count):
        """The number and the screen of each step of the search, from 0."""
        for done in range(count + 1):
            yield done, self.showing(f"^{done} expanded", RIGHT if done else "")

    def end(self):
        return self.showing(r"  end\b", END)


def printed(figure, width, height):
    """A figure of the library, as a Rich console shows it."""
    file, screen = io.StringIO(), pyte.Screen(width, height)
    looks = {"force_terminal": True, "color_system": "truecolor", "no_color": False}
    Console(file=file, width=width, height=height, **looks).print(figure)
    pyte.Stream(screen).feed(file.getvalue().replace("\n", "\r\n"))
    return Screen(screen)


def table(text, heading, count):
    """The heading and `count` rows of a printed table, cut where its rule is."""
    lines = text.splitlines()
    [top] = [at for at, line in enumerate(lines) if line.startswith(heading + " ")]
    starts = [dashes.start() for dashes in re.finditer("-+", lines[top + 1])]
    spans = list(zip(starts, [*starts[1:], None], strict=True))
    rows = [lines[top], *lines[top + 2 : top + 2 + count]]
    return [[row[start:end].strip() for start, end in spans] for row in rows]
