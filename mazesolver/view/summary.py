"""A result in one line, and the words for algorithms."""

import math
from collections.abc import Sequence

from mazesolver.search.options import UNINFORMED
from mazesolver.search.plan import Plan
from mazesolver.search.result import Result, number_text
from mazesolver.view.terminal import printing_width
from mazesolver.view.text import BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, Line, inert, line_width

_NAMES = {
    "astar": "A*",
    "dijkstra": "Dijkstra",
    "bfs": "BFS",
    "dfs": "DFS",
    "greedy": "greedy",
    "bidirectional": "bidirectional",
    "jps": "JPS",
    "idastar": "IDA*",
}


def method(plan: Plan) -> str:
    """Such as `A* with manhattan`."""
    name, weight = _NAMES[plan.algorithm], plan.options.weight
    if plan.algorithm in UNINFORMED:
        return name
    weighted = f"{weight:g} x " if weight != 1 and plan.algorithm != "greedy" else ""
    return f"{name} with {weighted}{plan.heuristic_name}"


def outcome(result: Result, unit: str = "step") -> Line:
    if result.status == "no-path":
        return [("no path", f"bold {BAD}")]
    if result.cost is None or result.steps is None:
        return [("gave up", f"bold {NOTICE}")]
    length = f"{result.steps} {unit}{'' if result.steps == 1 else 's'}"
    if unit != "move":
        length = f"cost {number_text(result.cost)} in {length}"
    claim = ("optimal", GOOD) if result.optimal else ("not guaranteed optimal", NOTICE)
    return [(length, STRONG), (", ", PLAIN), claim]


def reading_lines(reading: Sequence[str]) -> list[Line]:
    return [[("Read as: " + inert("; ".join(reading)) + ".", FAINT)]] if reading else []


def summary(
    name: str, plan: Plan, result: Result, unit: str = "step", reading: Sequence[str] = ()
) -> list[Line]:
    """The one line, after any notes. `reading` says how the input was understood."""
    lines: list[Line] = [[("Note: ", NOTICE), (inert(note) + ".", PLAIN)] for note in result.notes]
    lines += reading_lines(reading)
    if result.status == "gave-up":
        limited = result.expanded == plan.options.max_expansions
        way_out = "Raise --max-expansions, or try" if limited else "It grew too large. Try"
        heavier = max(2, 2 * plan.options.weight)
        lines.append(
            [(f"{way_out} A* with --weight {heavier:g} for a quick, longer answer.", PLAIN)]
        )
    line: Line = [(f"{inert(name)}: ", PLAIN), *outcome(result, unit)]
    work = f"{result.expanded:,} expanded"
    both = f"{method(plan)}, {work}"
    fits = line_width(line) + len(both) + 3 <= (printing_width() or math.inf)
    return [*lines, [*line, (f" ({both if fits else work})", FAINT)]]
