"""From a plan to the loop that carries it out."""

from mazesolver.search.alphabet import BY_NUMBER, AlphabetByIdentity
from mazesolver.search.best_first import BestFirst
from mazesolver.search.bidirectional import Bidirectional
from mazesolver.search.deepening import Deepening
from mazesolver.search.flood import bucket_scale
from mazesolver.search.goals import Goals, GoalsByIdentity
from mazesolver.search.plan import Plan
from mazesolver.search.rounding import is_decimal
from mazesolver.search.rules import TREE_RULES
from mazesolver.search.search import Search
from mazesolver.search.search_tree import ByIdentity, SearchTree
from mazesolver.search.space import INFINITY
from mazesolver.search.strategy import NO_DEPTH_LIMIT, REPEAT_RULES, TIE_RULES, Strategy
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Loan

UNSTEADY_SPREAD = 256  # how much wider priorities range when f can fall along a path


def limits_depth(plan: Plan) -> bool:
    """Whether some path without a loop could be longer than the limit."""
    return plan.rules.depth_limit < (plan.course.space.size or NO_DEPTH_LIMIT)


def unfolds(plan: Plan) -> bool:
    """Whether a best-first search needs the search tree, not the graph."""
    return limits_depth(plan) or plan.rules.repeats in TREE_RULES


def is_hopeless(plan: Plan) -> bool:
    """Whether it is known, without a search, that there is no path."""
    course, estimator = plan.course, plan.estimator
    if course.hopeless:
        return True
    return estimator.admissible and estimator.heuristic.estimate(course.start) == INFINITY


def strategy_of(plan: Plan, tree: SearchTree | None = None) -> Strategy:
    """The few numbers that turn a loop into the chosen algorithm."""
    rules = plan.rules
    alphabet = plan.names.alphabet() if rules.ties == "name" else BY_NUMBER
    return Strategy(
        g_weight=rules.algorithm.g_weight,
        h_weight=rules.weight,
        depth_weight=rules.algorithm.depth_weight,
        ties=TIE_RULES.index(rules.ties),
        repeats=REPEAT_RULES.index(rules.repeats),
        tests_generated=rules.tests_generated,
        decimal=plan.estimator.decimal or plan.course.space.decimal or is_decimal(rules.weight),
        alphabet=alphabet if tree is None else AlphabetByIdentity(alphabet, tree),
    )


def begin_search(plan: Plan, loan: Loan, trace: Trace | None) -> Search:
    """A search with only its start open; or with nothing open, if it is hopeless."""
    course, heuristic, loop = plan.course, plan.estimator.heuristic, plan.rules.algorithm.loop
    strategy, starts = strategy_of(plan), [course.start]
    if is_hopeless(plan):
        starts = []
    elif loop == "deepening":
        return _deepening(plan, strategy, trace)
    elif loop == "both ways":
        return _both_ways(plan, strategy, loan, trace)
    elif unfolds(plan):
        return _over_the_tree(plan, strategy, loan, trace)
    search = BestFirst(course.space, heuristic, course.goal_test(), strategy, loan.take(), trace)
    search.begin(starts, _scale(plan))
    return search


def _deepening(plan: Plan, strategy: Strategy, trace: Trace | None) -> Search:
    parts = plan.course.deepening_parts(plan.rules, plan.estimator)
    return Deepening(
        space=parts.space,
        heuristic=parts.heuristic,
        goals=parts.goals,
        start=parts.start,
        strategy=strategy,
        depth_limit=plan.rules.depth_limit,
        trace=trace,
    )


def _both_ways(plan: Plan, strategy: Strategy, loan: Loan, trace: Trace | None) -> Search:
    course, heuristic = plan.course, plan.estimator.heuristic
    forward, backward = (
        BestFirst(space, heuristic, Goals(), strategy, loan.take(), trace)
        for space in (course.space, course.backward_space())
    )
    search = Bidirectional(forward, backward)
    search.begin(course.start, course.goals, _scale(plan))
    return search


def _over_the_tree(plan: Plan, strategy: Strategy, loan: Loan, trace: Trace | None) -> Search:
    course = plan.course
    tree = SearchTree(course.space, course.start, strategy, plan.rules.depth_limit, trace)
    heuristic = ByIdentity(plan.estimator.heuristic, tree)
    goals = GoalsByIdentity(course.goal_test(), tree)
    search = BestFirst(tree, heuristic, goals, strategy_of(plan, tree), loan.take(), trace)
    search.begin([0], _scale(plan))
    return search


def _scale(plan: Plan) -> float:
    weight = plan.rules.weight
    steady = weight <= 1 and plan.rules.algorithm.g_weight > 0
    spread = 1 if steady else UNSTEADY_SPREAD * max(weight, 1)
    return bucket_scale(plan.course.space, plan.estimator.whole and weight.is_integer(), spread)
