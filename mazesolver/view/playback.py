"""The player: where it is in a scene, how fast it moves, and what the keys do."""

from math import inf
from time import monotonic

from rich.text import Text

from mazesolver.view.frame import body_top, frame, help_page
from mazesolver.view.keyboard import Event, Mouse
from mazesolver.view.keys import Key, press, with_each
from mazesolver.view.layout import Block
from mazesolver.view.picture import Shot
from mazesolver.view.playable import Playable
from mazesolver.view.styles import ACCENT, FAINT, NOTICE

FARTHEST_FACTOR = 2.0**40
SEARCH_SECONDS = 0.02  # of each frame, while the search is still running ahead
BAR = 12


class Playback:
    def __init__(
        self,
        scene: Playable,
        *,
        speed: float | None = None,
        paused: bool = False,
        editable: bool = False,
    ) -> None:
        self.scene = scene
        self.position = 0.0  # in steps
        self.paused = paused
        self.helping = False
        self.touched = False  # once a key is pressed, the player stays open at the end
        self.quitting = self.wants_editor = False
        self.seeking: float | None = None  # a step to jump to, once the search has got there
        self._editable = editable
        self._speed = speed
        self._factor = 1.0
        self._top = 0
        self._search_on(2 * SEARCH_SECONDS)
        self._first_speed = self.speed

    def keys(self) -> list[Key]:
        """In the order of the footer and the help."""
        edit_key = Key(
            label="i",
            hint="edit",
            meaning="open this maze in the editor",
            actions={"i": self._edit},
        )
        return [
            Key(label="space", hint="pause", meaning="pause or play", actions={" ": self._pause}),
            Key(
                label="←→",
                hint="step",
                meaning="one step back or forward; so do PgUp and PgDn",
                actions=with_each(
                    self._step, {"left": -1, "pageup": -1, "right": 1, "pagedown": 1}
                ),
            ),
            Key(
                label="+-",
                hint="speed",
                meaning="double or halve the speed",
                actions=with_each(self._hasten, {"+": 2, "=": 2, "-": 0.5, "_": 0.5}),
            ),
            Key(
                label="home/end",
                meaning="jump to the start or the end",
                actions=with_each(self._seek, {"home": 0, "end": inf}),
            ),
            *self.scene.keys(int(self.position)),
            *([edit_key] if self._editable else []),
            Key(
                label="r",
                hint="replay",
                meaning="replay from the start",
                actions={"r": self._replay},
            ),
            Key(
                label="?", hint="help", meaning="show or hide this help", actions={"?": self._help}
            ),
            Key(label="q", hint="quit", meaning="quit", actions={"q": self.quit}),
        ]

    @property
    def at_end(self) -> bool:
        return self.scene.complete and self.position >= self.scene.length

    @property
    def running(self) -> bool:
        return not (self.paused or self.helping or self.at_end)

    @property
    def over(self) -> bool:
        return self.quitting or (self.at_end and not self.touched and not self.paused)

    @property
    def speed(self) -> float:
        """Steps a second. Unless one was asked for, each phase gets a few seconds."""
        if self._speed is not None:
            return min(self._speed * self._factor, 1e300)
        searching = self.scene.search_length
        walking = self.scene.length - searching
        if searching and walking > 0:
            if self.position < searching:
                return self._factor * _pace(searching, shortest=2.0, longest=7.0)
            return self._factor * _pace(walking, shortest=1.3, longest=3.0)
        return self._factor * _pace(max(self.scene.length, 1), shortest=3.3, longest=8.0)

    def tick(self, seconds: float) -> bool:
        was, was_complete = self.position, self.scene.complete
        moving = self.running or self.seeking is not None
        if moving:
            self._search_on(SEARCH_SECONDS)
        self._move(seconds)
        if moving and not was_complete:
            return True
        return self.position != was if self.scene.smooth else int(self.position) != int(was)

    def handle(self, event: Event) -> None:
        is_waiting, restarts = self.paused and not self.touched, self.scene.restarts
        self.touched = True
        if isinstance(event, Mouse):
            self.scene.point(event._replace(y=event.y - self._top))
        elif self.helping and event.lower() != "q":
            self.helping = False
        elif not press(self.keys(), event.lower()) and is_waiting:
            self.paused = False  # a player that waits for a key takes any
        if self.scene.restarts != restarts:
            self.seeking = 0
            self._search_on(2 * SEARCH_SECONDS)
        self._move(0.0)

    def frame(self, width: int, height: int) -> Block:
        scene, keys, self._top = self.scene, self.keys(), body_top(height)

        def body(width: int, height: int) -> Block:
            if self.helping:
                return help_page(keys, scene.legend(), width, height)
            shot = Shot(position=self.position, width=width, height=height, speed=self._first_speed)
            return scene.body(shot)

        def status() -> tuple[Text, Text]:
            left = scene.status(int(self.position))
            return left, self._transport(width - left.cell_len - 2)

        return frame(
            (width, height),
            body=body,
            title=lambda: (scene.title(), scene.legend()),
            status=status,
            keys=keys,
        )

    def quit(self) -> None:
        self.quitting = True

    def _edit(self) -> None:
        self.quitting = self.wants_editor = True

    def _help(self) -> None:
        self.helping = True

    def _pause(self) -> None:
        self.paused = not self.paused
        if self.scene.smooth:
            self.position = float(int(self.position))

    def _step(self, steps: int) -> None:
        self._seek(steps + (int(self.position) if self.seeking is None else self.seeking))

    def _seek(self, step: float) -> None:
        last = self.scene.length if self.scene.complete else inf
        self.paused, self.seeking = True, min(max(step, 0), last)

    def _replay(self) -> None:
        self.paused, self.seeking = False, 0

    def _hasten(self, factor: float) -> None:
        self._factor = max(1 / FARTHEST_FACTOR, min(self._factor * factor, FARTHEST_FACTOR))

    def _move(self, seconds: float) -> None:
        length = self.scene.length
        if self.seeking is not None:
            self.position = min(self.seeking, length)
            if self.scene.complete or self.seeking <= length:
                self.seeking = None
        elif self.running:
            self.position = min(self.position + seconds * self.speed, length)

    def _search_on(self, seconds: float) -> None:
        deadline = monotonic() + seconds
        while not self.scene.complete and monotonic() < deadline:
            self.scene.search_on()

    def _transport(self, room: int) -> Text:
        scene, speed = self.scene, self.speed
        filled = int(BAR * int(self.position) / max(scene.length, 1)) if scene.complete else 0
        rate = f"{speed:,.0f}/s" if 100 <= speed < 1e9 else f"{speed:.3g}/s"
        state = ("end", FAINT) if self.at_end else ("" if self.running else "paused", NOTICE)
        bar = [(f" {rate} ", FAINT), ("━" * filled, ACCENT), ("─" * (BAR - filled), FAINT)]
        whole = Text.assemble(state, *bar)
        return whole if whole.cell_len <= room else Text(*state)


def _pace(steps: int, *, shortest: float, longest: float) -> float:
    return steps / min(max(steps / 5, shortest), longest)
