"""Keys and mouse reports, as plain events."""

import os
import re
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic, sleep
from typing import Literal, NamedTuple

ESCAPE_SECONDS = 0.05  # a lone Esc may begin a longer sequence, so it waits this long
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_MOUSE_MODES = "\x1b[?1000{0}\x1b[?1002{0}\x1b[?1006{0}"  # buttons, drags, any column
_EXTRA_BUTTONS = 128  # back, forward and the like are reported from this code up
_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-i": "tab"}


class Mouse(NamedTuple):
    action: Literal["press", "drag", "release", "wheel up", "wheel down"]
    right: bool  # which button
    x: int
    y: int

    @property
    def wheel(self) -> int:
        """1 for a turn up, -1 for one down, and otherwise 0."""
        return {"wheel up": 1, "wheel down": -1}.get(self.action, 0)


type Event = str | Mouse  # a key is a character, or a name such as `left` or `c-s`


class Keyboard:
    def __init__(self) -> None:
        from prompt_toolkit.input import create_input  # slow to import

        # Standard input may have carried the maze, or be closed.
        self._input = create_input(sys.stdin if sys.stdin and sys.stdin.isatty() else sys.stdout)
        self._heard_at = monotonic()

    @contextmanager
    def listening(self) -> Iterator[None]:
        with self._input.raw_mode():
            try:
                print(_MOUSE_MODES.format("h"), end="", flush=True)
                yield
            finally:
                with suppress(OSError):  # the terminal may be gone
                    print(_MOUSE_MODES.format("l"), end="", flush=True)

    def events(self, wait: float) -> list[Event]:
        """What has been pressed. It returns as soon as there is something."""
        if os.name == "nt":
            sleep(min(wait, 0.005))
        elif select.select([self._input.fileno()], [], [], wait)[0]:
            self._heard_at = monotonic()
        presses = self._input.read_keys()
        if not presses and monotonic() - self._heard_at > ESCAPE_SECONDS:
            presses = self._input.flush_keys()
        events = [_event(getattr(press.key, "value", press.key), press.data) for press in presses]
        return [event for event in events if event is not None]


def _event(key: str, data: str) -> Event | None:
    if key != "<vt100-mouse-event>":
        return _NAMES.get(key, key)
    if report := re.fullmatch(r"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])", data):
        code, x, y = map(int, report.groups()[:3])
        released = report[4] == "m"
    elif data.startswith("\x1b[M") and len(data) == 6:  # the older form
        code, x, y = (ord(mark) - 32 for mark in data[3:])
        released = code & 3 == 3
    else:
        return None
    return _mouse(code, x - 1, y - 1, released=released)


def _mouse(code: int, x: int, y: int, *, released: bool) -> Mouse | None:
    if not 0 <= code < _EXTRA_BUTTONS:
        return None
    if code & 64:
        wheel = Mouse(action="wheel down" if code & 1 else "wheel up", right=False, x=x, y=y)
        return None if code & 2 else wheel
    if not released and code & 1:  # the middle button, or none
        return None
    dragged = code & 32
    return Mouse(
        action="release" if released else "drag" if dragged else "press",
        right=code & 2 > 0,
        x=x,
        y=y,
    )
