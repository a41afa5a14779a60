"""The textbook's table of steps, and the order of expansion."""

from collections.abc import Iterator

from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.search.job import Job
from mazesolver.search.steps import Steps
from mazesolver.view.explain import label, with_key
from mazesolver.view.layout import Runs
from mazesolver.view.looks import LOOKS
from mazesolver.view.styles import FAINT, NOTICE, PLAIN, STRONG
from mazesolver.view.tables import table

_SHORT_SEARCH = 200  # steps; up to here the table lists up to `_WHOLE_LIST` entries
_WHOLE_LIST = 60
_ENDLESS_ROWS = 1000  # of a search that might never have ended, and was stopped


def step_table(job: Job) -> Iterator[Text]:
    """Every step, with the lists as they stand after it. Long lists show only their heads."""
    steps, algorithm, count = job.steps, job.plan.rules.algorithm, _shown(job)
    limit = _WHOLE_LIST if count <= _SHORT_SEARCH else 3
    counters = ["Step"] if steps.bound(0) is None else ["Step", "Bound"]
    header = [*counters, "Taken", *algorithm.figures]
    header += [f"Open (={algorithm.key}, best first)", "Closed (newest first)"]
    align = ">" * len(counters) + "<" + ">" * len(algorithm.figures) + "~~"
    yield from table(header, align, (_row(steps, step, limit) for step in range(count + 1)))
    if count < job.expanded:
        yield Text(f"... and {job.expanded - count:,} more steps", FAINT)
    yield Text()


def order_line(job: Job) -> Text:
    """The nodes in the order taken."""
    steps, count = job.steps, _shown(job)
    names = [label(steps, steps.taken(step).node) for step in range(1, count + 1)]
    more = " ..." if count < job.expanded else ""
    return Text.assemble(("Order: ", STRONG), ", ".join(names), more)


def _row(steps: Steps, step: int, limit: int) -> Runs:
    row = [(str(step), FAINT)]
    if (bound := steps.bound(step)) is not None:
        row.append((figure(bound), NOTICE))
    taken = steps.taken(step) if step else None
    row.append((label(steps, taken.node) if taken else "", STRONG))
    for name in steps.plan.rules.algorithm.figures:
        row.append((figure(getattr(taken, name)) if taken else "", PLAIN))
    opened = [with_key(steps, entry) for entry in steps.open_list(step, limit)]
    closed = [label(steps, entry.node) for entry in steps.closed_list(step, limit)]
    row.append((_listed(opened, steps.trace.open_at(step)), LOOKS["open"].style))
    row.append((_listed(closed, steps.trace.closed_at(step)), LOOKS["closed"].style))
    return row


def _listed(items: list[str], total: int) -> str:
    return " ".join(items) + (f" +{total - len(items):,} more" if total > len(items) else "")


def _shown(job: Job) -> int:
    is_endless = job.finish().status == "gave-up" and job.plan.options.max_expansions is None
    return min(job.expanded, _ENDLESS_ROWS) if is_endless else job.expanded
