"""How the answers to a scenario compare with its file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from mazesolver.maze.batch import Refusal, Reply
from mazesolver.maze.scenario import Query
from mazesolver.numerals import number_text
from mazesolver.view.styles import BAD, FAINT, GOOD, NOTICE, inert

TOLERANCE = 0.01  # some files round their lengths to two places


class Checked(NamedTuple):
    query: Query
    reply: Reply

    @property
    def disagrees(self) -> bool:
        if isinstance(self.reply, Refusal):
            return True
        if self.reply.cost is None:
            return self.reply.status == "no-path"
        return abs(self.reply.cost - self.query.length) > TOLERANCE

    def as_json(self) -> dict[str, object]:
        query, reply = self
        asked = {"line": query.line, "start": query.start, "goal": query.goal}
        if isinstance(reply, Refusal):
            return {**asked, "expected": query.length, "cost": None, "why": reply.cause}
        return {**asked, "expected": query.length, "cost": reply.cost}

    def as_line(self) -> Text:
        query, reply = self
        if isinstance(reply, Refusal):
            found = f"but {reply.cause}"
        else:
            found = "found no path" if reply.cost is None else f"found {number_text(reply.cost)}"
        ends = "{},{} to {},{}".format(*query.start, *query.goal)
        said = f": {ends}: the file says {number_text(query.length)}, {found}"
        return Text.assemble((f"line {query.line}", BAD), said)


class ScenarioReport:
    def __init__(self, checked: Sequence[Checked], seconds: float) -> None:
        self._queries, self._seconds = len(checked), seconds
        self.wrong = [item for item in checked if item.disagrees]
        self._outcomes = [item.reply for item in checked if not isinstance(item.reply, Refusal)]
        self.gave_up = sum(outcome.status == "gave-up" for outcome in self._outcomes)
        times = sorted(outcome.seconds for outcome in self._outcomes) or [0.0]
        self._median, self._slowest = times[len(times) // 2], times[-1]

    def as_json(self) -> dict[str, object]:
        outcomes = self._outcomes
        return {
            "queries": self._queries,
            "mismatches": len(self.wrong),
            "gave_up": self.gave_up,
            "seconds": round(self._seconds, 6),
            "median_query_seconds": round(self._median, 7),
            "slowest_query_seconds": round(self._slowest, 7),
            "expanded": sum(outcome.expanded for outcome in outcomes),
            "algorithm": outcomes[0].algorithm if outcomes else None,
            "heuristic": outcomes[0].heuristic if outcomes else None,
            "disagreements": [item.as_json() for item in self.wrong],
        }

    def as_lines(self, name: str) -> Iterator[Text]:
        yield from (item.as_line() for item in self.wrong)
        total = Text(f"{inert(name)}: {self._queries:,} queries, ")
        total.append(f"{len(self.wrong):,} disagree", BAD if self.wrong else GOOD)
        if self.gave_up:
            total.append(f", {self.gave_up:,} gave up", NOTICE)
        yield total
        if self._outcomes:
            first = self._outcomes[0]
            yield Text(
                f"{first.algorithm} with {inert(first.heuristic)}: {self._seconds:.3f} s in all;"
                f" a query {self._median * 1000:.3f} ms at the median,"
                f" {self._slowest * 1000:.3f} ms at most",
                FAINT,
            )
