"""The rules that a search follows: the user's options, with every default filled in."""

from dataclasses import dataclass

from mazesolver.errors import InputError, option
from mazesolver.search.algorithms import Algorithm, Algorithms, algorithm_named
from mazesolver.search.options import DEFAULT_TIES, Options
from mazesolver.search.strategy import NO_DEPTH_LIMIT

TREE_RULES = ("acyclic", "tree")  # under these, every way to a state is a node of its own


@dataclass(slots=True, kw_only=True)
class Rules:
    algorithm: Algorithm
    weight: float
    ties: str
    repeats: str
    tests_generated: bool  # for the goal, and not when taken
    depth_limit: int
    notes: tuple[str, ...] = ()  # on any rule that is not the usual one


def rules_for(options: Options, algorithms: Algorithms, default: str = "astar") -> Rules:
    options.check()
    named = options.algorithm
    algorithm = algorithms[default] if named is None else algorithm_named(named, algorithms)
    if not algorithm.follows_textbook_rules:
        _refuse_textbook_rules(algorithm, options)
    limit = options.depth_limit
    return Rules(
        algorithm=algorithm,
        weight=float(options.weight) if algorithm.weighted else 1.0,
        ties=algorithm.ties if options.ties == DEFAULT_TIES else options.ties,
        repeats=algorithm.repeats
        if options.repeats is None
        else _repeats(algorithm, options.repeats),
        tests_generated=options.goal_test == "generated",
        depth_limit=NO_DEPTH_LIMIT if limit is None else min(int(limit), NO_DEPTH_LIMIT),
    )


def _repeats(algorithm: Algorithm, asked: str) -> str:
    """For breadth first, a better way is a shallower one, and that always comes first."""
    is_breadth_first = algorithm.depth_weight > 0 and algorithm.loop == "best-first"
    return "skip" if is_breadth_first and asked not in TREE_RULES else asked


def _refuse_textbook_rules(algorithm: Algorithm, options: Options) -> None:
    if options.repeats not in (None, "reopen", "update"):
        rule = option("repeats", options.repeats)
    elif options.goal_test != "taken":
        rule = option("goal_test", options.goal_test)
    elif options.depth_limit is not None:
        rule = option("depth_limit", options.depth_limit)
    else:
        return
    raise InputError(f"{algorithm.name} does not work with {rule}; use astar or dijkstra")
