"""One question about a problem, in the terms that the search understands."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from mazesolver.errors import InputError, option, quoted
from mazesolver.search import audit
from mazesolver.search.algorithms import ASTAR, FOR_ANY_PROBLEM, Algorithm, algorithm_named
from mazesolver.search.alphabet import BY_NUMBER, Alphabet, AlphabetByIdentity
from mazesolver.search.estimates import UserHeuristic
from mazesolver.search.flood import SLICE
from mazesolver.search.formula import Formula
from mazesolver.search.goals import Goals, goals_of
from mazesolver.search.options import DEFAULT_TIES, Options
from mazesolver.search.result import DeadEnd, Nodes, Route
from mazesolver.search.rounding import is_decimal
from mazesolver.search.space import INFINITY, NO_NODE, Heuristic, Space
from mazesolver.search.strategy import NO_DEPTH_LIMIT, REPEAT_RULES, TIE_RULES, Strategy
from mazesolver.search.workspace import WorkspacePool

MOST_TREE_EXPANSIONS = 1_000_000


class Estimator(NamedTuple):
    """A heuristic, and what has been shown of it."""

    name: str
    heuristic: Heuristic
    admissible: bool = True  # it never overestimates
    consistent: bool = True  # it never drops by more than the cost of a move
    whole: bool = False  # it gives only whole numbers
    decimal: bool = False  # it may give numbers such as 0.1
    notes: tuple[str, ...] = ()


ZERO = Estimator("zero", Heuristic(), whole=True)


class Plan:
    """Each kind of problem sets the fields below, then calls `choose_heuristic`."""

    algorithms: tuple[Algorithm, ...] = FOR_ANY_PROBLEM
    heuristics: Sequence[str] = ("zero",)
    variables: Sequence[str] = ()  # what else a formula may use
    kind = ""  # maze, graph or puzzle
    unit = "step"
    is_worth_tracing = True  # in the player, unasked
    slice = SLICE  # expansions between looks at the memory

    space: Space
    pool: WorkspacePool
    start: int
    goals: list[int]
    equal_costs = True  # every move costs the same
    hopeless = False  # known to have no path, without a search
    notes: tuple[str, ...] = ()  # what a user should know about the result

    def __init__(self, options: Options, default: Algorithm = ASTAR) -> None:
        options.check()
        self.options = options
        named = options.algorithm
        self.algorithm = default if named is None else algorithm_named(named, self.algorithms)
        self.weight = float(options.weight) if self.algorithm.weighted else 1.0
        self.ties = self.algorithm.ties if options.ties == DEFAULT_TIES else options.ties
        self.repeats = options.repeats or self.algorithm.repeats
        shallowest_first = self.algorithm.depth_weight > 0 and self.algorithm.loop == "best-first"
        if shallowest_first and self.repeats in ("update", "reopen"):
            self.repeats = "skip"  # a better way is a shallower one, and that always comes first
        limit = options.depth_limit
        self.depth_limit = NO_DEPTH_LIMIT if limit is None else min(int(limit), NO_DEPTH_LIMIT)
        if self.algorithm.jumps or self.algorithm.loop == "both ways":
            self._refuse_textbook_rules()

    def choose_heuristic(self) -> None:
        asked = self.options.heuristic
        if not (asked is None or isinstance(asked, str) or callable(asked)):
            raise InputError(f"a heuristic is a name, a formula or a function, not {quoted(asked)}")
        formula = None
        if isinstance(asked, str) and asked not in self.heuristics:
            formula = Formula(asked, [*self.heuristics, *self.variables])

        if not self.algorithm.informed or asked == "zero":
            estimator = ZERO
        elif formula is not None:
            estimator = self._from_formula(formula)
        elif callable(asked):
            estimator = Estimator(
                "custom", UserHeuristic(asked, self.state_of()), False, False, decimal=True
            )
        else:
            estimator = self.estimator_named(asked or self.default_heuristic())
        if self.weight == 0:  # 0 times an infinite estimate is no number
            estimator = ZERO._replace(name=estimator.name)
        self.estimator = estimator
        self.notes += estimator.notes
        if estimator.admissible and estimator.heuristic.estimate(self.start) == INFINITY:
            self.hopeless = True
        # Reopening can multiply the work of weighted A*, whose bound holds without it.
        if self.weight > 1 and estimator.consistent and self.repeats == "reopen":
            self.repeats = self.options.repeats or "update"

    # What each kind of problem provides.

    def default_heuristic(self) -> str:
        return "zero"

    def estimator_named(self, name: str) -> Estimator:
        return ZERO

    def formula_terms(self, names: list[str]) -> list[list[Heuristic]]:
        """For each goal that needs its own, a heuristic for each name."""
        return [[self.estimator_named(name).heuristic for name in names]]

    def true_costs(self) -> tuple[Heuristic, int] | None:
        """If the problem is small enough: the exact heuristic, and how many nodes there are."""
        return None

    def plain_space(self) -> Space:
        """The problem's own moves, one step each."""
        return self.space

    def backward_space(self) -> Space:
        raise NotImplementedError

    def goal_test(self) -> Goals:
        return goals_of(self.goals)

    def deepening_parts(self) -> tuple[Space, Heuristic, Goals, int]:
        """A problem may have a leaner form for a search that keeps only its path."""
        return self.space, self.estimator.heuristic, self.goal_test(), self.start

    def alphabet(self) -> Alphabet:
        raise NotImplementedError

    def route(self, nodes: Nodes) -> Route:
        """A found path, in the problem's own terms."""
        raise NotImplementedError

    def dead_end(self) -> DeadEnd | None:
        """What can be said when there is no path."""
        return None

    def state(self, node: int) -> Any:
        """What `node` stands for, as it would appear in a path."""
        raise NotImplementedError

    def node_of(self, state: Any) -> int:
        """The reverse of `state`."""
        raise NotImplementedError

    def read_nodes(self, text: str) -> list[int]:
        """A student's list of nodes or moves. A move off the edge ends it with `NO_NODE`."""
        raise NotImplementedError

    def has_node_named(self, name: str) -> bool:
        return False

    def why_no_move(self, node: int, other: int) -> str:
        if other == NO_NODE:
            return f"the move from {self.label(node)} goes off the edge"
        return f"no move leads from {self.label(node)} to {self.label(other)}"

    def state_of(self) -> Callable[[int], Any]:
        """`state`, for a user's heuristic. A plan may have a quicker function."""
        return self.state

    def label(self, node: int) -> str:
        """A short name for `node`."""
        return str(self.state(node))

    def mention(self, node: int) -> str:
        """The name as it stands in a note."""
        return self.label(node)

    def out_of_room(self) -> bool:
        """True once going on would take too much memory."""
        return False

    def most_expansions(self) -> int | None:
        """Where the search gives up, unless the user says otherwise."""
        may_never_end = self.repeats in ("acyclic", "tree") or self.algorithm.loop == "deepening"
        return MOST_TREE_EXPANSIONS if may_never_end else None

    # What follows from that.

    @property
    def unfolds(self) -> bool:
        """Whether a best-first search needs the search tree, not the graph."""
        no_path_is_longer = self.depth_limit >= (self.space.size or NO_DEPTH_LIMIT)
        return self.repeats in ("acyclic", "tree") or not no_path_is_longer

    def method(self) -> str:
        """Such as `A* with manhattan`."""
        if not self.algorithm.informed:
            return self.algorithm.label
        name = self.estimator.name
        if self.weight != 1:
            name = f"{self.weight:g} x {name if name in self.heuristics else f'({name})'}"
        return f"{self.algorithm.label} with {name}"

    def guarantees_optimal(self, cut_off: bool) -> bool:
        """`cut_off`: the depth limit may have hidden a cheaper path of more moves."""
        algorithm, estimator = self.algorithm, self.estimator
        loses_ways = self.repeats in ("skip", "update")
        if algorithm.guarantee == "none" or (algorithm.loop == "deepening" and loses_ways):
            return False
        if algorithm.guarantee == "fewest moves":
            return self.equal_costs
        if self.options.goal_test == "generated" or (cut_off and not self.equal_costs):
            return False
        if self.repeats == "skip" or (self.repeats == "update" and not estimator.consistent):
            return False
        return estimator.admissible and (self.weight <= 1 or estimator is ZERO)

    def strategy(self, tree: Space | None = None) -> Strategy:
        """The few numbers that turn a loop into the chosen algorithm."""
        alphabet = self.alphabet() if self.ties == "name" else BY_NUMBER
        return Strategy(
            g_weight=self.algorithm.g_weight,
            h_weight=self.weight,
            depth_weight=self.algorithm.depth_weight,
            ties=TIE_RULES.index(self.ties),
            repeats=REPEAT_RULES.index(self.repeats),
            tests_generated=self.options.goal_test == "generated",
            decimal=self.space.decimal or is_decimal(self.weight) or self.estimator.decimal,
            alphabet=alphabet if tree is None else AlphabetByIdentity(alphabet, tree),
        )

    def _from_formula(self, formula: Formula) -> Estimator:
        heuristic = formula.heuristic(self.formula_terms(formula.names), self.mention)
        known = self.true_costs()
        if known is None:
            note = "the formula was not checked against the true costs: the problem is too large"
            return Estimator(formula.text, heuristic, False, False, decimal=True, notes=(note,))
        truth, size = known
        found = audit.Audit(
            audit.overestimate(heuristic, truth, self.plain_space(), size, self.mention),
            audit.inconsistency(heuristic, self.plain_space(), size, self.mention),
        )
        notes = found.notes("the formula") or ("the formula is admissible and consistent here",)
        sound = not found.overestimate, not found.inconsistency
        return Estimator(formula.text, heuristic, *sound, decimal=True, notes=notes)

    def _refuse_textbook_rules(self) -> None:
        options = self.options
        if options.repeats not in (None, "reopen", "update"):
            rule = option("repeats", options.repeats)
        elif options.goal_test != "taken":
            rule = option("goal_test", options.goal_test)
        elif options.depth_limit is not None:
            rule = option("depth_limit", options.depth_limit)
        else:
            return
        raise InputError(f"{self.algorithm.name} does not work with {rule}; use astar or dijkstra")


AnyPlan_co = TypeVar("AnyPlan_co", bound=Plan, covariant=True)


class Problem(Protocol[AnyPlan_co]):
    """A maze, a graph, a puzzle or a state space."""

    def plan(self, start: Any, goal: Any, options: Options) -> AnyPlan_co: ...


def refuse_diagonals(options: Options) -> None:
    if options.moves_diagonally:
        raise InputError("diagonal moves are for mazes only")
