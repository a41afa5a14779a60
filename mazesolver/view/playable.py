"""What the player and the exports need: a scene has it, and so has a race."""

from typing import Protocol

from rich.text import Text

from mazesolver.view.drawing import Drawing
from mazesolver.view.keyboard import Mouse
from mazesolver.view.keys import Key
from mazesolver.view.layout import Block
from mazesolver.view.picture import Shot


class Playable(Protocol):
    name: str
    smooth: bool  # it moves between whole steps
    restarts: int  # how often its search has been begun again

    @property
    def complete(self) -> bool: ...

    @property
    def search_length(self) -> int: ...

    @property
    def length(self) -> int:
        """The last step that can be shown so far."""

    def search_on(self) -> None: ...

    def title(self) -> Text: ...

    def legend(self) -> Text: ...

    def status(self, step: int) -> Text: ...

    def body(self, shot: Shot) -> Block: ...

    def keys(self, step: int) -> list[Key]: ...

    def point(self, mouse: Mouse) -> None: ...

    def figure(self, step: int | None, *, small: bool) -> Drawing: ...


def search_to_the_end(playable: Playable) -> None:
    while not playable.complete:
        playable.search_on()
