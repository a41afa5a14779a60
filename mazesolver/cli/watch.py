"""`--watch`: the same work again, each time that its file is saved."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from time import sleep

from mazesolver.cli.options import Showing, Teaching
from mazesolver.cli.solving import Solving, is_animated, solve_and_show
from mazesolver.cli.status import SOLVED
from mazesolver.errors import InputError
from mazesolver.search.course import Course
from mazesolver.search.options import Options
from mazesolver.view import screen
from mazesolver.view.playback import Playback
from mazesolver.view.styles import inert
from mazesolver.view.subject import Subject
from mazesolver.view.watching import FileWatch, Watching


def watch[C: Course](
    path: Path,
    load: Callable[[], Subject[C]],
    options: Options,
    showing: Showing,
    teaching: Teaching,
) -> int:
    """The exit status. Outside a terminal, only a signal ends it."""
    if not is_animated(showing, teaching):
        return _print_each_save(path, lambda: solve_and_show(load(), options, showing, teaching))
    latest: Solving[C] | None = None

    def playback() -> Playback:
        nonlocal latest
        latest = Solving(load(), options, showing, teaching)
        return latest.playback()

    screen.run(watching := Watching(path, playback))
    if latest and watching.playback and watching.playback.wants_editor:
        latest.edit()
        return SOLVED
    return solve_and_show(load(), options, replace(showing, final=True), teaching)


def _print_each_save(path: Path, once: Callable[[], int]) -> int:
    changes = FileWatch(path)
    while True:
        try:
            once()
        except InputError as error:
            print(f"mazesolver: {inert(error)}", file=sys.stderr)
        sys.stdout.flush()
        while not changes.has_changed():
            sleep(0.05)
