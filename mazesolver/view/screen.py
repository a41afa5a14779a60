"""Runs something on the whole screen, and leaves the terminal as it was found."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Protocol

from rich.live import Live
from rich.segment import SegmentLines

from mazesolver.signals import SignalGate, holding_signals
from mazesolver.view import terminal
from mazesolver.view.keyboard import Event, Keyboard
from mazesolver.view.layout import Block

FRAME_SECONDS = 1 / 30
HUNG_UP = 129


class Screen(Protocol):
    """The player, the editor and the like."""

    @property
    def over(self) -> bool: ...

    def frame(self, width: int, height: int) -> Block: ...

    def handle(self, event: Event) -> None: ...

    def tick(self, seconds: float) -> bool:
        """Let time pass, and do a little work. True if the frame may have changed."""


def run(screen: Screen, at_end: Callable[[], None] | None = None) -> None:
    """However it ends, the terminal is restored and then `at_end` is called, uninterrupted."""
    with holding_signals() as gate:
        try:
            _show(screen, gate)
        finally:
            if at_end is not None:
                at_end()


def _show(screen: Screen, gate: SignalGate) -> None:
    keyboard = Keyboard()
    while not screen.over:
        live = Live(
            console=terminal.console(fitted=True),
            screen=True,
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        with _catching_suspend() as suspends, keyboard.listening(), live, gate.opened():
            _loop(screen, keyboard, live, suspends)
        if suspends:
            with gate.opened():  # a stopped job can be killed without coming to the front
                os.killpg(0, signal.SIGTSTP)


def draw(live: Live, lines: Block) -> None:
    live.update(SegmentLines(lines, new_lines=True), refresh=True)


def _loop(screen: Screen, keyboard: Keyboard, live: Live, suspends: list[bool]) -> None:
    shown: tuple[tuple[int, int], Block] = ((0, 0), [])
    changed, before = True, monotonic()
    while not suspends:
        size = terminal.window()
        if changed or size != shown[0]:
            lines = screen.frame(*size)
            if (size, lines) != shown:
                live.console.size = size[0] + terminal.spare_columns(), size[1]
                draw(live, lines)
            shown = size, lines
        if screen.over:
            return

        events = keyboard.events(max(0.0, before + FRAME_SECONDS - monotonic()))
        if not sys.stdout.isatty():
            sys.exit(HUNG_UP)
        # In raw mode, Ctrl-C and Ctrl-Z arrive as keys and not as signals.
        for event in events:
            if event == "c-c":
                raise KeyboardInterrupt
            if event == "c-z" and hasattr(signal, "SIGTSTP"):
                suspends.append(True)
            elif not screen.over:
                screen.handle(event)
        now = monotonic()
        changed, before = screen.tick(now - before) or bool(events), now


@contextmanager
def _catching_suspend() -> Iterator[list[bool]]:
    """A list that gains an item when another process asks this one to stop."""
    asked: list[bool] = []
    if not hasattr(signal, "SIGTSTP") or threading.current_thread() is not threading.main_thread():
        yield asked
        return
    previous = signal.signal(signal.SIGTSTP, lambda *_: asked.append(True))
    try:
        yield asked
    finally:
        signal.signal(signal.SIGTSTP, previous)
