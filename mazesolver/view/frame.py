"""One whole screen: a title, the scene, a status line and the keys."""

from mazesolver.view.playback import KEYS, LAST_KEYS, Playback
from mazesolver.view.scene import Key
from mazesolver.view.text import (
    ACCENT,
    FAINT,
    NOTICE,
    PLAIN,
    STRONG,
    Line,
    beside,
    box,
    centre,
    fit,
    line_width,
    spread,
    wrap,
)

BAR = 12


def frame(playback: Playback, width: int, height: int) -> list[Line]:
    """A small window gives up the title first, then the keys, then the status."""
    scene, step = playback.scene, int(playback.position)
    keys = [*KEYS, *scene.keys, *LAST_KEYS]
    top = [spread(scene.title(), scene.legend(), width)] if height >= 10 else []
    bottom = [spread(scene.status(step), _transport(playback), width)] if height >= 3 else []
    if height >= 7:
        bottom.append(_footer(keys, width))
    rows = height - len(top) - len(bottom)
    if playback.helping:
        return top + _help(keys, scene.legend(), width, rows) + bottom
    return top + scene.body(playback.position, width, rows) + bottom


def _transport(playback: Playback) -> Line:
    scene, speed = playback.scene, playback.speed
    filled = int(BAR * int(playback.position) / max(scene.length, 1)) if scene.complete else 0
    rate = f"{speed:,.0f}/s" if 100 <= speed < 1e9 else f"{speed:.3g}/s"
    state = ("end", FAINT) if playback.at_end else ("paused", NOTICE)
    line = [(rate + " ", FAINT), ("━" * filled, ACCENT), ("─" * (BAR - filled), FAINT)]
    return line if playback.running else [state, (" ", PLAIN), *line]


def _footer(keys: list[Key], width: int) -> Line:
    """As many hints as fit; help and quit go last."""
    hints = [[(key.keys, STRONG), (f" {key.hint}  ", FAINT)] for key in keys if key.hint]
    expendable = sorted(hints[:-2], key=lambda hint: hint[0][0] in ("Home End", "r"))
    while expendable and sum(map(line_width, hints)) - 2 > width:
        hints.remove(expendable.pop())
    line = [span for hint in hints for span in hint]
    return fit([*line[:-1], (line[-1][0].rstrip(), FAINT)], width)


def _help(keys: list[Key], legend: Line, width: int, height: int) -> list[Line]:
    lines: list[Line] = [
        [(f"{key.keys:>9}  ", f"bold {ACCENT}"), (key.meaning, PLAIN)] for key in keys
    ]
    if len(lines) > height and width >= 80:
        half = (len(lines) + 1) // 2
        lines = beside([box(part, width // 2, half) for part in (lines[:half], lines[half:])], 0)
    if legend and len(lines) + 2 <= height:
        lines += [[], *wrap(legend, width)]
    return centre(lines, width, height)
