"""The player: where it is in a scene, how fast it moves, and what the keys do."""

from time import monotonic

from rich.text import Text

from mazesolver.view.frame import Key, body_top, frame, help_page
from mazesolver.view.keyboard import Event, Mouse
from mazesolver.view.layout import Block
from mazesolver.view.scene import Scene
from mazesolver.view.styles import ACCENT, FAINT, NOTICE

KEYS = (
    Key("space", "pause", "pause or play"),
    Key("←→", "step", "one step back or forward; so do PgUp and PgDn"),
    Key("+-", "speed", "double or halve the speed"),
    Key("home/end", "", "jump to the start or the end"),
)
LAST_KEYS = (
    Key("r", "replay", "replay from the start"),
    Key("?", "help", "show or hide this help"),
    Key("q", "quit", "quit"),
)
FARTHEST_FACTOR = 2.0**40
SEARCH_SECONDS = 0.02  # of each frame, while the search is still running ahead
BAR = 12
_STEPS = {"left": -1, "pageup": -1, "right": 1, "pagedown": 1}


class Playback:
    def __init__(self, scene: Scene, speed: float | None = None, paused: bool = False) -> None:
        self.scene = scene
        self.position = 0.0  # in steps
        self.paused = paused
        self.helping = False
        self.touched = False  # once a key is pressed, the player stays open at the end
        self.quitting = False
        self.seeking: float | None = None  # a step to jump to, once the search has got there
        self._speed = speed
        self._factor = 1.0
        self._top = 0
        self._search_on(2 * SEARCH_SECONDS)
        scene.speed = self.speed

    @property
    def at_end(self) -> bool:
        return self.scene.complete and self.position >= self.scene.length

    @property
    def running(self) -> bool:
        return not (self.paused or self.helping or self.at_end)

    @property
    def over(self) -> bool:
        leaving = self.quitting or self.scene.wants_editor
        return leaving or (self.at_end and not self.touched and not self.paused)

    @property
    def speed(self) -> float:
        """Steps a second. Unless one was asked for, each phase gets a few seconds."""
        if self._speed is not None:
            return min(self._speed * self._factor, 1e300)
        searching = self.scene.search_length
        walking = self.scene.length - searching
        if searching and walking > 0:
            if self.position < searching:
                return self._factor * _pace(searching, 2.0, 7.0)
            return self._factor * _pace(walking, 1.3, 3.0)
        return self._factor * _pace(max(self.scene.length, 1), 3.3, 8.0)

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
        waiting = self.paused and not self.touched
        self.touched = True
        if isinstance(event, Mouse):
            self.scene.point(event._replace(y=event.y - self._top))
        else:
            self._press(event.lower(), waiting)
        self._move(0.0)

    def frame(self, width: int, height: int) -> Block:
        scene, self._top = self.scene, body_top(height)
        keys = [*KEYS, *scene.keys, *LAST_KEYS]

        def body(width: int, height: int) -> Block:
            if self.helping:
                return help_page(keys, scene.legend(), width, height)
            return scene.body(self.position, width, height)

        def status() -> tuple[Text, Text]:
            left = scene.status(int(self.position))
            return left, self._transport(width - left.cell_len - 2)

        return frame((width, height), body, lambda: (scene.title(), scene.legend()), status, keys)

    def _press(self, key: str, waiting: bool) -> None:
        scene = self.scene
        step = int(self.position) if self.seeking is None else self.seeking
        if key == "q":
            self.quitting = True
        elif key == "?" or self.helping:
            self.helping = not self.helping
        elif key == " " or (waiting and key == "enter"):
            self.paused = not self.paused
            self.position = float(int(self.position)) if scene.smooth else self.position
        elif key in (*_STEPS, "home", "end"):
            last = scene.length if scene.complete else float("inf")
            target = step + _STEPS[key] if key in _STEPS else 0 if key == "home" else last
            self.paused, self.seeking = True, min(max(target, 0), last)
        elif key == "r":
            self.paused, self.seeking = False, 0
        elif key in ("+", "="):
            self._factor = min(self._factor * 2, FARTHEST_FACTOR)
        elif key in ("-", "_"):
            self._factor = max(self._factor / 2, 1 / FARTHEST_FACTOR)
        else:
            timeline = scene.timeline
            if not scene.press(key, int(self.position)) and waiting:
                self.paused = False
            if scene.timeline is not timeline:  # the search has begun again, with a trace
                self.seeking = 0
                self._search_on(2 * SEARCH_SECONDS)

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


def _pace(steps: int, shortest: float, longest: float) -> float:
    return steps / min(max(steps / 5, shortest), longest)
