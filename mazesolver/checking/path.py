"""Whether a path is legal and shortest, and if not, where it goes wrong."""

import re
from bisect import bisect_left
from functools import cache
from itertools import pairwise
from math import inf
from typing import Any

from mazesolver.checking.answers import Verdict
from mazesolver.errors import InputError
from mazesolver.numerals import number_text
from mazesolver.search.arrays import packed
from mazesolver.search.job import Job
from mazesolver.search.rounding import exceeds


class PathChecker:
    """Steps count moves: the first move is step 1."""

    def __init__(self, job: Job[Any]) -> None:
        self._plan, (self._problem, _, self._goal) = job.plan, job.question
        self._options = job.plan.options.movement_only()
        self._remaining = cache(self._cheapest_from)
        self._best = self._remaining(job.plan.start)

    def check(self, text: str) -> Verdict:
        plan, best, label = self._plan, self._best, self._plan.label
        if re.fullmatch(r"(?i)no[ -]path|none", text) and not plan.has_node_named(text):
            said = (
                "there is no path" if best == inf else f"there is one, of cost {number_text(best)}"
            )
            return Verdict(best == inf, None if best == inf else 1, said)
        nodes = plan.read_nodes(text)
        if nodes[0] != plan.start:
            return Verdict(
                False, 1, f"impossible: it begins at {label(nodes[0])}, not at {label(plan.start)}"
            )
        for step, (node, following) in enumerate(pairwise(nodes), 1):
            if following < 0 or plan.plain_space().move_cost(node, following) == inf:
                return Verdict(False, step, f"impossible: {plan.why_no_move(node, following)}")
        if nodes[-1] not in plan.goals:
            return Verdict(
                False, len(nodes), f"it stops at {label(nodes[-1])}, which is not a goal"
            )

        def spent(step: int) -> float:
            return float(plan.route(packed(nodes[: step + 1])).cost)

        def is_lost(step: int) -> bool:
            return exceeds(spent(step) + self._remaining(nodes[step]), best)

        cost = spent(len(nodes) - 1)
        if not exceeds(cost, best):
            return Verdict(True, None, f"legal and shortest, at cost {number_text(cost)}")
        step = min(bisect_left(range(len(nodes)), True, key=is_lost), len(nodes) - 1)
        return Verdict(
            False,
            step,
            f"legal but too long: it costs {number_text(cost)} and the shortest"
            f" {number_text(best)}; it leaves the shortest paths from {label(nodes[step - 1])}"
            f" to {label(nodes[step])}",
        )

    def _cheapest_from(self, node: int) -> float:
        result = Job(self._problem, self._plan.state(node), self._goal, self._options).finish()
        if result.status == "gave-up":
            raise InputError("the shortest path is too hard to find, so no path can be checked")
        return inf if result.cost is None else result.cost
