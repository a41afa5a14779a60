"""The player's state: where it is in a scene, how fast it moves, and what the keys do."""

from mazesolver.view.scene import Key, Scene

KEYS = (
    Key("space", "pause", "pause or play"),
    Key("←→", "step", "one step back or forward"),
    Key("+-", "speed", "double or halve the speed"),
    Key("home/end", " ", "jump to the start or the end"),
    Key("r", "replay", "replay from the start"),
)
LAST_KEYS = (
    Key("?", "help", "show or hide this help"),
    Key("q", "quit", "quit and print the result"),
)
FARTHEST_FACTOR = 2.0**40


class Playback:
    def __init__(self, scene: Scene, speed: float | None, paused: bool) -> None:
        self.scene = scene
        self.position = 0.0  # in steps
        self.paused = paused
        self.helping = False
        self.touched = False  # once a key is pressed, the player stays open at the end
        self.quitting = False
        self.seeking: float | None = None  # a step to jump to, once the search has got there
        self._speed = speed
        self._factor = 1.0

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
                return self._factor * _pace(searching, 2.0, 7.0)
            return self._factor * _pace(walking, 1.3, 3.0)
        return self._factor * _pace(max(self.scene.length, 1), 3.3, 8.0)

    def tick(self, seconds: float) -> None:
        length = self.scene.length
        if self.seeking is not None:
            self.position = min(self.seeking, length)
            if self.scene.complete or self.seeking <= length:
                self.seeking = None
        elif self.running:
            self.position = min(self.position + seconds * self.speed, length)

    def press(self, key: str) -> None:
        waiting = self.paused and not self.touched
        self.touched = True
        step = int(self.position) if self.seeking is None else self.seeking
        if key == "q":
            self.quitting = True
        elif key == "?" or self.helping:
            self.helping = not self.helping
        elif key == " " or (waiting and key == "enter"):
            self.paused = not self.paused
            self.position = float(int(self.position)) if self.scene.smooth else self.position
        elif key in ("left", "right", "home", "end"):
            last = self.scene.length if self.scene.complete else float("inf")
            target = {"left": step - 1, "right": step + 1, "home": 0, "end": last}[key]
            self.paused, self.seeking = True, min(max(target, 0), last)
        elif key == "r":
            self.paused, self.seeking = False, 0
        elif key in ("+", "="):
            self._factor = min(self._factor * 2, FARTHEST_FACTOR)
        elif key in ("-", "_"):
            self._factor = max(self._factor / 2, 1 / FARTHEST_FACTOR)
        elif not self.scene.press(key, int(self.position)) and waiting:
            self.paused = False


def _pace(steps: int, shortest: float, longest: float) -> float:
    return steps / min(max(steps / 5, shortest), longest)
