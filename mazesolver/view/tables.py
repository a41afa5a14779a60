"""Printed tables, which can be streamed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from mazesolver.view.text import FAINT, PLAIN, STRONG, Line, Span, text_width, wrap

_MEASURED_ROWS = 500


def table(
    header: Sequence[str], align: str, rows: Iterable[Sequence[Span]], width: int | None = None
) -> Iterator[Line]:
    """`align` has a character a column: `<`, `>`, or `~` for left and wrapped to fit `width`."""
    rows = iter(rows)
    first = list(islice(rows, _MEASURED_ROWS))
    titles = [(title, STRONG) for title in header]
    widths = [
        max(text_width(text) for text, _ in cells) for cells in zip(titles, *first, strict=True)
    ]
    wrapped = [at for at, side in enumerate(align) if side == "~"]
    while width and wrapped and sum(widths) + 2 * len(widths) - 2 > width:
        widest = max(wrapped, key=widths.__getitem__)
        if widths[widest] <= 12:
            break
        widths[widest] -= 1

    rule = [("─" * size if width else "-" * size, FAINT) for size in widths]
    for row in chain([titles, rule], first, rows):
        columns = [
            ["".join(word for word, _ in line) for line in wrap([cell], size)]
            if width and side == "~"
            else [cell[0]]
            for cell, size, side in zip(row, widths, align, strict=True)
        ]
        for texts in zip_longest(*columns, fillvalue=""):
            line: Line = []
            for text, (_, style), size, side in zip(texts, row, widths, align, strict=True):
                padding = " " * (size - text_width(text))
                line += [(padding + text if side == ">" else text + padding, style), ("  ", PLAIN)]
            yield line
