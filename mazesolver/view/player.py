"""Plays a scene in the terminal, and leaves the terminal as it was found."""

import os
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from time import monotonic, sleep

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.keys import Keys
from rich.live import Live
from rich.segment import Segments

from mazesolver.view import terminal
from mazesolver.view.frame import frame
from mazesolver.view.playback import Playback
from mazesolver.view.scene import Scene
from mazesolver.view.text import Line

FRAME_SECONDS = 1 / 30
SEARCH_SECONDS = 0.02  # of each frame, while the search is still running ahead
SEARCH_BUDGET = 2000  # expansions between looks at the clock
_KEY_NAMES = {Keys.ControlM: "enter", Keys.ControlJ: "enter"}


class Suspend(Exception):
    """Ctrl-Z: give the terminal back, stop, and carry on when continued."""


def play(scene: Scene, speed: float | None, paused: bool) -> None:
    playback = Playback(scene, speed, paused)
    _search_a_little(scene, 2 * SEARCH_SECONDS)
    scene.speed = playback.speed
    with closing(create_input(always_prefer_tty=True)) as keyboard:
        while not playback.over:
            try:
                with _catching_suspend() as asked, keyboard.raw_mode(), _screen() as live:
                    _run(playback, keyboard, live, asked)
            except Suspend:
                os.killpg(0, signal.SIGTSTP)


def draw(live: Live, lines: list[Line]) -> None:
    live.update(Segments(terminal.segments(lines)), refresh=True)


def _run(playback: Playback, keyboard: Input, live: Live, suspend_asked: list[bool]) -> None:
    scene = playback.scene
    shown: tuple[object, ...] = ()
    last_lines: list[Line] = []
    last_size = (0, 0)
    presses = 0
    before = monotonic()
    while True:
        size = terminal.window()
        moment = playback.position if scene.smooth else int(playback.position)
        waiting_for = 0 if scene.length else scene.timelines[0].job.expanded
        state = (moment, size, presses, scene.complete, waiting_for)
        if state != shown:
            lines = frame(playback, *size)
            if lines != last_lines or size != last_size:
                live.console.size = size
                draw(live, lines)
            shown, last_lines, last_size = state, lines, size
        if playback.over:
            return

        if playback.running or playback.seeking is not None:
            _search_a_little(scene, SEARCH_SECONDS)
        sleep(max(0.0, before + FRAME_SECONDS - monotonic()))
        now = monotonic()
        playback.tick(now - before)
        before = now
        for key in _read_keys(keyboard, suspend_asked):
            playback.press(key)
            playback.tick(0.0)
            presses += 1


def _search_a_little(scene: Scene, seconds: float) -> None:
    deadline = monotonic() + seconds
    while not scene.complete and monotonic() < deadline:
        scene.search_on(SEARCH_BUDGET)


def _read_keys(keyboard: Input, suspend_asked: list[bool]) -> Iterator[str]:
    if suspend_asked:
        raise Suspend
    # A lone Esc may begin a longer sequence, so it is flushed only once nothing follows it.
    for press in keyboard.read_keys() or keyboard.flush_keys():
        # In raw mode these two arrive as keys, not as signals.
        if press.key == Keys.ControlC:
            raise KeyboardInterrupt
        if press.key == Keys.ControlZ and hasattr(signal, "SIGTSTP"):
            raise Suspend
        if isinstance(press.key, Keys):
            yield _KEY_NAMES.get(press.key, press.key.value)
        else:
            yield press.key.lower()


@contextmanager
def _screen() -> Iterator[Live]:
    with Live(
        console=terminal.console(),
        screen=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as live:
        yield live


@contextmanager
def _catching_suspend() -> Iterator[list[bool]]:
    """A list that gains an item when another process asks this one to stop."""
    asked: list[bool] = []
    if not hasattr(signal, "SIGTSTP"):
        yield asked
        return
    previous = signal.signal(signal.SIGTSTP, lambda *_: asked.append(True))
    try:
        yield asked
    finally:
        signal.signal(signal.SIGTSTP, previous)
