"""A step of a search in words, the open and closed lists, and the textbook's table of steps."""

from collections.abc import Iterator, Sequence

from mazesolver.search.result import number_text
from mazesolver.search.steps import Entry, Step, Steps
from mazesolver.view.tables import table
from mazesolver.view.text import (
    ACCENT,
    FAINT,
    GOOD,
    NOTICE,
    PLAIN,
    STRONG,
    Line,
    Span,
    box,
    fit,
    inert,
    shorten,
    text_width,
)

_TIES = {"newest": "the newest", "oldest": "the oldest", "nearest": "the lowest h"}
_NAMED = 4  # neighbours in one clause
_SHORT_SEARCH = 200  # steps; up to here the table lists up to `_WHOLE_LIST` entries
_WHOLE_LIST = 60


def _number(value: float) -> str:
    return number_text(value, 2)


def _label(steps: Steps, node: int) -> str:
    return inert(steps.plan.label(node))


def sentence(steps: Steps, number: int) -> Line:
    """Which node step `number` took and why, and what became of its neighbours."""
    if number == 0:
        return [("The search begins with only the start on the open list.", PLAIN)]
    step = steps.step(number)
    line: Line = [("Took ", PLAIN), (_label(steps, step.taken.node), STRONG)]
    line.append((f", {_reason(steps, step)}", PLAIN))
    if step.is_goal:
        return [*line, ("; ", PLAIN), ("it is the goal", GOOD), (", so the search ends.", PLAIN)]

    def lowered(changes: list[tuple[Entry, float]]) -> list[str]:
        return [
            f"{_label(steps, entry.node)} (g {_number(old)} to {_number(entry.g)})"
            for entry, old in changes
        ]

    for verb, style, names in (
        ("added", GOOD, [_label(steps, entry.node) for entry in step.added]),
        ("improved", NOTICE, lowered(step.improved)),
        ("reopened", NOTICE, lowered(step.reopened)),
        ("skipped", FAINT, [_label(steps, node) for node in step.skipped]),
    ):
        if names:
            more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            line += [("; ", PLAIN), (verb, style), (f" {', '.join(names[:_NAMED])}{more}", PLAIN)]
    if step.skipped:
        strategy = steps.plan.strategy()
        why = "no cheaper this way" if strategy.reopens else "already reached"
        line.append((f" ({why})" if steps.plan.heuristic_name != "exact" else " (no use)", PLAIN))
    elif not (step.added or step.improved or step.reopened):
        line.append(("; it leads nowhere", PLAIN))
    return [*line, (".", PLAIN)]


def _reason(steps: Steps, step: Step) -> str:
    plan, taken = steps.plan, step.taken
    g, h, f = _number(taken.g), _number(taken.h), _number(taken.f)
    if plan.algorithm in ("bfs", "dfs"):
        return f"the {'oldest' if plan.algorithm == 'bfs' else 'newest'} on the open list"
    if plan.algorithm == "bidirectional":
        return f"the lowest g = {g} on the side of the {'goal' if taken.backward else 'start'}"
    if plan.algorithm == "greedy":
        reason = f"the lowest h = {h}"
    elif plan.algorithm == "dijkstra":
        reason = f"the lowest g = {g}"
    else:
        weighted = h if plan.options.weight == 1 else f"{plan.options.weight:g} × {h}"
        reason = f"the lowest f = {g} + {weighted} = {f}"
    rivals = steps.open_list(step.number - 1, 2)[1:]
    if rivals and rivals[0].f == taken.f:
        reason += f" (a tie, won by {_TIES[plan.options.ties]})"
    return reason


def lists(steps: Steps, step: int, width: int, height: int) -> list[Line]:
    """The best of the open list above the newest of the closed list."""
    closed_rows = min(height // 3, steps.closed_count(step)) if height >= 9 else 0
    open_rows = max(height - 1 - (closed_rows + 2 if height >= 9 else 0), 0)
    opened, closed = steps.open_list(step, open_rows), steps.closed_list(step, closed_rows)
    figures = [_number(value) for entry in opened + closed for value in entry[1:4]]
    column = max(4, max(map(len, figures), default=0) + 1)
    room = max(width - 3 * column - 2, 1)

    def row(mark: str, name: str, values: Sequence[str], style: str) -> Line:
        cells = "".join(value.rjust(column) for value in values)
        return [(mark, ACCENT), *fit([(shorten(name, room), style)], room), (cells, style)]

    def rows(entries: list[Entry], first_mark: str, style: str) -> list[Line]:
        return [
            row("  " if at else first_mark, _side(e) + _label(steps, e.node), _ghf(e), style)
            for at, e in enumerate(entries)
        ]

    takes_first = steps.plan.algorithm != "bidirectional"
    lines = [row("  ", f"Open {steps.trace.open_after(step):,}", "ghf", f"bold {GOOD}")]
    lines += rows(opened, "▶ " if takes_first else "  ", PLAIN)
    if height >= 9:
        lines += [[], row("  ", f"Closed {steps.closed_count(step):,}", "ghf", f"bold {ACCENT}")]
        lines += rows(closed, "  ", FAINT)
    return box(lines, width, height)


def lists_width(steps: Steps) -> int:
    """A width for `lists` that stays the same throughout a search."""
    plan = steps.plan
    name = max(text_width(_label(steps, node)) for node in (plan.start, plan.goals[0]))
    return min(max(name, 12), 44) + (24 if not plan.equal_costs else 18)


def _ghf(entry: Entry) -> list[str]:
    return [_number(entry.g), _number(entry.h), _number(entry.f)]


def _side(entry: Entry) -> str:
    return "←" if entry.backward else ""


def step_table(steps: Steps, width: int | None) -> Iterator[Line]:
    """Every step, with the lists as they stand after it. Long lists show only their heads."""
    count = steps.trace.steps()
    limit = _WHOLE_LIST if count <= _SHORT_SEARCH else 3

    def listed(items: list[str], total: int) -> str:
        return " ".join(items) + (f" +{total - len(items):,} more" if total > len(items) else "")

    def rows() -> Iterator[list[Span]]:
        for number in range(count + 1):
            taken = steps.taken(number) if number else None
            opened = [
                f"{_label(steps, entry.node)}={_number(entry.f)}"
                for entry in steps.open_list(number, limit)
            ]
            closed = [_label(steps, entry.node) for entry in steps.closed_list(number, limit)]
            yield [
                (str(number), FAINT),
                (_label(steps, taken.node) if taken else "", STRONG),
                *((value, PLAIN) for value in (_ghf(taken) if taken else ("", "", ""))),
                (listed(opened, steps.trace.open_after(number)), GOOD),
                (listed(closed, steps.closed_count(number)), ACCENT),
            ]

    header = ["Step", "Taken", "g", "h", "f", "Open (=f, best first)", "Closed (newest first)"]
    return table(header, "><>>>~~", rows(), width)
