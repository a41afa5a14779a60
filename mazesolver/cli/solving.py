"""One search, for `run`, `graph` and `puzzle`: played, explained, marked or set as a quiz."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from mazesolver.cli.checks import checks_for
from mazesolver.cli.inputs import check_export
from mazesolver.cli.json_output import result_json
from mazesolver.cli.options import Showing, Teaching
from mazesolver.cli.pipeline import Work, present
from mazesolver.cli.status import NO_PATH, OF_RESULT, SOLVED
from mazesolver.errors import InputError
from mazesolver.search.course import Course
from mazesolver.search.options import Options
from mazesolver.view import meter, screen, terminal
from mazesolver.view.export import export
from mazesolver.view.marks import marks_report
from mazesolver.view.playable import search_to_the_end
from mazesolver.view.playback import Playback
from mazesolver.view.step_table import order_line, step_table
from mazesolver.view.subject import Subject
from mazesolver.view.summary import note_lines, reading_lines
from mazesolver.view.tree.printed import printed_tree


def is_animated(showing: Showing, teaching: Teaching) -> bool:
    return showing.is_animated() and not teaching.only_prints()


def solve_and_show[C: Course](
    subject: Subject[C], options: Options, showing: Showing, teaching: Teaching
) -> int:
    """The exit status."""
    work = (Quizzing if teaching.quiz else Solving)(subject, options, showing, teaching)
    return present(work, export=showing.export, as_json=showing.json)


class Solving[C: Course](Work):
    def __init__(
        self, subject: Subject[C], options: Options, showing: Showing, teaching: Teaching
    ) -> None:
        check_export(showing.export, subject.sources)
        self.animated = is_animated(showing, teaching)
        if teaching.quiz and not self.animated:
            raise InputError(
                "--quiz is played in a terminal, and not with --final, --json or a check"
            )
        self._subject, self._showing, self._teaching = subject, showing, teaching
        played = self.animated and subject.plays_search
        exported = showing.export is not None and subject.exports_search
        traced = teaching.needs_steps() or ((played or exported) and showing.show != "path")
        self._job = meter.begin(subject.question, replace(options, traced=traced))
        self._checks = checks_for(self._job, teaching)
        self._scene = subject.scene(self._job, explaining=teaching.explain)

    def playback(self) -> Playback:
        showing = self._showing
        return self._subject.playback(self._scene, speed=showing.speed, paused=showing.paused)

    def edit(self) -> None:
        self._subject.edit(self._job, self._showing.speed)

    def play(self) -> bool:
        job, showing = self._job, self._showing
        if job.trace is None and job.plan.course.hopeless:
            return True  # there is nothing to see
        return self._subject.play(job, self._scene, speed=showing.speed, paused=showing.paused)

    def finish(self) -> int:
        outcome = meter.finish(self._job)
        self._job.plan.course.pool.release()
        if self._scene.restarts:  # the player has put a search of its own in the place of this one
            self._scene = self._subject.scene(self._job)
        search_to_the_end(self._scene)
        if not self._checks:
            return OF_RESULT[outcome.status]
        verdicts = (mark.verdict for check in self._checks for mark in check.marks)
        return SOLVED if all(verdict.right for verdict in verdicts) else NO_PATH

    def export(self, path: Path) -> None:
        export(self._scene, path, question=self._showing.show == "question")

    def json(self) -> Iterable[str]:
        own_fields = self._subject.own_fields(self._job)
        return result_json(
            self._job, own_fields, checks=self._checks, with_trace=self._teaching.explain
        )

    def lines(self) -> Iterator[Text]:
        yield from self._subject.heading()
        yield from self._marks() if self._checks else self._working()

    def _marks(self) -> Iterator[Text]:
        yield from note_lines(self._job.finish().notes) + reading_lines(self._subject.read_as)
        for check in self._checks:
            yield from marks_report(check)

    def _working(self) -> Iterator[Text]:
        job, picture = self._job, self._scene.picture
        has_table = self._teaching.explain and not self.animated
        if has_table:
            yield from step_table(job)
        if self._teaching.tree:
            width = terminal.printing_width() or 100
            yield from printed_tree(job.steps, picture.face, solved=job.solved, width=width)
        yield from picture.report(self._subject.name)
        if has_table:
            yield order_line(job)


class Quizzing[C: Course](Solving[C]):
    def __init__(
        self, subject: Subject[C], options: Options, showing: Showing, teaching: Teaching
    ) -> None:
        from mazesolver.view.quiz import Quiz  # most runs never need it

        super().__init__(subject, options, showing, teaching)
        self._quiz = Quiz(self._scene)

    def play(self) -> bool:
        screen.run(self._quiz)
        return True

    def finish(self) -> int:
        return NO_PATH if self._quiz.mistakes else SOLVED

    def export(self, path: Path) -> None:
        """Nothing is saved, since the figure would give the answer away."""

    def lines(self) -> Iterator[Text]:
        yield Text.assemble(f"{self._subject.name}: ", self._quiz.score())
