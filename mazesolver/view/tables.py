"""Printed tables. Rich's need every row at once, and these can have millions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from rich.cells import cell_len
from rich.text import Text

from mazesolver.view import terminal
from mazesolver.view.layout import Runs
from mazesolver.view.styles import FAINT, STRONG

_MEASURED_ROWS = 500
_NARROWEST = 12


def table(header: Sequence[str], align: str, rows: Iterable[Runs]) -> Iterator[Text]:
    """`align` has a character a column: `<`, `>`, or `~` for left and wrapped to fit."""
    rows, width = iter(rows), terminal.printing_width()
    first = list(islice(rows, _MEASURED_ROWS))
    titles = [(title, STRONG) for title in header]
    widths = [max(cell_len(text) for text, _ in each) for each in zip(titles, *first, strict=True)]
    wrapped = [at for at, side in enumerate(align) if side == "~"]
    while width and wrapped and (excess := sum(widths) + 2 * len(widths) - 2 - width) > 0:
        widest = max(wrapped, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST:
            break
        widths[widest] -= max(min(excess, widths[widest]) // 8, 1)

    rule = [("─" * size if width else "-" * size, FAINT) for size in widths]
    for row in chain([titles, rule], first, rows):
        columns = [
            _broken(text, size) if width and side == "~" else [text]
            for (text, _), size, side in zip(row, widths, align, strict=True)
        ]
        for texts in zip_longest(*columns, fillvalue=""):
            cells = []
            for text, (_, style), size, side in zip(texts, row, widths, align, strict=True):
                padding = " " * (size - cell_len(text))
                cells.append(((padding + text if side == ">" else text + padding) + "  ", style))
            line = Text.assemble(*cells) if width else Text("".join([text for text, _ in cells]))
            line.rstrip()
            yield line


def _broken(text: str, width: int) -> list[str]:
    if cell_len(text) <= width:
        return [text]
    return [line.plain.rstrip() for line in Text(text).wrap(terminal.console(), width)]
