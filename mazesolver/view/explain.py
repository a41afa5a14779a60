"""A step of a search in words."""

from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.search.steps import Entry, Steps
from mazesolver.view.styles import FAINT, GOOD, NOTICE, STRONG, inert

_TIES = {
    "newest": "the newest",
    "oldest": "the oldest",
    "nearest": "the lowest h",
    "name": "the first name",
}
_WHY_SKIPPED = {
    "skip": "already reached",
    "update": "closed, or no better this way",
    "reopen": "no cheaper this way",
    "acyclic": "on its own path",
    "tree": "too deep",
}
_NAMED = 4  # neighbours in one clause


def label(steps: Steps, node: int) -> str:
    return inert(steps.plan.names.label(node))


def with_key(steps: Steps, entry: Entry) -> str:
    """Its name and what the algorithm goes by, such as `B=7`."""
    return f"{label(steps, entry.node)}={figure(getattr(entry, steps.plan.rules.algorithm.key))}"


def sentence(steps: Steps, step: int, *, ends: bool, names_ties: bool = True) -> Text:
    """Which node a step took and why, and what became of its neighbours."""
    if step == 0:
        return Text("The search begins with only the start on the open list.")
    rules = steps.plan.rules
    both_ways = rules.algorithm.loop == "both ways"
    line = _what_was_taken(steps, step)
    rivals = steps.open_list(step - 1, 2) if names_ties and not both_ways else []
    if len(rivals) == 2 and steps.are_tied(*rivals):
        line.append(f" (a tie, won by {_TIES[rules.ties]})")
    if ends and not (rules.tests_generated or both_ways):
        return line.append("; ").append("it is the goal", GOOD).append(", so the search ends.")
    line.append(_what_became_of_neighbours(steps, step)).append(".")
    if ends:
        why = " No better meeting is possible." if both_ways else " The goal is among them."
        line.append(why, GOOD)
    return line


def _what_was_taken(steps: Steps, step: int) -> Text:
    taken, bound, line = steps.taken(step), steps.bound(step), Text()
    if step > 1 and bound is not None and taken.depth == 0:
        line.append(f"Begin again, with the bound at {figure(bound)}. ", NOTICE)
    line.append("Took ").append(label(steps, taken.node), STRONG)
    return line.append(f", {steps.reason(taken, step)}")


def _what_became_of_neighbours(steps: Steps, step: int) -> Text:
    def changed(entry: Entry) -> str:
        before = figure(steps.replaced(entry).g)
        return f"{label(steps, entry.node)} (g {before} to {figure(entry.g)})"

    rules, children, line = steps.plan.rules, steps.children(step), Text()
    for verb, style, names in (
        ("added", GOOD, [label(steps, entry.node) for entry in children.added]),
        ("improved", NOTICE, [changed(entry) for entry in children.improved]),
        ("reopened", NOTICE, [changed(entry) for entry in children.reopened]),
        ("over the bound:", FAINT, [with_key(steps, entry) for entry in children.over_bound]),
        ("skipped", FAINT, [label(steps, node) for node in children.skipped]),
    ):
        if names:
            more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            line.append("; ").append(verb, style).append(f" {', '.join(names[:_NAMED])}{more}")
    if children.skipped:
        at_limit = steps.taken(step).depth >= rules.depth_limit
        line.append(f" ({'at the depth limit' if at_limit else _WHY_SKIPPED[rules.repeats]})")
    return line or Text("; it leads nowhere")
