"""Plays a file again whenever it is saved."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic

from rich.align import Align
from rich.text import Text

from mazesolver.errors import InputError
from mazesolver.files import stamp
from mazesolver.view.frame import frame
from mazesolver.view.keyboard import Event
from mazesolver.view.keys import Key, press
from mazesolver.view.layout import Block, rendered
from mazesolver.view.playback import Playback
from mazesolver.view.styles import BAD, FAINT, STRONG, inert

SETTLING = 0.1  # seconds for which a file must stay the same; editors write in several goes


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._read = self._seen = stamp(path)
        self._since = monotonic()

    def has_changed(self) -> bool:
        """True once for each change."""
        if (now := stamp(self._path)) != self._seen:
            self._seen, self._since = now, monotonic()
        if self._seen == self._read or monotonic() - self._since < SETTLING:
            return False
        self._read = self._seen
        return True


class Watching:
    def __init__(self, path: Path, begin: Callable[[], Playback]) -> None:
        """`begin` reads the file."""
        self._name, self._begin, self._watch = inert(path.name), begin, FileWatch(path)
        self.playback: Playback | None = None
        self._error = ""
        self._quitting = False
        self._load()

    @property
    def over(self) -> bool:
        return self._quitting or (self.playback is not None and self.playback.over)

    def tick(self, seconds: float) -> bool:
        if self._watch.has_changed():
            self._load()
            return True
        return self.playback is not None and self.playback.tick(seconds)

    def handle(self, event: Event) -> None:
        if self.playback is not None:
            self.playback.handle(event)
        elif isinstance(event, str):
            press(self._keys(), event.lower())

    def frame(self, width: int, height: int) -> Block:
        if self.playback is not None:
            return self.playback.frame(width, height)
        error = Align.center(Text(inert(self._error), BAD), vertical="middle")
        return frame(
            (width, height),
            body=lambda width, height: rendered(error, width, height),
            title=lambda: (Text(self._name, STRONG), Text()),
            status=lambda: (Text("Waiting for the file to be saved again.", FAINT), Text()),
            keys=self._keys(),
        )

    def _keys(self) -> list[Key]:
        """While there is nothing to play."""
        return [Key(label="q", hint="quit", meaning="quit", actions={"q": self._quit})]

    def _quit(self) -> None:
        self._quitting = True

    def _load(self) -> None:
        try:
            self.playback = self._begin()
            self.playback.touched = True  # so that it stays open at the end
        except InputError as error:
            self.playback, self._error = None, str(error)
