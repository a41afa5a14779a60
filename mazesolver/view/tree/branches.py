"""The search tree: which nodes it has at a step, and in what state."""

from collections.abc import Sequence
from typing import NamedTuple

from mazesolver.search.steps import Entry, Steps
from mazesolver.search.trace import NO_ENTRY, OVER_BOUND
from mazesolver.view.looks import NodeState

WHOLE = 400  # entries; of a larger tree, only the way to the node in hand is drawn
ANCESTORS = 12
SIBLINGS = 30


class Branch(NamedTuple):
    entry: Entry
    parent: int  # an entry, or NO_ENTRY
    state: NodeState
    order: int  # the step that took it, or 0


def round_entries(steps: Steps, step: int) -> range:
    """The entries of the tree that `step` belongs to, as far as they are known."""
    trace = steps.trace
    first, last = step, int(trace.steps())
    while first < last:  # the last step of the round
        middle = (first + last + 1) // 2
        same = trace.round_of(middle) == trace.round_of(step)
        first, last = (middle, last) if same else (first, middle - 1)
    return range(trace.first_entry_of_round(step), trace.entries_at(last))


def drawn_entries(steps: Steps, step: int) -> Sequence[int]:
    """The whole tree of `step`, or of a large one the part near the node in hand."""
    entries = round_entries(steps, step)
    return entries if len(entries) <= WHOLE else _near_current(steps, step)


def _near_current(steps: Steps, step: int) -> list[int]:
    """The last ancestors of the node in hand, each with its children."""
    trace, entries = steps.trace, list[int]()
    entry = int(trace.taken[step - 1]) if step else 0
    for _ in range(ANCESTORS):
        at = int(trace.left_at[entry])
        if at <= step:
            entries += range(trace.entries_at(at - 1), trace.entries_at(at))[:SIBLINGS]
        entries.append(entry)
        if (entry := trace.parent(entry)) == NO_ENTRY:
            break
    return sorted(set(entries))


def branches(steps: Steps, entries: Sequence[int], step: int, *, solved: bool) -> list[Branch]:
    """Those of `entries` that exist at `step`. If `solved`, the path is marked."""
    trace = steps.trace
    path = _path_entries(steps, step) if solved else set()
    current = int(trace.taken[step - 1]) if step and not solved else NO_ENTRY
    found = []
    for entry in entries:
        if entry >= trace.entries_at(step):
            continue
        left_at = int(trace.left_at[entry])
        order = left_at if 0 < left_at <= step and trace.taken[left_at - 1] == entry else 0
        state: NodeState
        if entry in path:
            state = "path"
        elif entry == current:
            state = "current"
        elif left_at == OVER_BOUND:
            state = "over the bound"
        elif order:
            state = "closed"
        else:
            state = "open" if left_at > step else "replaced"
        parent = trace.parent(entry)
        found.append(Branch(entry=steps.entry(entry), parent=parent, state=state, order=order))
    return found


def _path_entries(steps: Steps, step: int) -> set[int]:
    """From the goal that was found at `step`, up to the start."""
    trace, rules, path = steps.trace, steps.plan.rules, set[int]()
    if rules.algorithm.loop == "both ways":
        return path
    entry = int(trace.taken[step - 1]) if step else NO_ENTRY
    if rules.tests_generated:
        made = range(trace.entries_at(step - 1) if step else 0, trace.entries_at(step))
        entry = next((one for one in made if trace.node(one) in steps.plan.course.goals), entry)
    while entry != NO_ENTRY:
        path.add(entry)
        entry = trace.parent(entry)
    return path
