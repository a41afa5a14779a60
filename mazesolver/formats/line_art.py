"""Mazes drawn with lines, folded to one cell a post, wall and room.

+--+--+        #####
|s |  |   ->   #s# #
+  +--+        # ###
"""

import re
from itertools import pairwise
from math import gcd

from mazesolver.errors import error_at, quoted
from mazesolver.formats.drawing import Drawing
from mazesolver.formats.source import lines_of
from mazesolver.maze.grid import check_size

_FROM_BOX_DRAWING = str.maketrans("─━═│┃║┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╴╵╶╷", "---|||" + "+" * 22)
_TOP_EDGE = re.compile(r"[ \t]*([+o])[-+o A-Za-z]*\1[ \t]*")


def read_line_art(text: str, first_line: int, walls: str) -> Drawing | None:
    top = text[:100_000].partition("\n")[0].translate(_FROM_BOX_DRAWING)
    edge = _TOP_EDGE.fullmatch(top)
    if edge is None or "-" not in top or (walls and "-" not in walls):
        return None
    if not text.isascii():
        text = text.translate(_FROM_BOX_DRAWING)
    post, indent = edge[1], edge.start(1)
    width = len(top.rstrip()) - indent
    check_size(text.count("\n") // 2, width // 4)
    lines = list(lines_of(text.rstrip()))

    # Posts stand at even distances, though a straight wall may run through some of them.
    post_rows = [row for row, line in enumerate(lines) if post in line or "-" in line]
    pitch = width - 1
    for row in post_rows[:64]:
        pitch = gcd(
            pitch, *(found.start() - indent for found in re.finditer(f"[{post}]", lines[row]))
        )
    if pitch < 2 or post_rows[-1] != len(lines) - 1 or len(lines) < 3:
        return None
    columns = 2 * (width // pitch) + 1
    check_size(2 * len(post_rows) - 1, columns)

    to_wall = str.maketrans(dict.fromkeys(post + "-|", "#"))

    def fold(row: int) -> str:
        line = lines[row].rstrip()
        if line[:indent].strip() or len(line) > indent + width:
            raise error_at(first_line + row, "this line reaches past the frame of the drawing")
        return _fold(line[indent:].ljust(width).translate(to_wall), pitch, first_line + row)

    folded, sources = [fold(0)], [0]
    for above, below in pairwise(post_rows):
        for row in range(above + 1, below):
            if len(lines[row]) < indent + width and not lines[row].strip():
                raise error_at(first_line + row, "an empty line inside the maze; delete it")
        rooms = {fold(row): row for row in range(below - 1, above, -1)}
        marked = max(rooms, key=lambda room: len(room.replace(" ", "")), default="")
        if not marked or any(room not in (marked, re.sub("[^#]", " ", marked)) for room in rooms):
            raise error_at(first_line + below, "expected one row of rooms above this line of posts")
        folded += [marked, fold(below)]
        sources += [rooms[marked], below]
    return Drawing(
        "\n".join(folded),
        first_line,
        "line art, folded to one cell a post, wall and room",
        lambda row, column: (sources[row], indent + (column * pitch + 1) // 2),
        folded_wall="#",
    )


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
