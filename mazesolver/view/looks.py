"""How each state of a node looks, on the screen and on paper.

Paint covers every cell of a maze, floor included, so it looks the same on dark and light
backgrounds. Fills are far apart in lightness, so that a photocopy keeps them.
"""

from typing import Literal, NamedTuple

from mazesolver.view.drawing import GREY, INK, PAPER
from mazesolver.view.styles import ACCENT, BAD, FAINT, GOOD, NOTICE, PLAIN


class Shades(NamedTuple):
    """For a look that changes with cost, from cheap to dear. An empty field does not change."""

    paints: tuple[str, ...]  # the colours between these are mixed
    paints_256: tuple[int, ...]  # rounding the mixes to 256 colours would merge most of them
    fills: tuple[str, ...] = ()
    glyphs: tuple[str, ...] = ()
    glyph_styles: tuple[str, ...] = ()


class Look(NamedTuple):
    # Beside a name, in a graph or a tree.
    mark: str = ""
    style: str = PLAIN
    # As a cell of a maze: in paint where colour is rich enough, otherwise in two glyphs.
    paint: str = "#16181d"
    paint_256: int = 233
    glyph: str = "  "
    glyph_style: str = PLAIN
    letter: str = ""
    # In a figure.
    fill: str = PAPER
    line: str = GREY  # of the edge that leads to it
    line_weight: float = 1.2
    shades: Shades | None = None


type NodeState = Literal[
    "unseen", "open", "closed", "current", "path", "replaced", "over the bound"
]
type Role = Literal["start", "goal"]
type Ground = Literal["chequer", "terrain", "partly wall", "wall"]
type MazeState = Literal["closed from the goal", "jumped", "reached", "nearest", "blocking"]

LOOKS: dict[NodeState | Role | Ground | MazeState, Look] = {
    "unseen": Look(mark="○", style=FAINT),
    "open": Look(
        mark="◉",
        style=GOOD,
        paint="#2fe0c8",
        paint_256=44,
        glyph="○ ",
        glyph_style="bold cyan",
        fill="#e9faf3",
    ),
    "closed": Look(
        mark="●",
        style=ACCENT,
        glyph="··",
        fill="#c9d6f2",
        line=INK,
        line_weight=2.4,
        shades=Shades(
            paints=("#15308f", "#2f4fd8", "#7c48e0", "#b848c8"),
            paints_256=(17, 18, 19, 20, 21, 56, 57, 92, 93, 128, 129, 164),
            glyph_styles=("blue", "bright_blue", "magenta"),
        ),
    ),
    "current": Look(
        mark="@",
        style="bold reverse",
        paint="#ffffff",
        paint_256=231,
        glyph="@ ",
        glyph_style="bold",
        fill="#9db4e8",
    ),
    "path": Look(
        mark="◆",
        style=f"bold {NOTICE}",
        paint="#ffd23f",
        paint_256=220,
        glyph="● ",
        glyph_style="bold yellow",
        fill="#ffe9a0",
        line="#c2410c",
        line_weight=4.5,
    ),
    "replaced": Look(style=f"strike {FAINT}"),
    "over the bound": Look(style=FAINT),
    "start": Look(
        style=f"bold {GOOD}",
        paint="#22c55e",
        paint_256=41,
        glyph="s ",
        glyph_style="bold reverse green",
        letter="s",
        fill="#92e0ad",
    ),
    "goal": Look(
        style=f"bold {BAD}",
        paint="#f0343c",
        paint_256=196,
        glyph="e ",
        glyph_style="bold reverse red",
        letter="e",
        fill="#f7a8a8",
    ),
    "closed from the goal": Look(
        glyph="''",
        glyph_style="red",
        fill="#f2cdd6",
        shades=Shades(
            paints=("#701236", "#b8245a", "#e8705a"),
            paints_256=(52, 52, 88, 88, 89, 125, 125, 161, 161, 167, 167, 209),
        ),
    ),
    "jumped": Look(paint="#0e5a6b", paint_256=23, glyph="--", glyph_style="cyan", fill="#e4ecf7"),
    "reached": Look(paint="#24489c", paint_256=25, glyph="··", glyph_style="blue", fill="#c9d6f2"),
    "nearest": Look(
        paint="#ff9430",
        paint_256=208,
        glyph="? ",
        glyph_style="bold reverse yellow",
        letter="?",
        fill="#ffb870",
    ),
    "blocking": Look(
        paint="#ff5ec4",
        paint_256=206,
        glyph="! ",
        glyph_style="bold reverse magenta",
        letter="!",
        fill="#e879b8",
    ),
    "chequer": Look(paint="#1f2229", paint_256=235),
    "terrain": Look(
        glyph="~ ",  # where its cost has no room
        shades=Shades(
            paints=("#33301c", "#5f4a14", "#8a5410"),
            paints_256=(22, 58, 94, 100, 130, 136, 166, 172),
            fills=(
                "#f6f0e2",
                "#f0e7d0",
                "#eaddbe",
                "#e3d3ab",
                "#dcc899",
                "#d4bd86",
                "#ccb174",
                "#c3a562",
            ),
        ),
    ),
    "partly wall": Look(
        shades=Shades(
            paints=("#262930", "#373a42", "#474c55"),
            paints_256=(236, 238, 240),
            fills=("#ced0d2", "#9da0a4", "#6c7076"),
            glyphs=("  ", "░░", "▒▒"),
            glyph_styles=(PLAIN, "bright_black", "bright_black"),
        ),
    ),
    "wall": Look(
        paint="#686e7a", paint_256=243, glyph="██", glyph_style="bright_black", fill="#3b4049"
    ),
}
