"""What each kind of problem provides in order to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Final, NamedTuple

from rich.text import Text

from mazesolver.view.drawing import Drawing
from mazesolver.view.keyboard import Mouse
from mazesolver.view.keys import Key
from mazesolver.view.layout import Block, Runs
from mazesolver.view.styles import inert
from mazesolver.view.summary import summary
from mazesolver.view.timeline import Timeline

LONGEST_FACE = 40  # characters


class Shot(NamedTuple):
    """What one frame is to show."""

    position: float  # in steps
    width: int
    height: int
    speed: float  # the steps a second that the player began with
    explaining: bool = False

    @property
    def step(self) -> int:
        return int(self.position)


class Picture[T: Timeline = Timeline](ABC):
    """One search, drawn. A frame depends on the shot and the viewport, so any step can be shown."""

    smooth = False  # True if it moves between whole steps
    needs_lists = False  # the open and closed lists stand beside it, explained or not

    def __init__(self, timeline: T) -> None:
        self.timeline: Final = timeline

    # In the player.

    @abstractmethod
    def draw(self, shot: Shot) -> Block:
        """Exactly the shot's width and height."""

    @abstractmethod
    def legend(self) -> Text: ...

    def subtitle(self) -> str:
        return inert(self.timeline.plan.method())

    def status(self, step: int) -> Text:
        return self.timeline.status(step)

    def keys(self, step: int) -> list[Key]:
        return []

    @abstractmethod
    def point(self, mouse: Mouse) -> None: ...

    def node_at(self, x: int, y: int) -> int | None:
        return None

    def merit(self, width: int, height: int) -> float:
        """How much of the picture a pane of this size shows."""
        return min(width, 3 * height)

    def narrowest(self) -> int:
        """With less room than this beside them, the lists go below."""
        return 24

    def face(self, node: int) -> list[str]:
        """The lines that stand for a node in the search tree."""
        return [inert(self.timeline.plan.names.label(node))[:LONGEST_FACE]]

    # In print.

    @abstractmethod
    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        """One picture that fits."""

    @abstractmethod
    def figure(self, step: int | None, *, small: bool) -> Drawing:
        """For paper, or `small` for an animation. With no `step`, the blank question."""

    def report(self, name: str) -> Iterable[Text]:
        """What stays on the screen at the end."""
        return summary(name, self.timeline.job)
