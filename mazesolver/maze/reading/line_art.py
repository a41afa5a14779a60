"""Mazes drawn with lines, folded to one cell a post, wall and room.

+--+--+        #####
|s |  |   ->   #s# #
+  +--+        # ###
"""

import re
from itertools import pairwise
from math import gcd

from mazesolver.errors import error_at, quoted
from mazesolver.maze.grid import check_size
from mazesolver.maze.reading.char_grid import CharGrid

_FROM_BOX_DRAWING = str.maketrans("─━═│┃║┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╴╵╶╷", "---|||" + "+" * 22)
_TOP_EDGE = re.compile(r"[ \t]*([+o])[-+o A-Za-z]*\1[ \t]*")
_BARE_TOP_EDGE = re.compile(r"[ \t]*[-_][-_ A-Za-z]*")


def read_line_art(lines: list[str], first_line: int, walls: str) -> CharGrid | None:
    top = lines[0].translate(_FROM_BOX_DRAWING)
    if walls and "-" not in walls and "_" not in walls:
        return None
    numbers = list(range(first_line, first_line + len(lines)))
    if _BARE_TOP_EDGE.fullmatch(top) and len(lines) > 1:
        lines = [line.translate(_FROM_BOX_DRAWING) for line in lines]
        if "_" in top:
            lines, numbers = _split_underscores(lines), [n for n in numbers for _ in "ab"][1:]
        lines = _with_posts(lines) or [""]
        top = lines[0]
    edge = _TOP_EDGE.fullmatch(top)
    if edge is None or "-" not in top:
        return None
    post, indent = edge[1], edge.start(1)
    width = len(top.rstrip()) - indent
    check_size(len(lines) // 2, width // 4)
    lines = [line if line.isascii() else line.translate(_FROM_BOX_DRAWING) for line in lines]

    # Posts stand at even distances, though a straight wall may run through some of them.
    post_rows = [row for row, line in enumerate(lines) if post in line or "-" in line]
    pitch = width - 1
    for row in post_rows[:64]:
        posts = re.finditer(f"[{post}]", lines[row])
        pitch = gcd(pitch, *(found.start() - indent for found in posts))
    if pitch < 2 or post_rows[-1] != len(lines) - 1 or len(lines) < 3:
        return None
    check_size(2 * len(post_rows) - 1, 2 * (width // pitch) + 1)
    to_wall = str.maketrans(dict.fromkeys(post + "-|", "#"))

    def fold(row: int) -> str:
        line = lines[row].rstrip()
        if line[:indent].strip() or len(line) > indent + width:
            raise error_at(numbers[row], "this line reaches past the frame of the drawing")
        return _fold(line[indent:].ljust(width).translate(to_wall), pitch, numbers[row])

    folded, sources = [fold(0)], [0]
    for above, below in pairwise(post_rows):
        for row in range(above + 1, below):
            if len(lines[row]) < indent + width and not lines[row].strip():
                raise error_at(numbers[row], "an empty line inside the maze; delete it")
        rooms = {fold(row): row for row in range(below - 1, above, -1)}
        marked = max(rooms, key=lambda room: len(room.replace(" ", "")), default="")
        if not marked or any(room not in (marked, re.sub("[^#]", " ", marked)) for room in rooms):
            raise error_at(numbers[below], "expected one row of rooms above this line of posts")
        folded += [marked, fold(below)]
        sources += [rooms[marked], below]
    trimmed = ", its indent trimmed" if indent else ""
    return CharGrid(
        folded,
        lambda row, column: (numbers[sources[row]], indent + (column * pitch + 1) // 2 + 1),
        f"line art{trimmed}, folded to one cell a post, wall and room",
        walls="#",
    )


def _split_underscores(lines: list[str]) -> list[str]:
    """An underscore is the wall below its room, so each line but the first stands for two."""
    split = [
        half
        for line in lines
        for half in (line.replace("_", " "), re.sub(r"[^_\t]", " ", line).replace("_", "-"))
    ]
    return split[1:]


def _with_posts(lines: list[str]) -> list[str] | None:
    """Draw the posts of a maze that leaves them blank. Without them, one could slip through."""
    level, upright = lines[::2], lines[1::2]
    if len(lines) % 2 == 0 or "|" in "".join(level) or "-" in "".join(upright):
        return None
    bars = sorted({found.start() for line in upright for found in re.finditer(r"\|", line)})
    pitch = gcd(*(bar - bars[0] for bar in bars))
    if pitch < 2:
        return None
    drawn = list(lines)
    for row in range(0, len(lines), 2):
        marks = list(lines[row].ljust(bars[-1] + 1))
        marks[bars[0] : bars[-1] + 1 : pitch] = "+" * ((bars[-1] - bars[0]) // pitch + 1)
        drawn[row] = "".join(marks)
    return drawn


def _fold(line: str, pitch: int, number: int) -> str:
    """Keep the character at each post, and make one of all those between two posts."""
    cells = [""] * (2 * (len(line) // pitch) + 1)
    cells[::2] = line[::pitch]
    between = line[1::pitch]
    if any(line[offset::pitch] != between for offset in range(2, pitch)):
        spans = [line[start : start + pitch - 1] for start in range(1, len(line), pitch)]
        between = "".join(_one_cell(span, number) for span in spans)
    cells[1::2] = between
    return "".join(cells)


def _one_cell(span: str, number: int) -> str:
    if len(set(span)) == 1:
        return span[0]
    marks = set(span) - {" ", "#"}
    if len(marks) != 1:
        drawn = quoted(span.replace("#", "-"))
        raise error_at(number, f"{drawn} is neither a wall nor a gap; line it up with the posts")
    return marks.pop()
