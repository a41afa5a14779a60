"""Styled lines of text, and the arithmetic of fitting them to a window.

A line is a list of (text, style) pairs. Nothing here is parsed as markup, so the only
care that a user's text needs is `inert`.
"""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Span: TypeAlias = tuple[str, str]
Line: TypeAlias = list[Span]

# Mid-tones, which read on dark and light backgrounds alike.
PLAIN = ""
STRONG = "bold"
FAINT = "#808896"
ACCENT = "#4a8fe7"
GOOD = "#1f9e5a"
NOTICE = "#c98a00"
BAD = "#e5484d"


def inert(text: object) -> str:
    """A user's text, with anything that could steer the terminal or fail to print spelled out."""
    shown = str(text)
    if not shown.isprintable():
        shown = "".join(
            mark if mark.isprintable() or mark in "\u200c\u200d\u3000\xa0" else ascii(mark)[1:-1]
            for mark in shown
        )
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return shown if shown.isascii() else shown.encode(encoding, "backslashreplace").decode(encoding)


def text_width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def line_width(line: Line) -> int:
    return text_width("".join([text for text, _ in line]))


def shorten(text: str, width: int) -> str:
    if text_width(text) <= width:
        return text
    from rich.cells import set_cell_size

    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def fit(line: Line, width: int) -> Line:
    """The line cut or padded to exactly `width`."""
    spare = width - line_width(line)
    if spare >= 0:
        return [*line, (" " * spare, PLAIN)] if spare else line
    fitted: Line = []
    for text, style in line:
        if text_width(text) >= width:
            return [*fitted, (shorten(text + " ", width), style)]
        fitted.append((text, style))
        width -= text_width(text)
    return fitted


def without_padding(line: Line) -> Line:
    """The line less the spaces at its end, unless they carry a background."""
    line = line.copy()
    while line and " on " not in f" {line[-1][1]}" and "reverse" not in line[-1][1]:
        text, style = line.pop()
        if text.strip():
            return [*line, (text.rstrip(), style)]
    return line


def spread(left: Line, right: Line, width: int) -> Line:
    """One line at each end; the right one gives way if both do not fit."""
    spare = width - line_width(left) - line_width(right)
    return [*left, (" " * spare, PLAIN), *right] if spare >= 2 else fit(left, width)


def box(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    """Exactly `height` lines of exactly `width`."""
    return [fit(line, width) for line in [*lines, *[[]] * (height - len(lines))][:height]]


def centre(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    left = max(0, width - max(map(line_width, lines), default=0)) // 2
    above: list[Line] = [[]] * (max(0, height - len(lines)) // 2)
    return box(above + [[(" " * left, PLAIN), *line] for line in lines], width, height)


def beside(blocks: Iterable[Sequence[Line]], gap: int) -> list[Line]:
    """Blocks of equal height, side by side."""
    space = (" " * gap, PLAIN)
    return [
        [span for part in parts for span in (space, *part)][1:]
        for parts in zip(*blocks, strict=True)
    ]


def wrap(line: Line, width: int) -> list[Line]:
    """The line broken between words, and within any word that is wider than `width`."""
    lines: list[Line] = [[]]
    used = 0
    for text, style in line:
        for at, word in enumerate(text.split(" ")):
            size = text_width(word)
            if at and used:
                if used + 1 + size > width:
                    lines.append([])
                    used = 0
                else:
                    word, size = " " + word, size + 1
            elif used and used + size > width:
                lines.append([])
                used = 0
            if size > width > 1:
                from rich.cells import chop_cells

                *full, word = chop_cells(word, width)
                for piece in full:
                    lines[-1].append((piece, style))
                    lines.append([])
                used, size = 0, text_width(word)
            lines[-1].append((word, style))
            used += size
    return lines


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
