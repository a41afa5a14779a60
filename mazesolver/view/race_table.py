"""The figures of several searches, side by side in print."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from mazesolver.numerals import number_text
from mazesolver.search.job import Job
from mazesolver.search.outcome import Outcome
from mazesolver.search.rounding import exceeds
from mazesolver.view.layout import Runs
from mazesolver.view.styles import BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, inert
from mazesolver.view.summary import STATUS_WORDS
from mazesolver.view.tables import table


def race_table(jobs: Sequence[Job], best: float | None) -> Iterator[Text]:
    """`best` is the optimal cost, if it is known."""
    header = ["Search", "Cost", "Optimal?", "Expanded", "Generated", "Peak open", "Time"]
    return table(header, "~>~>>>>", [_row(job, best) for job in jobs])


def _row(job: Job, best: float | None) -> Runs:
    outcome = job.finish()
    counts = outcome.expanded, outcome.generated, outcome.peak_frontier
    return [
        (inert(job.plan.method()), PLAIN),
        ("-" if outcome.cost is None else number_text(outcome.cost), STRONG),
        _standing(outcome, best),
        *((f"{count:,}", PLAIN) for count in counts),
        (f"{outcome.seconds * 1000:,.2f} ms", FAINT),
    ]


def _standing(outcome: Outcome, best: float | None) -> tuple[str, str]:
    if outcome.cost is None:
        return STATUS_WORDS[outcome.status], BAD
    if outcome.optimal:
        return "optimal", GOOD
    if best is None:
        return "unknown", NOTICE
    if not exceeds(outcome.cost, best):
        return "0% over", PLAIN
    return f"{number_text(100 * (outcome.cost / best - 1), 1)}% over" if best else "over", NOTICE
