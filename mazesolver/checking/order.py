"""Whether an order of expansion is one that the algorithm could produce, and if not, why."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from mazesolver.checking.answers import Verdict
from mazesolver.errors import InputError, option
from mazesolver.numerals import figure
from mazesolver.search.algorithms import ASTAR, BFS, DFS, DIJKSTRA, GREEDY
from mazesolver.search.job import Job
from mazesolver.search.options import DEFAULT_TIES
from mazesolver.search.steps import Entry

MOST_TRIES = 2000  # at telling apart the copies of a node that tie in a tree search


class Attempt(NamedTuple):
    job: Job[Any]
    agreed: int  # how many steps of the answer it followed
    right: bool


def has_fixed_ties(job: Job[Any]) -> bool:
    return job.plan.options.ties != DEFAULT_TIES or job.plan.options.order is not None


def refuse_both_ways(job: Job[Any]) -> None:
    if job.plan.algorithm.loop == "both ways":
        raise InputError("the order of a bidirectional search cannot be checked; choose another")


def allowed_next(job: Job[Any], step: int) -> list[Entry]:
    """The open entries that may be taken once `step` steps are done."""
    return job.steps.open_list(step, 1) if has_fixed_ties(job) else job.steps.candidates(step)


def why_not(job: Job[Any], step: int, node: int) -> str:
    """Why `node` cannot be taken once `step` steps are done."""
    steps, plan = job.steps, job.plan
    name, allowed = plan.label(node), allowed_next(job, step)
    if not allowed:
        return f"the search begins {'again ' * bool(step)}with {plan.label(plan.start)}, not {name}"
    best = allowed[0]
    rivals = " or ".join(dict.fromkeys(plan.label(entry.node) for entry in allowed[:3]))
    instead = f"{plan.algorithm.label} takes {rivals}, {steps.reason(best, step)}"
    waiting = [one for one in steps.open_list(step, steps.trace.open_at(step)) if one.node == node]
    if not waiting:
        known = steps.about(node, step)
        if step == 0:
            return f"the search begins with {rivals}, not {name}"
        if known is None:
            return f"{name} is not on the open list yet; {instead}"
        return (
            f"{name} was taken already, at step {steps.trace.left_at[known[0].number]}; {instead}"
        )
    entry = waiting[0]
    if steps.are_tied(entry, best):
        return f"{name} ties with {rivals}, and the rule for ties ({plan.ties}) puts {rivals} first"
    by_depth = plan.algorithm.depth_weight or plan.algorithm.loop == "deepening"
    key = "depth" if by_depth else plan.algorithm.figures[-1]
    why = f"{name} was taken at {key} = {figure(getattr(entry, key))}, but {instead}"
    if node in plan.goals and plan.options.goal_test == "taken":
        why += "; a goal is taken in its turn, not when it is first seen"
    return why


class OrderChecker:
    def __init__(self, job: Job[Any]) -> None:
        """`job` is traced. Only copies of it are run."""
        refuse_both_ways(job)
        self._job = job

    def check(self, text: str) -> Verdict:
        plan = self._job.plan
        nodes = plan.read_nodes(text)
        if nodes[-1] < 0:
            return Verdict(False, len(nodes), plan.why_no_move(*nodes[-2:]))
        attempt = _follow(self._job, nodes)
        if attempt.right:
            return Verdict(True, None, f"a legal order for {plan.method()}")
        why = self._explain(attempt, nodes)
        for name, other in self._others if attempt.agreed < len(nodes) else ():
            if _follow(other, other.plan.read_nodes(text)).right:
                why += f"; this order is right for {name}"
                break
        return Verdict(False, attempt.agreed + 1, why)

    def _explain(self, attempt: Attempt, nodes: list[int]) -> str:
        job, step, _ = attempt
        plan, result = job.plan, job.result
        if result is not None and result.expanded == step:
            how = (
                "at the goal"
                if result
                else "with nothing left"
                if not job.stopped_by
                else "at its limit"
            )
            return f"the search ends {how} after step {step}, but the answer goes on"
        if step < len(nodes):
            return why_not(job, step, nodes[step])
        allowed = allowed_next(job, step)
        following = plan.label(allowed[0].node if allowed else plan.start)
        why = f"the answer stops early: {following} is taken next"
        if seen := [goal for goal in plan.goals[:100] if job.steps.about(goal, step)]:
            why += f"; the search goes on until {plan.label(seen[0])} is taken, not just first seen"
        return why

    @cached_property
    def _others(self) -> list[tuple[str, Job[Any]]]:
        """The searches that a student may have done instead."""
        job, plan, others = self._job, self._job.plan, []
        loose = {"ties": DEFAULT_TIES, "order": None, "algorithm": plan.algorithm.name}
        if has_fixed_ties(job):
            others.append(("another way of breaking ties", job.again(**loose)))
        for algorithm in (ASTAR, DIJKSTRA, GREEDY, BFS, DFS):
            if algorithm != plan.algorithm:
                other = job.again(**loose | {"algorithm": algorithm.name, "repeats": None})
                if not algorithm.informed or other.plan.estimator.name != "zero":
                    others.append((algorithm.label, other))
        changes = [
            ("goal_test", "generated"),
            ("repeats", "update"),
            ("repeats", "skip"),
            ("repeats", "tree"),
        ]
        for name, value in () if plan.algorithm.jumps else changes:
            others.append((option(name, value), job.again(**loose | {name: value})))
        return others


def _follow(model: Job[Any], nodes: Sequence[int]) -> Attempt:
    """The attempt that gets farthest."""
    best = None
    for _, attempt in zip(range(MOST_TRIES), _attempts(model, nodes), strict=False):
        if attempt.right:
            return attempt
        best = attempt if best is None or attempt.agreed > best.agreed else best
    assert best is not None
    return best


def _attempts(model: Job[Any], nodes: Sequence[int]) -> Iterator[Attempt]:
    """Run the search, breaking each tie as the answer does. Where a tree holds the named node
    more than once, try each copy in turn."""
    pending: list[list[int]] = [[]]
    while pending:
        job, chosen, step = model.afresh(), pending.pop(), 0
        job.advance(0)
        while step < len(nodes) and job.result is None:
            allowed = allowed_next(job, step)
            fitting = [entry.number for entry in allowed if entry.node == nodes[step]]
            if not allowed and nodes[step] == job.plan.start:  # a new round of deepening
                job.advance(1)
                chosen += [0] * (step == len(chosen))
            elif not fitting:
                break
            else:
                if step == len(chosen):
                    pending += [[*chosen, other] for other in fitting[1:]]
                    chosen.append(fitting[0])
                job.take(chosen[step])
            step += 1
        # Where the goal is tested early, some add it to the end and some do not.
        route = job.result.route if job.result is not None else None
        early = route is not None and job.plan.options.goal_test == "generated"
        ends = [[], [route.node(len(route) - 1)]] if route and early else [[]]
        yield Attempt(job, step, job.result is not None and list(nodes[step : step + 2]) in ends)
