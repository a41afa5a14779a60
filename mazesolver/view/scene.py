"""A search in the player. Each kind of problem adds its own picture, report and figure."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from rich.text import Text

from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.view import explain
from mazesolver.view.drawing import Drawing
from mazesolver.view.frame import Key
from mazesolver.view.keyboard import Mouse
from mazesolver.view.layout import Block, Runs, beside, block, rendered
from mazesolver.view.styles import ACCENT, FAINT, GOOD, NOTICE, STRONG, inert
from mazesolver.view.summary import note_lines, summary
from mazesolver.view.timeline import Timeline
from mazesolver.view.tree_figure import tree_figure
from mazesolver.view.tree_view import TreeView

EXPLAIN_KEYS = (
    Key("e", "explain", "the open list, and each step in words"),
    Key("t", "tree", "the search tree"),
)
VIEW_KEYS = (
    Key("z x", "zoom", "zoom in or out; so does the wheel"),
    Key("w a s d", "pan", "pan"),
    Key("f", "", "follow the search again"),
    Key("0", "", "show everything"),
)
DIRECTIONS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1), "up": (-1, 0), "down": (1, 0)}
NARROWEST_PICTURE = 24


class Scene:
    """A frame is a function of the step, the window and the view, so any step can be shown.

    By itself, this class shows the search tree, which suits any problem.
    """

    keys: Sequence[Key] = (*EXPLAIN_KEYS, VIEW_KEYS[1])
    smooth = False  # True if the picture moves between whole steps
    wants_editor = False

    def __init__(self, name: str, job: Job[Course], explaining: bool = False) -> None:
        self.name, self.explaining = name, explaining
        problem: Any = job.question.problem
        self.problem = getattr(problem, "maze", problem)
        self.timeline = self.timeline_of(job)
        self.shows_tree = False
        self.speed = 1.0  # the steps a second that the player starts with

    # What each kind of problem provides.

    def timeline_of(self, job: Job[Course]) -> Timeline[Course]:
        return Timeline(job)

    def picture(self, position: float, width: int, height: int) -> Block:
        """Exactly `width` by `height`."""
        return self._tree_picture(int(position), width, height)

    def merit(self, width: int, height: int) -> float:
        """How much of the picture a pane of this size shows."""
        return min(width, 3 * height)

    def face(self, node: int) -> list[str]:
        """The lines that stand for a node in the search tree."""
        return [inert(self.timeline.plan.names.label(node))[:40]]

    def node_at(self, x: int, y: int) -> int | None:
        entry = self._tree.entry_at(x, y)
        return None if entry is None else self.timeline.job.steps.entry(entry).node

    def still(self, step: int, width: int, height: int, palette: str) -> list[Runs]:
        """One picture that fits, for printing."""
        timeline = self.timeline
        return self._tree.picture(timeline.searched(step), timeline.walked(step) > 0, width, height)

    def report(self) -> Iterable[Text]:
        """What stays on the screen at the end."""
        return summary(self.name, self.timeline.job)

    def figure(self, step: int | None, small: bool = False) -> Drawing:
        """For print, or `small` for an animation. With no `step`, the blank question."""
        return tree_figure(self.timeline, self.face, step or 0)

    def legend(self) -> Text:
        named = ((GOOD, "open "), (ACCENT, "closed "), (NOTICE, "path "), (FAINT, "#order"))
        return Text.assemble(*((name, style) for style, name in named))

    def press(self, key: str, step: int) -> bool:
        """Act on a key; False if it means nothing here."""
        if key in ("e", "t"):
            self.explaining ^= key == "e"
            self.shows_tree ^= key == "t"
            if (job := self.timeline.job).trace is None:
                traced = job.traced()
                self.timeline = self.timeline_of(traced)
        elif key in DIRECTIONS and self.timeline.steps:
            self._tree.pan(*DIRECTIONS[key])
        elif key == "f" and self.timeline.steps:
            self._tree.follow()
        else:
            return False
        return True

    def point(self, mouse: Mouse) -> None:
        if mouse.action.startswith("wheel"):
            self.press("z" if mouse.action == "wheel up" else "x", 0)

    # What the player asks.

    @property
    def complete(self) -> bool:
        return self.timeline.complete

    @property
    def search_length(self) -> int:
        return self.timeline.search_length

    @property
    def length(self) -> int:
        """The last step that can be shown so far."""
        return self.timeline.length

    def search_on(self) -> None:
        self.timeline.search_on()

    def finish(self) -> None:
        while not self.complete:
            self.search_on()

    def title(self) -> Text:
        return Text.assemble(
            (self.name, STRONG), ("  " + inert(self.timeline.plan.method()), FAINT)
        )

    def status(self, step: int) -> Text:
        return self.timeline.status(step)

    def view(self, position: float, width: int, height: int) -> Block:
        """The picture, or the tree in its place."""
        if self.shows_tree:
            return self._tree_picture(int(position), width, height)
        return self.picture(position, width, height)

    def body(self, position: float, width: int, height: int) -> Block:
        """The view, with any notes and the explanation around it."""
        steps, step = self.timeline.steps, self.timeline.searched(int(position))
        words: Block = []
        if self.timeline.plan.notes and height >= 12:
            note = Text(" ").join(note_lines(self.timeline.plan.notes))
            words += rendered(note, width, min(note.cell_len // max(width - 8, 1) + 1, 3))
        if self.explaining and height >= 8:
            rows = 3 if width >= 70 else min(5, height // 3)
            words = rendered(self._sentence(int(position)), width, rows) + words
        height -= len(words)
        if steps is None or not self.shows_lists() or height < 5:
            return self.view(position, width, height) + words
        panel = explain.lists_width(steps)
        if width - panel < self.narrowest_picture():
            lists = explain.lists_across(steps, step, width)
            return self.view(position, width, height - len(lists)) + lists + words
        lists = explain.lists(steps, step, panel, height)
        return beside(self.view(position, width - panel, height), lists) + words

    def shows_lists(self) -> bool:
        return self.explaining

    def narrowest_picture(self) -> int:
        """With less room than this beside them, the lists go below."""
        return NARROWEST_PICTURE

    @cached_property
    def _tree(self) -> TreeView:
        return TreeView(self.timeline.job.steps, self.face)

    def _tree_picture(self, step: int, width: int, height: int) -> Block:
        return block(Scene.still(self, step, width, height, ""))

    def _sentence(self, step: int) -> Text:
        timeline, result = self.timeline, self.timeline.job.outcome
        if timeline.steps is None or timeline.walked(step):
            return Text("Following parents back from the goal gives the path, drawn here.")
        last = step >= timeline.search_length
        line = explain.sentence(
            timeline.steps, timeline.searched(step), last and timeline.job.solved
        )
        if last and result is not None and result.status == "no-path":
            line.append(" Nothing is left to try, so there is no path.", STRONG)
        return line
