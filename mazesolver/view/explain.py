"""A step of a search in words, the open and closed lists, and the textbook's table of steps."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from mazesolver.numerals import figure
from mazesolver.search.steps import Entry, Steps
from mazesolver.view.layout import Block, Runs, one_line, rendered
from mazesolver.view.styles import ACCENT, FAINT, GOOD, NOTICE, PLAIN, STRONG, inert
from mazesolver.view.tables import table

_TIES = {
    "newest": "the newest",
    "oldest": "the oldest",
    "nearest": "the lowest h",
    "name": "the first name",
}
_WHY_SKIPPED = {"skip": "already reached", "acyclic": "on its own path", "tree": "too deep"}
_NAMED = 4  # neighbours in one clause
_SHORT_SEARCH = 200  # steps; up to here the table lists up to `_WHOLE_LIST` entries
_WHOLE_LIST = 60
_ENDLESS_ROWS = 1000  # of a search that might never have ended, and was stopped


def label(steps: Steps, node: int) -> str:
    return inert(steps.plan.names.label(node))


def sentence(steps: Steps, step: int, ends: bool, names_ties: bool = True) -> Text:
    """Which node a step took and why, and what became of its neighbours."""
    if step == 0:
        return Text("The search begins with only the start on the open list.")
    plan, taken, children = steps.plan, steps.taken(step), steps.children(step)
    line = Text()
    if step > 1 and (bound := steps.bound(step)) is not None and taken.depth == 0:
        line.append(f"Begin again, with the bound at {figure(bound)}. ", NOTICE)
    line.append("Took ").append(label(steps, taken.node), STRONG)
    line.append(f", {steps.reason(taken, step)}")
    rivals = steps.open_list(step - 1, 2) if names_ties else []
    if len(rivals) == 2 and steps.are_tied(*rivals) and plan.rules.algorithm.loop != "both ways":
        line.append(f" (a tie, won by {_TIES[plan.rules.ties]})")
    tests_taken = not plan.rules.tests_generated and plan.rules.algorithm.loop != "both ways"
    if ends and tests_taken:
        return line.append("; ").append("it is the goal", GOOD).append(", so the search ends.")

    def changed(entry: Entry) -> str:
        before = figure(steps.replaced(entry).g)
        return f"{label(steps, entry.node)} (g {before} to {figure(entry.g)})"

    for verb, style, names in (
        ("added", GOOD, [label(steps, entry.node) for entry in children.added]),
        ("improved", NOTICE, [*map(changed, children.improved)]),
        ("reopened", NOTICE, [*map(changed, children.reopened)]),
        ("over the bound:", FAINT, [_with_key(steps, entry) for entry in children.over_bound]),
        ("skipped", FAINT, [label(steps, node) for node in children.skipped]),
    ):
        if names:
            more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            line.append("; ").append(verb, style).append(f" {', '.join(names[:_NAMED])}{more}")
    if children.skipped:
        why = _WHY_SKIPPED.get(plan.rules.repeats, "no cheaper this way")
        why = "closed, or no better this way" if plan.rules.repeats == "update" else why
        limited = plan.options.depth_limit is not None and taken.depth >= plan.rules.depth_limit
        line.append(f" ({'at the depth limit' if limited else why})")
    elif not any(children):
        line.append("; it leads nowhere")
    line.append(".")
    if ends:
        met = plan.rules.algorithm.loop == "both ways"
        line.append(" No better meeting is possible." if met else " The goal is among them.", GOOD)
    return line


def list_table(figures: int) -> Table:
    """For a list of entries: a column of names, then one for each figure."""
    grid = Table.grid(expand=True, padding=(0, 0, 0, 1))
    grid.add_column(ratio=1, no_wrap=True)
    for _ in range(figures):
        grid.add_column(justify="right", min_width=3, no_wrap=True)
    return grid


def lists(steps: Steps, step: int, width: int, height: int) -> Block:
    """The best of the open list above the newest of the closed list."""
    trace, names = steps.trace, steps.plan.rules.algorithm.figures
    has_closed = height >= 9
    closed = steps.closed_list(step, height // 3) if has_closed else []
    opened = steps.open_list(step, max(height - 1 - has_closed * (len(closed) + 2), 0))
    grid = list_table(len(names))

    def add(title: str, colour: str, entries: list[Entry], first_mark: str, style: str) -> None:
        grid.add_row(Text(f"  {title}"), *map(Text, names), style=f"bold {colour}")
        for at, entry in enumerate(entries):
            name = "←" * entry.backward + label(steps, entry.node)
            cells = [Text(figure(getattr(entry, one))) for one in names]
            grid.add_row(
                Text.assemble(("  " if at else first_mark, ACCENT), name), *cells, style=style
            )

    in_turn = steps.plan.rules.algorithm.loop == "both ways"
    add(f"Open {trace.open_at(step):,}", GOOD, opened, "  " if in_turn else "▶ ", PLAIN)
    if has_closed:
        grid.add_row()
        add(f"Closed {trace.closed_at(step):,}", ACCENT, closed, "  ", FAINT)
    return rendered(grid, width, height)


def lists_width(steps: Steps) -> int:
    """A width for `lists` that stays the same throughout a search."""
    plan = steps.plan
    name = max(cell_len(label(steps, node)) for node in (plan.course.start, *plan.course.goals[:1]))
    return (
        min(max(name, 12), 44)
        + 3
        + len(plan.rules.algorithm.figures) * (5 if plan.course.equal_costs else 6)
    )


def lists_across(steps: Steps, step: int, width: int) -> Block:
    """The same lists as two lines, for a window with no room beside the picture."""
    opened = [
        f"{label(steps, entry.node)} {steps.figures(entry)}"
        for entry in steps.open_list(step, width // 4)
    ]
    closed = [label(steps, entry.node) for entry in steps.closed_list(step, width // 3)]
    return [
        *one_line(Text.assemble(("Open    ", f"bold {GOOD}"), ",  ".join(opened)), width),
        *one_line(Text.assemble(("Closed  ", f"bold {ACCENT}"), (", ".join(closed), FAINT)), width),
    ]


def step_table(steps: Steps, stopped: bool) -> Iterator[Text]:
    """Every step, with the lists as they stand after it. Long lists show only their heads."""
    trace, names = steps.trace, steps.plan.rules.algorithm.figures
    count = _shown(steps, stopped)
    limit = _WHOLE_LIST if count <= _SHORT_SEARCH else 3
    deepens = steps.bound(0) is not None

    def listed(items: list[str], total: int) -> str:
        return " ".join(items) + (f" +{total - len(items):,} more" if total > len(items) else "")

    def rows() -> Iterator[Runs]:
        for step in range(count + 1):
            taken = steps.taken(step) if step else None
            opened = [_with_key(steps, entry) for entry in steps.open_list(step, limit)]
            closed = [label(steps, entry.node) for entry in steps.closed_list(step, limit)]
            yield [
                (str(step), FAINT),
                *[(figure(steps.bound(step) or 0), NOTICE)] * deepens,
                (label(steps, taken.node) if taken else "", STRONG),
                *((figure(getattr(taken, name)) if taken else "", PLAIN) for name in names),
                (listed(opened, trace.open_at(step)), GOOD),
                (listed(closed, trace.closed_at(step)), ACCENT),
            ]

    header = ["Step", *["Bound"] * deepens, "Taken", *names]
    header += [f"Open (={_key_name(steps)}, best first)", "Closed (newest first)"]
    yield from table(header, ">" * (1 + deepens) + "<" + ">" * len(names) + "~~", rows())
    if count < trace.steps():
        yield Text(f"... and {trace.steps() - count:,} more steps", FAINT)
    yield Text()


def order_line(steps: Steps, stopped: bool) -> Text:
    """The nodes in the order taken."""
    count = _shown(steps, stopped)
    names = [label(steps, steps.taken(step).node) for step in range(1, count + 1)]
    return Text.assemble(
        ("Order: ", STRONG), ", ".join(names), " ..." * (count < steps.trace.steps())
    )


def _shown(steps: Steps, stopped: bool) -> int:
    endless = stopped and steps.plan.options.max_expansions is None
    return min(int(steps.trace.steps()), _ENDLESS_ROWS if endless else 2**62)


def _key_name(steps: Steps) -> str:
    algorithm = steps.plan.rules.algorithm
    return "depth" if algorithm.depth_weight else algorithm.figures[-1]


def _with_key(steps: Steps, entry: Entry) -> str:
    return f"{label(steps, entry.node)}={figure(getattr(entry, _key_name(steps)))}"
