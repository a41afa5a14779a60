"""Blocks of the screen. Rich lays out the text; pictures come as runs of one style."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

from rich.console import JustifyMethod, RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from mazesolver.view.terminal import console

type Block = list[list[Segment]]
type Runs = list[tuple[str, str]]  # one line, as (text, style)


def rendered(content: RenderableType, width: int, height: int) -> Block:
    options = console().options.update_dimensions(max(width, 1), max(height, 0))
    return console().render_lines(content, options)


def one_line(text: Text, width: int, justify: JustifyMethod = "left") -> Block:
    text.no_wrap, text.overflow, text.justify = True, "ellipsis", justify
    return rendered(text, width, 1)


def spread(left: Text, right: Text, width: int) -> Block:
    """One text at each end of a line; the right one gives way if both do not fit."""
    spare = width - left.cell_len - right.cell_len
    return one_line(Text.assemble(left, " " * spare, right) if spare >= 2 else left, width)


@cache
def _style(description: str) -> Style | None:
    return Style.parse(description) if description else None


def block(lines: Iterable[Runs]) -> Block:
    return [[Segment(text, _style(style)) for text, style in line] for line in lines]


def as_text(lines: Iterable[Runs]) -> list[Text]:
    """A picture for printing, less the blanks at the end of each line."""
    texts = [Text.assemble(*line) for line in lines]
    for text in texts:
        painted = max((span.end for span in text.spans if _paints(str(span.style))), default=0)
        text.set_length(max(len(text.plain.rstrip()), painted))
    return texts


def _paints(description: str) -> bool:
    style = _style(description)
    return style is not None and style.bgcolor is not None


def placed(lines: Block, width: int, height: int, *, left: int = 0, top: int = 0) -> Block:
    """Exactly `width` by `height`, with `lines` so far from the corner."""
    margin = Segment(" " * left)
    above: Block = [[]] * top
    return Segment.set_shape([*above, *([margin, *line] for line in lines)][:height], width, height)


def centred(lines: Block, width: int, height: int) -> Block:
    wide, high = Segment.get_shape(lines)
    return placed(
        lines, width, height, left=max(width - wide, 0) // 2, top=max(height - high, 0) // 2
    )


def beside(*blocks: Block) -> Block:
    return [list(chain(*parts)) for parts in zip(*blocks, strict=True)]
