"""One search in the player: its picture or its tree, with the lists and the words around it."""

from collections.abc import Callable

from rich.text import Text

from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.view import explain
from mazesolver.view.drawing import Drawing
from mazesolver.view.keyboard import Mouse
from mazesolver.view.keys import Key
from mazesolver.view.layout import Block, beside, rendered
from mazesolver.view.lists import lists, lists_across, lists_width
from mazesolver.view.picture import Picture, Shot
from mazesolver.view.styles import FAINT, STRONG
from mazesolver.view.summary import note_lines
from mazesolver.view.timeline import Timeline
from mazesolver.view.tree.picture import TreePicture


class Scene:
    def __init__[C: Course](
        self,
        name: str,
        job: Job[C],
        depict: Callable[[Job[C]], Picture],
        *,
        explaining: bool = False,
    ) -> None:
        self.name, self.explaining = name, explaining
        self.picture = depict(job)
        self.smooth = self.picture.smooth
        self.restarts = 0
        self.shows_tree = False
        self._tree = TreePicture(self.timeline, self.picture.face)
        self._traced_picture: Callable[[], Picture] = lambda: depict(job.traced())

    @property
    def timeline(self) -> Timeline:
        return self.picture.timeline

    @property
    def shown(self) -> Picture:
        """The picture, or the tree in its place."""
        return self._tree if self.shows_tree else self.picture

    @property
    def complete(self) -> bool:
        return self.timeline.complete

    @property
    def search_length(self) -> int:
        return self.timeline.search_length

    @property
    def length(self) -> int:
        return self.timeline.length

    def search_on(self) -> None:
        self.timeline.search_on()

    def title(self) -> Text:
        return Text.assemble((self.name, STRONG), ("  " + self.picture.subtitle(), FAINT))

    def legend(self) -> Text:
        return self.shown.legend()

    def status(self, step: int) -> Text:
        return self.shown.status(step)

    def point(self, mouse: Mouse) -> None:
        self.shown.point(mouse)

    def figure(self, step: int | None, *, small: bool) -> Drawing:
        return self.picture.figure(step, small=small)

    def keys(self, step: int) -> list[Key]:
        explain_key = Key(
            label="e",
            hint="explain",
            meaning="the open list, and each step in words",
            actions={"e": self._toggle_explaining},
        )
        return [explain_key, self.tree_key(), *self.shown.keys(step)]

    def tree_key(self) -> Key:
        return Key(
            label="t", hint="tree", meaning="the search tree", actions={"t": self._toggle_tree}
        )

    def body(self, shot: Shot) -> Block:
        shot = shot._replace(explaining=self.explaining)
        words = self._words(shot)
        steps, step = self.timeline.steps, self.timeline.searched(shot.step)
        width, height = shot.width, shot.height - len(words)
        if steps is None or not (self.explaining or self.picture.needs_lists) or height < 5:
            return self.shown.draw(shot._replace(height=height)) + words
        panel = lists_width(steps)
        if width - panel < self.picture.narrowest():
            below = lists_across(steps, step, width)
            return self.shown.draw(shot._replace(height=height - len(below))) + below + words
        view = self.shown.draw(shot._replace(width=width - panel, height=height))
        return beside(view, lists(steps, step, panel, height)) + words

    def _toggle_explaining(self) -> None:
        self.explaining = not self.explaining
        self._keep_steps()

    def _toggle_tree(self) -> None:
        self.shows_tree = not self.shows_tree
        self._keep_steps()

    def _keep_steps(self) -> None:
        if self.timeline.steps is None:
            self.picture = self._traced_picture()
            self._tree = TreePicture(self.timeline, self.picture.face)
            self.restarts += 1

    def _words(self, shot: Shot) -> Block:
        """The step as a sentence, and any notes."""
        width, height, notes = shot.width, shot.height, self.timeline.plan.notes
        words: Block = []
        if self.explaining and height >= 8:
            rows = 3 if width >= 70 else min(5, height // 3)
            words += rendered(self._sentence(shot.step), width, rows)
        if notes and height >= 12:
            note = Text(" ").join(note_lines(notes))
            words += rendered(note, width, min(note.cell_len // max(width - 8, 1) + 1, 3))
        return words

    def _sentence(self, step: int) -> Text:
        timeline, job = self.timeline, self.timeline.job
        if timeline.steps is None or timeline.walked(step):
            return Text("Following parents back from the goal gives the path, drawn here.")
        is_last = step >= timeline.search_length
        line = explain.sentence(
            timeline.steps, timeline.searched(step), ends=is_last and job.solved
        )
        if is_last and job.outcome is not None and job.outcome.status == "no-path":
            line.append(" Nothing is left to try, so there is no path.", STRONG)
        return line
