"""Several searches of one problem, as `compare` makes them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from rich.text import Text

from mazesolver.cli.inputs import check_export
from mazesolver.cli.json_output import result_json
from mazesolver.cli.options import Showing
from mazesolver.cli.pipeline import Work
from mazesolver.cli.status import NO_PATH, OF_RESULT
from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.view import meter, screen
from mazesolver.view.export import export
from mazesolver.view.playback import Playback
from mazesolver.view.race import Race
from mazesolver.view.race_table import race_table
from mazesolver.view.subject import Subject
from mazesolver.view.summary import note_lines, reading_lines, slowness


class Racing[C: Course](Work):
    def __init__(self, subject: Subject[C], entrants: Sequence[Options], showing: Showing) -> None:
        check_export(showing.export, subject.sources)
        self.animated = showing.is_animated()
        self._subject, self._entrants, self._showing = subject, entrants, showing

    def play(self) -> bool:
        screen.run(Playback(self._race, speed=self._showing.speed, paused=self._showing.paused))
        return True

    def finish(self) -> int:
        statuses = {OF_RESULT[job.finish().status] for job in self._timed}
        return NO_PATH if NO_PATH in statuses else max(statuses)

    def export(self, path: Path) -> None:
        export(self._race, path, question=self._showing.show == "question")

    def json(self) -> Iterator[str]:
        for at, job in enumerate(self._timed):
            yield ", " if at else "["
            yield from result_json(job, self._subject.own_fields(job))
        yield "]"

    def lines(self) -> Iterator[Text]:
        outcomes = [job.finish() for job in self._timed]
        notes = dict.fromkeys(note for outcome in outcomes for note in outcome.notes)
        yield from self._subject.heading()
        yield from race_table(self._timed, self._best_cost())
        yield from note_lines([*notes, *slowness(sum(outcome.seconds for outcome in outcomes))])
        yield from reading_lines(self._subject.read_as)

    @cached_property
    def _race(self) -> Race:
        subject = self._subject
        traced = self._showing.show != "path" and (subject.plays_search or subject.exports_search)
        jobs = [
            meter.begin(subject.question, replace(one, traced=traced)) for one in self._entrants
        ]
        return Race(subject.name, [subject.scene(job) for job in jobs])

    @cached_property
    def _timed(self) -> list[Job[C]]:
        """Run one at a time, and without the trace that the animation needs."""
        return [self._run(options) for options in self._entrants]

    def _run(self, options: Options) -> Job[C]:
        job = meter.begin(self._subject.question, options)
        meter.finish(job)
        return job

    def _best_cost(self) -> float | None:
        for job in self._timed:
            if job.finish().optimal:
                return job.finish().cost
        if any(job.solved for job in self._timed):
            return self._run(Options()).finish().cost
        return None
