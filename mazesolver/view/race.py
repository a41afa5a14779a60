"""Several searches of one problem, side by side and in step."""

from collections.abc import Sequence
from functools import partial
from itertools import batched
from math import ceil, inf, sqrt
from typing import NamedTuple

from rich.text import Text

from mazesolver.numerals import number_text
from mazesolver.view.drawing import Drawing, captioned, in_rows
from mazesolver.view.keyboard import Mouse
from mazesolver.view.keys import Key, press
from mazesolver.view.layout import Block, beside, centred, one_line, placed, spread
from mazesolver.view.picture import Shot
from mazesolver.view.scene import Scene
from mazesolver.view.styles import FAINT, GOOD, NOTICE, STRONG, inert
from mazesolver.view.summary import STATUS_WORDS

NARROWEST = 18
ONE_LINE_CAPTION = 36  # columns


class Pane(NamedTuple):
    """The size of each picture, and of the caption above it."""

    width: int
    height: int
    caption: int


class Race:
    smooth = False
    restarts = 0

    def __init__(self, name: str, scenes: Sequence[Scene]) -> None:
        self.name, self._scenes = name, scenes

    @property
    def complete(self) -> bool:
        return all(scene.complete for scene in self._scenes)

    @property
    def search_length(self) -> int:
        return max(scene.search_length for scene in self._scenes)

    @property
    def length(self) -> int:
        running = [scene.length for scene in self._scenes if not scene.complete]
        return min(running) if running else max(scene.length for scene in self._scenes)

    def search_on(self) -> None:
        for scene in self._scenes:
            scene.search_on()

    def title(self) -> Text:
        return Text.assemble((self.name, STRONG), ("  one expansion each at every step", FAINT))

    def legend(self) -> Text:
        return self._scenes[0].legend()

    def status(self, step: int) -> Text:
        return Text.assemble(("step ", FAINT), (f"{step:,}", STRONG))

    def keys(self, step: int) -> list[Key]:
        """Those of one scene's picture, each pressed in every scene."""
        first = self._scenes[0]
        keys = [key for key in first.shown.keys(step) if not key.inspects]
        if first.timeline.steps is not None:
            keys.insert(0, first.tree_key())
        return [
            key._replace(actions={name: partial(self._press, name, step) for name in key.actions})
            for key in keys
        ]

    def point(self, mouse: Mouse) -> None:
        if mouse.wheel:
            self._press("z" if mouse.wheel > 0 else "x", 0)

    def figure(self, step: int | None, *, small: bool) -> Drawing:
        if step is None:
            return self._scenes[0].figure(None, small=small)
        figures = [
            captioned(
                scene.figure(step, small=small),
                f"{_name(scene).plain}: {_figures(scene, step).plain}",
            )
            for scene in self._scenes
        ]
        return in_rows(figures, len(figures) if len(figures) <= 3 else ceil(sqrt(len(figures))))

    def body(self, shot: Shot) -> Block:
        count = len(self._scenes)

        def pane_for(across: int) -> Pane:
            width, height = (shot.width + 1) // across - 1, shot.height // ceil(count / across)
            caption = 1 if width >= ONE_LINE_CAPTION else 2
            return Pane(width=max(width, 1), height=max(height - caption, 1), caption=caption)

        def merit(across: int) -> tuple[bool, float, int]:
            width, height, _ = pane_for(across)
            is_usable = width >= min(NARROWEST, shot.width) and height > 1
            return is_usable, self._scenes[0].picture.merit(width, height), across

        across = max(range(1, count + 1), key=merit)
        pane = pane_for(across)
        # Too fast to follow, so that each shows all of its problem.
        part = shot._replace(width=pane.width, height=pane.height, speed=inf)
        boxes = [
            placed(
                _captioned(scene, part, pane.caption), pane.width + 1, pane.height + pane.caption
            )
            for scene in self._scenes
        ]
        rows = [beside(*row) for row in batched(boxes, across, strict=False)]
        return centred([line for row in rows for line in row], shot.width, shot.height)

    def _press(self, name: str, step: int) -> None:
        for scene in self._scenes:
            press(scene.keys(step), name)


def _captioned(scene: Scene, shot: Shot, lines: int) -> Block:
    name, figures, width = _name(scene), _figures(scene, shot.step), shot.width
    if lines == 2:
        caption = one_line(name, width, "center") + one_line(figures, width, "center")
    elif name.cell_len + figures.cell_len + 2 <= width:
        caption = one_line(Text.assemble(name, "  ", figures), width, "center")
    else:
        name = _name(scene, link=" ")
        name.truncate(max(width - figures.cell_len - 2, 8), overflow="ellipsis")
        caption = spread(name, figures, width)
    view = scene.shown.draw(shot)
    drawn = (at for at, line in enumerate(view) if any(part.style for part in line))
    blank = 0 if scene.shows_tree else next(drawn, 0)
    return view[:blank] + caption + view[blank:]


def _name(scene: Scene, link: str = " with ") -> Text:
    return Text.assemble((inert(scene.timeline.plan.method(link)), STRONG))


def _figures(scene: Scene, step: int) -> Text:
    timeline, outcome = scene.timeline, scene.timeline.job.outcome
    expanded = timeline.job.expanded if timeline.steps is None else timeline.searched(step)
    figures = Text.assemble((f"{expanded:,} expanded", FAINT))
    if outcome is not None and step >= timeline.search_length:
        cost = outcome.cost
        words = STATUS_WORDS[outcome.status] if cost is None else f"cost {number_text(cost, 1)}"
        figures.append(", ", FAINT).append(words, GOOD if outcome.optimal else NOTICE)
    return figures
