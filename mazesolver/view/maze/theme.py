"""How each state is drawn: in paint where colour is rich enough, otherwise in glyphs.

Paint covers every cell, floor included, so it looks the same on dark and light backgrounds.
"""

from functools import cache
from typing import NamedTuple

from mazesolver.view.maze import cell_states


def _ramp(stops: list[str], count: int) -> list[str]:
    colours = []
    for at in range(count):
        place = at * (len(stops) - 1) / (count - 1)
        stop = min(int(place), len(stops) - 2)
        low, high = bytes.fromhex(stops[stop][1:]), bytes.fromhex(stops[stop + 1][1:])
        mixed = (round(a + (b - a) * (place - stop)) for a, b in zip(low, high, strict=True))
        colours.append("#" + bytes(mixed).hex())
    return colours


_FLOOR, _WALL = "#16181d", "#686e7a"
COLOURS = [
    _FLOOR,
    _FLOOR,
    *_ramp(["#33301c", "#5f4a14", "#8a5410"], 8),
    *_ramp([_FLOOR, _WALL], 6)[1:4],
    _WALL,
    "#24489c",
    "#0e5a6b",
    *_ramp(["#15308f", "#2f4fd8", "#7c48e0", "#b848c8"], cell_states.SHADES),
    *_ramp(["#701236", "#b8245a", "#e8705a"], cell_states.SHADES),
    "#2fe0c8",
    "#ffd23f",
    "#ffffff",
    "#ff9430",
    "#ff5ec4",
    "#f0343c",
    "#22c55e",
    "#ff1f8f",
]
LETTERS = {
    cell_states.START: "s",
    cell_states.GOAL: "e",
    cell_states.NEAREST: "?",
    cell_states.BLOCKING: "!",
}


class Theme(NamedTuple):
    painted: bool
    glyphs: list[str]  # the two characters of a cell
    styles: list[str]
    lettering: list[str]  # the style of text written on a cell


@cache
def theme(painted: bool) -> Theme:
    return _paint() if painted else _glyphs()


def text_colour(state: int) -> str:
    red, green, blue = bytes.fromhex(COLOURS[state][1:])
    return "#101010" if 0.3 * red + 0.6 * green + 0.1 * blue > 135 else "#ffffff"


def _paint() -> Theme:
    glyphs = ["  "] * cell_states.STATES
    glyphs[cell_states.WALL_STATE] = "██"
    glyphs[cell_states.PATH] = "··"
    styles = [f"on {colour}" for colour in COLOURS]
    styles[cell_states.NOTHING] = ""
    styles[cell_states.WALL_STATE] = f"{_WALL} on {_WALL}"
    styles[cell_states.PATH] = f"#e0ac10 on {COLOURS[cell_states.PATH]}"
    lettering = [
        f"bold {text_colour(state)} on {fill}"
        if state >= cell_states.OPEN
        else f"#d4d8e0 on {fill}"
        for state, fill in enumerate(COLOURS)
    ]
    return Theme(True, glyphs, styles, lettering)


def _glyphs() -> Theme:
    third = cell_states.SHADES // 3
    looks = [
        *[("  ", "")] * cell_states.MIXED,
        *[("  ", ""), ("░░", "bright_black"), ("▒▒", "bright_black")],
        ("██", "bright_black"),
        ("··", "blue"),
        ("--", "cyan"),
        *[("··", "blue")] * third + [("··", "bright_blue")] * third + [("··", "magenta")] * third,
        *[("''", "red")] * cell_states.SHADES,
        ("○ ", "bold cyan"),
        ("● ", "bold yellow"),
        ("@ ", "bold"),
        ("? ", "bold reverse yellow"),
        ("! ", "bold reverse magenta"),
        ("e ", "bold reverse red"),
        ("s ", "bold reverse green"),
        ("[]", "bold reverse"),
    ]
    styles = [style for _, style in looks]
    return Theme(False, [glyph for glyph, _ in looks], styles, styles)
