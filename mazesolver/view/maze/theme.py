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
    "#1f2229",
]
# Rounding those to 256 colours would merge most of each ramp, so that palette has its own.
_OF_256 = [
    *(233, 233),
    *(22, 58, 94, 100, 130, 136, 166, 172),
    *(236, 238, 240, 243, 25, 23),
    *(17, 18, 19, 20, 21, 56, 57, 92, 93, 128, 129, 164),
    *(52, 52, 88, 88, 89, 125, 125, 161, 161, 167, 167, 209),
    *(44, 220, 231, 208, 206, 196, 41, 198, 235),
]
LETTERS = {
    cell_states.START: "s",
    cell_states.GOAL: "e",
    cell_states.NEAREST: "?",
    cell_states.BLOCKING: "!",
}


class Theme(NamedTuple):
    painted: bool
    colours: list[str]
    glyphs: list[str]  # the two characters of a cell
    styles: list[str]
    lettering: list[str]  # the style of text written on a cell


@cache
def theme(palette: str) -> Theme:
    """For a palette as `terminal.palette` names it."""
    if palette == "glyphs":
        return _glyphs()
    return _paint([f"color({number})" for number in _OF_256] if palette == "256" else COLOURS)


def _paint(colours: list[str]) -> Theme:
    """In spaces, since some terminals give block characters two columns."""
    styles, lettering = [], []
    for state, (colour, fill) in enumerate(zip(COLOURS, colours, strict=True)):
        red, green, blue = bytes.fromhex(colour[1:])
        light = 0.3 * red + 0.6 * green + 0.1 * blue > 135
        ink = "#101010" if light else "#ffffff"
        styles.append(f"{_ramp([colour, ink], 5)[1]} on {fill}")
        strong = cell_states.OPEN <= state <= cell_states.CURSOR
        lettering.append(f"bold {ink} on {fill}" if strong else f"#d4d8e0 on {fill}")
    styles[cell_states.NOTHING] = ""
    return Theme(True, colours, ["  "] * cell_states.STATES, styles, lettering)


def _glyphs() -> Theme:
    third = cell_states.SHADES // 3
    looks = [
        *[("  ", "")] * 2,
        *[("~ ", "")] * 8,  # terrain whose cost has no room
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
        ("  ", ""),
    ]
    styles = [style for _, style in looks]
    return Theme(False, COLOURS, [glyph for glyph, _ in looks], styles, styles)
