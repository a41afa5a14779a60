"""A result in one line, after what there is to say about it."""

import math
from collections.abc import Sequence

from rich.text import Text

from mazesolver.build import COMPILED
from mazesolver.errors import option
from mazesolver.numerals import tidy
from mazesolver.search.job import Job
from mazesolver.search.limits import rule_that_ends
from mazesolver.view.styles import BAD, FAINT, GOOD, NOTICE, STRONG, inert
from mazesolver.view.terminal import printing_width

SLOW = 1.0  # seconds


STATUS_WORDS = {"solved": "solved", "no-path": "no path", "gave-up": "gave up"}


def verdict(job: Job) -> Text:
    """Such as `cost 6 in 6 steps, optimal`."""
    outcome = job.finish()
    if outcome.route is None:
        colour = BAD if outcome.status == "no-path" else NOTICE
        return Text.assemble((STATUS_WORDS[outcome.status], f"bold {colour}"))
    length = job.plan.names.length(outcome.route.cost, len(outcome.route) - 1)
    claim = ("optimal", GOOD) if outcome.optimal else ("not guaranteed optimal", NOTICE)
    return Text.assemble((length, STRONG), ", ", claim)


def note_lines(notes: Sequence[str]) -> list[Text]:
    return [Text.assemble(("Note: ", NOTICE), inert(note) + ".") for note in notes]


def reading_lines(read_as: Sequence[str]) -> list[Text]:
    return [Text("Read as: " + inert("; ".join(read_as)) + ".", FAINT)] if read_as else []


def slowness(seconds: float) -> list[str]:
    """A note, if a search was slow because of the build."""
    if COMPILED or seconds <= SLOW:
        return []
    return ["this build is interpreted; a compiled one searches far faster"]


def summary(
    name: str, job: Job, read_as: Sequence[str] = (), remarks: Sequence[Text] = ()
) -> list[Text]:
    """`remarks` stand just above the last line."""
    outcome, goals = job.finish(), len(job.plan.course.goals)
    lines = note_lines([*outcome.notes, *slowness(outcome.seconds)]) + reading_lines(read_as)
    if outcome.stopped_by:
        lines.append(Text(_way_out(job)))
    line = Text.assemble(f"{name}: ", verdict(job))
    if job.solved and goals > 1:
        line.append(f", to {'the nearest' if outcome.optimal else 'one'} of {goals} goals")
    work = f"{outcome.expanded:,} expanded"
    both = f"{inert(job.plan.method())}, {work}"
    fits = line.cell_len + len(both) + 3 <= (printing_width() or math.inf)
    return [*lines, *remarks, line.append(f" ({both if fits else work})", FAINT)]


def _way_out(job: Job) -> str:
    plan, stopped_by = job.plan, job.finish().stopped_by
    if stopped_by == "depth":
        return f"Raise {option('depth_limit')} to look farther."
    if stopped_by == "memory":
        cause = "It grew too large. Try"
    elif plan.options.max_expansions is None:
        cause = f"It stops at {job.limit:,} expansions. Raise {option('max_expansions')}, or try"
    else:
        cause = f"Raise {option('max_expansions')}, or try"
    if rule := rule_that_ends(plan):
        return f"{cause} {plan.rules.algorithm.label} with {option('repeats', rule)}."
    heavier = option("weight", tidy(max(2, 2 * plan.rules.weight)))
    return f"{cause} A* with {heavier} for a quick, longer answer."
