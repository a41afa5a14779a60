"""The ways to present a search, which every solving command shares."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from mazesolver.cli.options import check_speed
from mazesolver.search.job import Job
from mazesolver.view import terminal
from mazesolver.view.meter import finish

if TYPE_CHECKING:
    from mazesolver.search.steps import Steps
    from mazesolver.view.scene import Scene


class Mode(NamedTuple):
    animated: bool
    explain: bool
    speed: float | None
    paused: bool

    @staticmethod
    def of(final: bool, json: bool, explain: bool, speed: float | None, paused: bool) -> "Mode":
        check_speed(speed)
        return Mode(not (final or json) and terminal.is_interactive(), explain, speed, paused)

    def play(self, scene: "Scene") -> None:
        from mazesolver.view.player import play

        play(scene, self.speed, self.paused)

    def print_steps(self, job: Job) -> None:
        """The table of steps, where an explanation was asked for but not played."""
        if self.explain and not self.animated:
            from mazesolver.view.explain import step_table

            terminal.show(step_table(steps_of(job), terminal.printing_width()))
            terminal.show([[]])

    def print_json(self, job: Job, extra: Mapping[str, Any], end: str = "\n") -> None:
        from mazesolver.formats.json_output import result_json

        steps = steps_of(job) if self.explain else None
        sys.stdout.writelines(result_json(finish(job), extra, steps))
        sys.stdout.write(end)


def steps_of(job: Job) -> "Steps":
    from mazesolver.search.steps import Steps

    assert job.trace is not None
    return Steps(job.plan, job.trace)
