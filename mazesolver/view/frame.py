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
    has_title, has_keys, has_status = height >= 10, height >= 7, height >= 3
    rows = height - has_title - has_keys - has_status
    if playback.helping:
        lines = _help(keys, scene.legend(), width, rows)
    else:
        lines = scene.body(playback.position, width, rows)
    if has_title:
        lines.insert(0, spread(scene.title(), scene.legend(), width))
    if has_status:
        status, transport = scene.status(step), _transport(playback)
        if line_width(status + transport) + 2 > width:
            transport = transport[:-3]  # only the state
        lines.append(spread(status, transport, width))
    if has_keys:
        lines.append(_footer(keys, width))
    return lines


def _transport(playback: Playback) -> Line:
    scene, speed = playback.scene, playback.speed
    filled = int(BAR * int(playback.position) / max(scene.length, 1)) if scene.complete else 0
    rate = f"{speed:,.0f}/s" if 100 <= speed < 1e9 else f"{speed:.3g}/s"
    state = ("end", FAINT) if playback.at_end else ("paused", NOTICE)
    line = [(f" {rate} ", FAINT), ("━" * filled, ACCENT), ("─" * (BAR - filled), FAINT)]
    return line if playback.running else [state, *line]


def _footer(keys: list[Key], width: int) -> Line:
    """As many hints as fit; help and quit go last."""
    hints = [
        [(key.keys, STRONG), (f" {key.hint}".rstrip() + "  ", FAINT)] for key in keys if key.hint
    ]
    while len(hints) > 2 and sum(map(line_width, hints)) - 2 > width:
        del hints[-3]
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
