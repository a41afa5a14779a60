"""What the player needs from anything it plays."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from mazesolver.search.job import Job
from mazesolver.search.steps import Steps
from mazesolver.view import explain
from mazesolver.view.summary import method, outcome
from mazesolver.view.text import ACCENT, FAINT, GOOD, PLAIN, STRONG, Line, beside, box, wrap


class Key(NamedTuple):
    keys: str
    hint: str  # for the footer; empty to leave it out
    meaning: str  # for the help


class Timeline:
    """One job as a sequence of steps: its expansions, if traced, and then its path."""

    def __init__(self, job: Job) -> None:
        self.job, self.plan = job, job.plan

    @cached_property
    def steps(self) -> Steps | None:
        return None if self.job.trace is None else Steps(self.plan, self.job.trace)

    @property
    def search_length(self) -> int:
        """The steps of search that are known so far."""
        return 0 if self.job.trace is None else self.job.expanded

    @property
    def length(self) -> int:
        result = self.job.result
        return self.search_length + ((result and result.steps) or 0)

    def searched(self, step: int) -> int:
        return min(step, self.search_length)

    def walked(self, step: int) -> int:
        """How many steps of the path are drawn at `step`."""
        return max(min(step, self.length) - self.search_length, 0)

    def is_over(self, step: int) -> bool:
        return self.job.result is not None and step >= self.length

    def status(self, step: int, unit: str = "step") -> Line:
        result, trace = self.job.result, self.job.trace
        line: Line = []
        if trace is not None:
            searched = self.searched(step)
            line += [(f"{searched:,}", f"bold {ACCENT}"), (" expanded  ", FAINT)]
            line += [(f"{trace.open_after(searched):,}", f"bold {GOOD}"), (" open  ", FAINT)]
        elif result is None:
            return [
                ("searching: ", FAINT),
                (f"{self.job.expanded:,}", STRONG),
                (" expanded", FAINT),
            ]
        if result is not None and self.is_over(step):
            line += outcome(result, unit)
        elif result is not None and (self.walked(step) or trace is None):
            line += [(f"path {self.walked(step):,}", STRONG), (f" of {result.steps:,}", FAINT)]
        return line


class Scene:
    """A frame is a function of the step, the window and the view, so any step can be shown."""

    keys: Sequence[Key] = ()
    smooth = False  # True if the picture moves between whole steps

    def __init__(self, name: str, timelines: Sequence[Timeline], explaining: bool = False) -> None:
        self.name, self.timelines = name, timelines
        self.explaining = explaining
        self.speed = 1.0  # the steps a second that the player starts with

    @property
    def complete(self) -> bool:
        return all(timeline.job.result is not None for timeline in self.timelines)

    @property
    def search_length(self) -> int:
        return max(timeline.search_length for timeline in self.timelines)

    @property
    def length(self) -> int:
        """The last step that can be shown so far."""
        running = [timeline.length for timeline in self.timelines if timeline.job.result is None]
        return min(running) if running else max(timeline.length for timeline in self.timelines)

    def search_on(self, budget: int) -> None:
        for timeline in self.timelines:
            timeline.job.advance(budget)

    def title(self) -> Line:
        return [(self.name, STRONG), ("  " + method(self.timelines[0].plan), FAINT)]

    def status(self, step: int) -> Line:
        return self.timelines[0].status(step)

    def legend(self) -> Line:
        return []

    def press(self, key: str, step: int) -> bool:
        """Act on a key; False if it means nothing here."""
        self.explaining ^= key == "e"
        return key == "e"

    def body(self, position: float, width: int, height: int) -> list[Line]:
        """Exactly `height` lines: the picture, with the explanation around it if asked for."""
        steps = self.timelines[0].steps
        step = self.timelines[0].searched(int(position))
        words: list[Line] = []
        if self.explaining and height >= 8:
            rows = 3 if width >= 70 else min(5, height // 3)
            words = box(wrap(self._sentence(int(position)), width), width, rows)
            height -= rows
        if steps is None or not self.shows_lists():
            return self.picture(position, width, height) + words
        panel = explain.lists_width(steps)
        if width - panel >= 24:
            picture = self.picture(position, width - panel - 1, height)
            return beside([picture, explain.lists(steps, step, panel, height)], 1) + words
        rows = height // 3
        picture = self.picture(position, width, height - rows)
        return picture + explain.lists(steps, step, width, rows) + words

    def shows_lists(self) -> bool:
        return self.explaining

    def picture(self, position: float, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def _sentence(self, step: int) -> Line:
        timeline = self.timelines[0]
        if timeline.steps is None:
            return [("This plays only the path. To follow the search, run with --explain.", PLAIN)]
        if timeline.walked(step):
            return [("Following parents back from the goal gives the path, drawn here.", PLAIN)]
        line = explain.sentence(timeline.steps, step)
        if (
            timeline.is_over(step)
            and timeline.job.result
            and timeline.job.result.status == "no-path"
        ):
            line.append((" Nothing is left to try, so there is no path.", STRONG))
        return line
