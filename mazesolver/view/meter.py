"""Progress on standard error, shown only once something has turned out to be slow."""

import sys
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from rich.console import Console

from mazesolver.search import job as jobs
from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.outcome import Outcome
from mazesolver.search.plan import Question

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 0.3  # seconds
INTERVAL = 0.1


class Meter:
    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._next_update = monotonic() + PATIENCE

    def __enter__(self) -> Meter:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.stop()

    def update(self, text: str, share: float | None = None) -> None:
        """Without a `share`, the bar only pulses."""
        if monotonic() < self._next_update or not sys.stderr.isatty():
            return
        self._next_update = monotonic() + INTERVAL
        if self._bar is None:
            from rich.progress import Progress  # slow to import

            console = Console(stderr=True)
            self._bar = Progress(
                *Progress.get_default_columns()[:3],
                console=console,
                transient=True,
                auto_refresh=False,
                redirect_stdout=False,
                disable=not console.is_interactive,
            )
            self._bar.add_task(text, total=None if share is None else 1.0)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], description=text, completed=share, refresh=True)


def begin[C: Course](question: Question[C], options: Options) -> Job[C]:
    """Plan a job, showing how far any tables have got."""
    with Meter() as meter:
        progress = partial(meter.update, "Building tables, once")
        return jobs.begin(question, replace(options, progress=progress))


def finish(job: Job) -> Outcome:
    """Run a job to its end, showing that it is alive."""
    with Meter() as meter:
        while job.outcome is None:
            job.advance()
            meter.update(f"Searching: {job.expanded:,} expanded")
    return job.outcome
