"""A result in one line, after what there is to say about it."""

import math
from collections.abc import Sequence

from rich.text import Text

from mazesolver.build import COMPILED
from mazesolver.errors import option
from mazesolver.numerals import number_text, tidy
from mazesolver.search.job import Job
from mazesolver.search.plan import Plan
from mazesolver.search.result import Result
from mazesolver.view.styles import BAD, FAINT, GOOD, NOTICE, STRONG, inert
from mazesolver.view.terminal import printing_width

SLOW = 1.0  # seconds


def outcome(result: Result, unit: str = "step") -> Text:
    if result.status == "no-path":
        return Text.assemble(("no path", f"bold {BAD}"))
    if result.cost is None or result.steps is None:
        return Text.assemble(("gave up", f"bold {NOTICE}"))
    length = f"{result.steps} {unit}{'' if result.steps == 1 else 's'}"
    if unit != "move":
        length = f"cost {number_text(result.cost)} in {length}"
    claim = ("optimal", GOOD) if result.optimal else ("not guaranteed optimal", NOTICE)
    return Text.assemble((length, STRONG), ", ", claim)


def note_lines(notes: Sequence[str]) -> list[Text]:
    return [Text.assemble(("Note: ", NOTICE), inert(note) + ".") for note in notes]


def reading_lines(read_as: Sequence[str]) -> list[Text]:
    return [Text("Read as: " + inert("; ".join(read_as)) + ".", FAINT)] if read_as else []


def slowness(seconds: float) -> list[str]:
    """A note, if a search was slow because of the build."""
    is_due = not COMPILED and seconds > SLOW
    return ["this build is interpreted; a compiled one searches far faster"] * is_due


def summary(name: str, job: Job[Plan], read_as: Sequence[str] = ()) -> list[Text]:
    plan, result = job.plan, job.finish()
    lines = note_lines([*result.notes, *slowness(result.seconds)]) + reading_lines(read_as)
    if job.stopped_by:
        lines.append(Text(_way_out(job)))
    line = Text.assemble(f"{name}: ", outcome(result, plan.unit))
    if result and len(plan.goals) > 1:
        line.append(f", to {'the nearest' if result.optimal else 'one'} of {len(plan.goals)} goals")
    work = f"{result.expanded:,} expanded"
    both = f"{inert(plan.method())}, {work}"
    fits = line.cell_len + len(both) + 3 <= (printing_width() or math.inf)
    return [*lines, line.append(f" ({both if fits else work})", FAINT)]


def _way_out(job: Job[Plan]) -> str:
    plan = job.plan
    if job.stopped_by == "depth":
        return f"Raise {option('depth_limit')} to look farther."
    if job.stopped_by == "memory":
        cause = "It grew too large. Try"
    elif plan.options.max_expansions is None:
        cause = f"It stops at {job.limit:,} expansions. Raise {option('max_expansions')}, or try"
    else:
        cause = f"Raise {option('max_expansions')}, or try"
    if plan.unfolds:
        return f"{cause} A* with {option('repeats', 'reopen')}, which goes round no loop."
    heavier = option("weight", tidy(max(2, 2 * plan.weight)))
    return f"{cause} A* with {heavier} for a quick, longer answer."
