"""How the answers to a scenario compare with its file."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mazesolver.formats.scenarios import Query
from mazesolver.maze.batch import Answer
from mazesolver.search.result import number_text
from mazesolver.view.terminal import flowed
from mazesolver.view.text import BAD, FAINT, GOOD, NOTICE, PLAIN, Line, inert

TOLERANCE = 0.01  # some files round their lengths to two places


class Checked(NamedTuple):
    query: Query
    answer: Answer

    @property
    def disagrees(self) -> bool:
        if self.answer.cost is None:
            return self.answer.status == "no-path"
        return abs(self.answer.cost - self.query.length) > TOLERANCE


def as_json(checked: Sequence[Checked], seconds: float) -> dict[str, Any]:
    wrong = [item for item in checked if item.disagrees]
    times = sorted(item.answer.seconds for item in checked)
    return {
        "queries": len(checked),
        "mismatches": len(wrong),
        "gave_up": sum(item.answer.status == "gave-up" for item in checked),
        "seconds": round(seconds, 6),
        "median_query_seconds": round(times[len(times) // 2], 7),
        "slowest_query_seconds": round(times[-1], 7),
        "expanded": sum(item.answer.expanded for item in checked),
        "algorithm": checked[0].answer.algorithm,
        "heuristic": checked[0].answer.heuristic,
        "disagreements": [
            {
                "line": query.line,
                "start": query.start,
                "goal": query.goal,
                "expected": query.length,
                "cost": answer.cost,
            }
            for query, answer in wrong
        ],
    }


def as_lines(name: str, checked: Sequence[Checked], seconds: float) -> Iterator[Line]:
    figures = as_json(checked, seconds)
    for row in figures["disagreements"]:
        found = "no path" if row["cost"] is None else number_text(row["cost"])
        ends = "{},{} to {},{}".format(*row["start"], *row["goal"])
        said = f": {ends}: the file says {number_text(row['expected'])}, found {found}"
        yield [(f"line {row['line']}", BAD), (said, PLAIN)]
    verdict: Line = [
        (f"{figures['mismatches']:,} disagree", BAD if figures["mismatches"] else GOOD)
    ]
    if figures["gave_up"]:
        verdict.append((f", {figures['gave_up']:,} gave up", NOTICE))
    timing = (
        f"{figures['algorithm']} with {figures['heuristic']}: {seconds:.3f} s in all; a query"
        f" {figures['median_query_seconds'] * 1000:.3f} ms at the median,"
        f" {figures['slowest_query_seconds'] * 1000:.3f} ms at most"
    )
    total: Line = [(f"{inert(name)}: {figures['queries']:,} queries, ", PLAIN), *verdict]
    yield from flowed([total, [(timing, FAINT)]])
