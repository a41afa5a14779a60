"""Which open nodes a search may take next, and why it cannot take another."""

from mazesolver.errors import InputError
from mazesolver.numerals import figure
from mazesolver.search.job import Job
from mazesolver.search.options import DEFAULT_TIES
from mazesolver.search.steps import Entry


def has_fixed_ties(job: Job) -> bool:
    return job.plan.options.ties != DEFAULT_TIES or job.plan.options.order is not None


def refuse_both_ways(job: Job) -> None:
    if job.plan.rules.algorithm.loop == "both ways":
        raise InputError("the order of a bidirectional search cannot be checked; choose another")


def allowed_next(job: Job, step: int) -> list[Entry]:
    """The open entries that may be taken once `step` steps are done."""
    return job.steps.open_list(step, 1) if has_fixed_ties(job) else job.steps.candidates(step)


def why_not(job: Job, step: int, node: int) -> str:
    """Why `node` cannot be taken once `step` steps are done."""
    steps, rules, label = job.steps, job.plan.rules, job.plan.names.label
    name, allowed = label(node), allowed_next(job, step)
    if step == 0 or not allowed:
        begins = "begins again" if step else "begins"
        return f"the search {begins} with {label(job.plan.course.start)}, not {name}"

    best, algorithm = allowed[0], rules.algorithm
    rivals = " or ".join(dict.fromkeys(label(entry.node) for entry in allowed[:3]))
    instead = f"{algorithm.label} takes {rivals}, {steps.reason(best, step)}"
    open_list = steps.open_list(step, steps.trace.open_at(step))
    entry = next((one for one in open_list if one.node == node), None)
    if entry is None:
        known = steps.about(node, step)
        if known is None:
            return f"{name} is not on the open list yet; {instead}"
        taken_at = steps.trace.left_at[known.entry.number]
        return f"{name} was taken already, at step {taken_at}; {instead}"
    if steps.are_tied(entry, best):
        return (
            f"{name} ties with {rivals}, and the rule for ties ({rules.ties}) puts {rivals} first"
        )

    key = "depth" if algorithm.loop == "deepening" else algorithm.key
    why = f"{name} was taken at {key} = {figure(getattr(entry, key))}, but {instead}"
    if node in job.plan.course.goals and not rules.tests_generated:
        why += "; a goal is taken in its turn, not when it is first seen"
    return why
