"""The looks of a maze's cells, laid out by state for one kind of terminal."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mazesolver.view.looks import LOOKS, Look
from mazesolver.view.maze import cell_states as states


def _mixed(stops: Sequence[str], share: float) -> str:
    """The colour that lies this share of the way along."""
    place = share * (len(stops) - 1)
    stop = min(int(place), len(stops) - 2)
    low, high = bytes.fromhex(stops[stop][1:]), bytes.fromhex(stops[stop + 1][1:])
    mixed = (round(a + (b - a) * (place - stop)) for a, b in zip(low, high, strict=True))
    return "#" + bytes(mixed).hex()


def _shaded(first: int, look: Look) -> dict[int, Look]:
    """A state for each of the look's shades."""
    shades = look.shades
    assert shades is not None
    count = len(shades.paints_256)

    def pick(choices: Sequence[str], at: int, otherwise: str) -> str:
        return choices[at * len(choices) // count] if choices else otherwise

    return {
        first + at: look._replace(
            paint=_mixed(shades.paints, at / (count - 1)),
            paint_256=shades.paints_256[at],
            fill=pick(shades.fills, at, look.fill),
            glyph=pick(shades.glyphs, at, look.glyph),
            glyph_style=pick(shades.glyph_styles, at, look.glyph_style),
        )
        for at in range(count)
    }


_BY_STATE = {
    states.NOTHING: LOOKS["unseen"],
    states.FLOOR_STATE: LOOKS["unseen"],
    states.CHEQUER: LOOKS["chequer"],
    **_shaded(states.TERRAIN, LOOKS["terrain"]),
    **_shaded(states.MIXED, LOOKS["partly wall"]),
    states.WALL_STATE: LOOKS["wall"],
    states.REACHED: LOOKS["reached"],
    states.TRAIL: LOOKS["jumped"],
    **_shaded(states.CLOSED, LOOKS["closed"]),
    **_shaded(states.CLOSED_BACKWARD, LOOKS["closed from the goal"]),
    states.OPEN: LOOKS["open"],
    states.PATH: LOOKS["path"],
    states.CURRENT: LOOKS["current"],
    states.NEAREST: LOOKS["nearest"],
    states.BLOCKING: LOOKS["blocking"],
    states.GOAL: LOOKS["goal"],
    states.START: LOOKS["start"],
}
CELL_LOOKS = [_BY_STATE[state] for state in range(states.STATES)]


class Theme(NamedTuple):
    """Each list goes by state."""

    painted: bool
    colours: list[str]
    glyphs: list[str]  # the two characters of a cell
    styles: list[str]
    lettering: list[str]  # the style of text written on a cell
    cursor: list[str]  # and of the cursor on it


@cache
def theme(palette: str) -> Theme:
    """For a palette as `terminal.palette` names it."""
    if palette == "glyphs":
        return _glyphs()
    if palette == "256":
        return _paint([f"color({look.paint_256})" for look in CELL_LOOKS])
    return _paint([look.paint for look in CELL_LOOKS])


def _paint(colours: list[str]) -> Theme:
    """In spaces, since some terminals give block characters two columns."""
    styles, lettering, cursor = [], [], []
    for state, (look, colour) in enumerate(zip(CELL_LOOKS, colours, strict=True)):
        red, green, blue = bytes.fromhex(look.paint[1:])
        ink = "#101010" if 0.3 * red + 0.6 * green + 0.1 * blue > 135 else "#ffffff"
        styles.append(f"{_mixed([look.paint, ink], 0.25)} on {colour}")
        cursor.append(f"bold {ink} on {colour}")
        is_strong = states.OPEN <= state <= states.START
        lettering.append(cursor[-1] if is_strong else f"#d4d8e0 on {colour}")
    styles[states.NOTHING] = ""
    blanks = ["  "] * states.STATES
    return Theme(
        painted=True,
        colours=colours,
        glyphs=blanks,
        styles=styles,
        lettering=lettering,
        cursor=cursor,
    )


def _glyphs() -> Theme:
    styles = [look.glyph_style for look in CELL_LOOKS]
    return Theme(
        painted=False,
        colours=[look.paint for look in CELL_LOOKS],
        glyphs=[look.glyph for look in CELL_LOOKS],
        styles=styles,
        lettering=styles,
        cursor=[look.glyph_style if look.letter else "bold reverse" for look in CELL_LOOKS],
    )
