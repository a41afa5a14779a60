"""Whether a path is legal and shortest, and if not, where it goes wrong."""

import re
from bisect import bisect_left
from functools import cache
from itertools import pairwise
from math import inf

from mazesolver.checking.answers import Verdict, right, wrong
from mazesolver.errors import InputError
from mazesolver.numerals import number_text
from mazesolver.search.arrays import packed
from mazesolver.search.job import Job, begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Question
from mazesolver.search.rounding import exceeds
from mazesolver.search.space import NO_NODE


class PathChecker:
    """Steps count moves: the first move is step 1."""

    def __init__(self, job: Job) -> None:
        self._question, self._course, self._names = job.question, job.plan.course, job.plan.names
        self._remaining = cache(self._cheapest_from)
        self._best = self._remaining(self._course.start)

    def check(self, text: str) -> Verdict:
        if re.fullmatch(r"(?i)no[ -]path|none", text) and not self._names.is_name(text):
            if self._best == inf:
                return right("there is no path")
            return wrong(1, f"there is one, of cost {number_text(self._best)}")
        nodes = self._names.read(text, self._course.start)
        return self._illegal(nodes) or self._judge_length(nodes)

    def _illegal(self, nodes: list[int]) -> Verdict | None:
        course, label = self._course, self._names.label
        if nodes[0] != course.start:
            where = f"it begins at {label(nodes[0])}, not at {label(course.start)}"
            return wrong(1, f"impossible: {where}")
        for step, (node, following) in enumerate(pairwise(nodes), 1):
            if following == NO_NODE or course.plain_space().move_cost(node, following) == inf:
                return wrong(step, f"impossible: {self._names.why_no_move(node, following)}")
        if nodes[-1] not in course.goals:
            return wrong(len(nodes), f"it stops at {label(nodes[-1])}, which is not a goal")
        return None

    def _judge_length(self, nodes: list[int]) -> Verdict:
        best, label = self._best, self._names.label

        def spent(step: int) -> float:
            return float(self._course.route(packed(nodes[: step + 1])).cost)

        def is_lost(step: int) -> bool:
            return exceeds(spent(step) + self._remaining(nodes[step]), best)

        cost = spent(len(nodes) - 1)
        if not exceeds(cost, best):
            return right(f"legal and shortest, at cost {number_text(cost)}")
        step = min(bisect_left(range(len(nodes)), x=True, key=is_lost), len(nodes) - 1)
        return wrong(
            step,
            f"legal but too long: it costs {number_text(cost)} and the shortest"
            f" {number_text(best)}; it leaves the shortest paths from {label(nodes[step - 1])}"
            f" to {label(nodes[step])}",
        )

    def _cheapest_from(self, node: int) -> float:
        question = Question(self._question.problem, self._names.state(node), self._question.goal)
        outcome = begin(question, Options()).finish()
        if outcome.status == "gave-up":
            raise InputError("the shortest path is too hard to find, so no path can be checked")
        return inf if outcome.cost is None else outcome.cost
