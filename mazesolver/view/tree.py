"""The search tree: which nodes it has at a step, and where each goes on the page."""

from collections.abc import Callable
from typing import NamedTuple

from mazesolver.search.steps import Entry, Steps
from mazesolver.search.trace import NO_ENTRY, OVER_BOUND

WHOLE = 400  # entries; of a larger tree, only the way to the node in hand is drawn
ANCESTORS = 12
SIBLINGS = 30
GAP = 2


class Branch(NamedTuple):
    entry: Entry
    parent: int  # an entry, or NO_ENTRY
    state: str  # open, closed, current, path, replaced or over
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


def drawn_entries(steps: Steps, step: int) -> list[int] | range:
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


def branches(steps: Steps, entries: list[int] | range, step: int, solved: bool) -> list[Branch]:
    """Those of `entries` that exist at `step`. If `solved`, the path is marked."""
    trace, path = steps.trace, set[int]()
    last = int(trace.taken[step - 1]) if step else NO_ENTRY
    if solved and steps.plan.rules.algorithm.loop != "both ways":
        entry = last
        if steps.plan.rules.tests_generated:
            made = range(trace.entries_at(step - 1) if step else 0, trace.entries_at(step))
            entry = next((one for one in made if trace.node(one) in steps.plan.course.goals), last)
        while entry != NO_ENTRY:
            path.add(entry)
            entry = trace.parent(entry)
    found = []
    for entry in entries:
        if entry < trace.entries_at(step):
            left_at = int(trace.left_at[entry])
            order = left_at if 0 < left_at <= step and trace.taken[left_at - 1] == entry else 0
            if entry in path or (entry == last and not solved):
                state = "path" if solved else "current"
            elif left_at == OVER_BOUND:
                state = "over"
            else:
                state = "closed" if order else "open" if left_at > step else "replaced"
            found.append(Branch(steps.entry(entry), trace.parent(entry), state, order))
    return found


def tidy_layout(
    entries: list[int] | range, parent_of: Callable[[int], int], width: int
) -> dict[int, tuple[int, int]]:
    """Each entry's left edge and level. Subtrees are pushed together until they would touch."""
    children: dict[int, list[int]] = {entry: [] for entry in (NO_ENTRY, *entries)}
    for entry in entries:
        children.get(parent_of(entry), children[NO_ENTRY]).append(entry)
    shifts: dict[int, int] = {}
    outlines: dict[int, list[tuple[int, int]]] = {}  # leftmost and rightmost, level by level
    for entry in (*reversed(entries), NO_ENTRY):  # children come after their parents
        joined: list[tuple[int, int]] = []
        for child in children[entry]:
            outline = outlines.pop(child)
            pairs = list(zip(joined, outline, strict=False))
            shift = shifts[child] = max((a[1] - b[0] + width + GAP for a, b in pairs), default=0)
            below = joined[len(pairs) :] or [
                (a + shift, b + shift) for a, b in outline[len(pairs) :]
            ]
            joined = [(a[0], b[1] + shift) for a, b in pairs] + below
        middle = shifts[children[entry][-1]] // 2 if joined else 0
        for child in children[entry]:
            shifts[child] -= middle
        outlines[entry] = [(0, 0), *((a - middle, b - middle) for a, b in joined)]
    places = {NO_ENTRY: (-min(left for left, _ in outlines[NO_ENTRY]), -1)}
    for parent in (NO_ENTRY, *entries):
        x, level = places[parent]
        places |= {child: (x + shifts[child], level + 1) for child in children[parent]}
    del places[NO_ENTRY]
    return places
