"""The search tree in the player, growing with each step."""

from collections.abc import Sequence

from rich.text import Text

from mazesolver.view.drawing import Drawing
from mazesolver.view.keyboard import Mouse
from mazesolver.view.keys import Key
from mazesolver.view.layout import Block, Runs, block
from mazesolver.view.looks import LOOKS
from mazesolver.view.picture import Picture, Shot
from mazesolver.view.styles import FAINT
from mazesolver.view.surface import Surface
from mazesolver.view.timeline import Timeline
from mazesolver.view.tree.branches import branches, drawn_entries
from mazesolver.view.tree.figure import tree_figure
from mazesolver.view.tree.layout import CARDS, MARKS, NAMES, Face, TreeLayout
from mazesolver.view.viewport import Size, Viewport, Zooms


class TreePicture(Picture):
    """It can be drawn only for a traced search."""

    def __init__(self, timeline: Timeline, face: Face | None = None) -> None:
        super().__init__(timeline)
        self._face = face or self.face
        self._viewport = Viewport()
        self._entries: Sequence[int] = ()
        self._layouts: dict[int, TreeLayout] = {}  # of those entries, by zoom
        self._corner = (0, 0)

    def draw(self, shot: Shot) -> Block:
        return block(self._lines(shot.step, shot.width, shot.height))

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        return self._lines(step, width, height)

    def figure(self, step: int | None, *, small: bool) -> Drawing:
        return tree_figure(self.timeline, self._face, step or 0)

    def legend(self) -> Text:
        states = ((f"{state} ", LOOKS[state].style) for state in ("open", "closed", "path"))
        return Text.assemble(*states, ("#order", FAINT))

    def keys(self, step: int) -> list[Key]:
        return self._viewport.keys()

    def point(self, mouse: Mouse) -> None:
        if mouse.wheel:
            self._viewport.zoom(mouse.wheel)

    def node_at(self, x: int, y: int) -> int | None:
        layout = self._layout(self._viewport.level)
        entry = layout.entry_at(x + self._corner[0], y + self._corner[1])
        return None if entry is None else self.timeline.job.steps.entry(entry).node

    def _layout(self, zoom: int) -> TreeLayout:
        if zoom not in self._layouts:
            steps = self.timeline.job.steps
            self._layouts[zoom] = TreeLayout(steps, self._face, self._entries, zoom)
        return self._layouts[zoom]

    def _whole(self, width: int, height: int) -> int:
        for zoom in (CARDS, NAMES):
            if self._layout(zoom).width <= width and self._layout(zoom).height <= height:
                return zoom
        return MARKS

    def _lines(self, step: int, width: int, height: int) -> list[Runs]:
        steps, searched = self.timeline.job.steps, self.timeline.searched(step)
        if (entries := drawn_entries(steps, searched)) != self._entries:
            self._entries, self._layouts = entries, {}
        # Finding the zoom that fits takes more layouts, so it waits until it is asked for.
        whole = self._whole(width, height) if self._viewport.wants_whole else MARKS
        zooms = Zooms(farthest=MARKS, closest=CARDS, whole=whole, usual=CARDS)
        layout = self._layout(self._viewport.choose_level(zooms))

        current = int(steps.trace.taken[searched - 1]) if searched else 0
        x, y = layout.middle(current) if entries else (0, 0)
        bottom = y + min(2 * layout.pitch - 1, height)  # of its children
        area = self._viewport.place(
            Size(rows=layout.height, columns=layout.width),
            Size(rows=height, columns=width),
            focus=(bottom - height + height // 2, x),
        )
        # A tree that is smaller than the window stands in its middle.
        left, top = area.left + (area.columns - width) // 2, area.top + (area.rows - height) // 2
        self._corner = left, top
        surface = Surface(width, height, left=left, top=top)
        solved = self.timeline.walked(step) > 0
        layout.draw(surface, branches(steps, entries, searched, solved=solved))
        return surface.lines()
