"""Why a search stopped at a limit, and under which rule it would not have."""

from mazesolver.errors import option
from mazesolver.numerals import counted
from mazesolver.search.loops import limits_depth
from mazesolver.search.outcome import Limit
from mazesolver.search.plan import Plan
from mazesolver.search.rules import TREE_RULES


def rule_that_ends(plan: Plan) -> str | None:
    """If the rule for repeats can make the search hopeless: one under which it would finish."""
    algorithm = plan.rules.algorithm
    if plan.rules.repeats not in TREE_RULES or _cannot_remember(plan):
        return None
    if algorithm.loop != "deepening":
        return algorithm.repeats
    if plan.course.deepens_in_place and plan.options.repeats is None:
        return None  # keeping no nodes is what lets it go so far
    return "reopen"


def why_stopped(plan: Plan, limit: Limit) -> tuple[str, ...]:
    if limit == "depth":
        return (f"there is no path of {counted(plan.rules.depth_limit, 'move')} or fewer",)
    again = "the search goes over the same nodes again and again"
    if _cannot_remember(plan):
        return (f"with {option('depth_limit')} {again}; A* and IDDFS do not need to",)
    if rule := rule_that_ends(plan):
        repeats = option("repeats", plan.rules.repeats)
        return (f"under {repeats} {again}; under {option('repeats', rule)} it does not",)
    return ()


def _cannot_remember(plan: Plan) -> bool:
    """Deepening by cost under a depth limit must try every way: the cheap one may be too deep."""
    algorithm = plan.rules.algorithm
    return algorithm.loop == "deepening" and not algorithm.depth_weight and limits_depth(plan)
