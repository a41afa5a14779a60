"""How the answers to a scenario compare with its file."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rich.text import Text

from mazesolver.maze.batch import Refusal, Reply
from mazesolver.maze.scenario import Query
from mazesolver.numerals import number_text
from mazesolver.view.styles import BAD, FAINT, GOOD, NOTICE, inert

TOLERANCE = 0.01  # some files round their lengths to two places


class Checked(NamedTuple):
    query: Query
    outcome: Reply

    @property
    def disagrees(self) -> bool:
        if isinstance(self.outcome, Refusal):
            return True
        if self.outcome.cost is None:
            return self.outcome.status == "no-path"
        return abs(self.outcome.cost - self.query.length) > TOLERANCE


def as_json(checked: Sequence[Checked], seconds: float) -> dict[str, Any]:
    wrong = [item for item in checked if item.disagrees]
    results = [item.outcome for item in checked if not isinstance(item.outcome, Refusal)]
    times = sorted(result.seconds for result in results) or [0.0]
    return {
        "queries": len(checked),
        "mismatches": len(wrong),
        "gave_up": sum(result.status == "gave-up" for result in results),
        "seconds": round(seconds, 6),
        "median_query_seconds": round(times[len(times) // 2], 7),
        "slowest_query_seconds": round(times[-1], 7),
        "expanded": sum(result.expanded for result in results),
        "algorithm": results[0].algorithm if results else None,
        "heuristic": results[0].heuristic if results else None,
        "disagreements": [
            {"line": query.line, "start": query.start, "goal": query.goal, "expected": query.length}
            | (
                {"cost": None, "why": found.cause}
                if isinstance(found, Refusal)
                else {"cost": found.cost}
            )
            for query, found in wrong
        ],
    }


def as_lines(name: str, figures: dict[str, Any]) -> Iterator[Text]:
    for row in figures["disagreements"]:
        found = "found no path" if row["cost"] is None else f"found {number_text(row['cost'])}"
        found = f"but {row['why']}" if "why" in row else found
        ends = "{},{} to {},{}".format(*row["start"], *row["goal"])
        said = f": {ends}: the file says {number_text(row['expected'])}, {found}"
        yield Text.assemble((f"line {row['line']}", BAD), said)
    total = Text(f"{inert(name)}: {figures['queries']:,} queries, ")
    total.append(f"{figures['mismatches']:,} disagree", BAD if figures["mismatches"] else GOOD)
    yield total.append(f", {figures['gave_up']:,} gave up" * bool(figures["gave_up"]), NOTICE)
    if figures["algorithm"]:
        yield Text(
            f"{figures['algorithm']} with {inert(figures['heuristic'])}: {figures['seconds']:.3f} s"
            f" in all; a query {figures['median_query_seconds'] * 1000:.3f} ms at the median,"
            f" {figures['slowest_query_seconds'] * 1000:.3f} ms at most",
            FAINT,
        )
