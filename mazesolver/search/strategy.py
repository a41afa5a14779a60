"""What makes one search differ from another."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.alphabet import BY_NUMBER, Alphabet
from mazesolver.search.rounding import as_decimal

# Which of several equally good open nodes is taken first.
NEWEST: Final = 0
OLDEST: Final = 1
NEAREST: Final = 2  # lowest h, then oldest
NAME: Final = 3  # first in the alphabet, then oldest
TIE_RULES: Final = ("newest", "oldest", "nearest", "name")

# What becomes of a node that is reached again.
SKIP: Final = 0
UPDATE: Final = 1
REOPEN: Final = 2
ACYCLIC: Final = 3
TREE: Final = 4
REPEAT_RULES: Final = ("skip", "update", "reopen", "acyclic", "tree")

NO_DEPTH_LIMIT: Final = 0x7FFFFFFF


@final
class Strategy:
    """Nodes are taken by lowest weighted sum of g, h and depth, and then by `ties`."""

    def __init__(
        self,
        *,
        g_weight: float = 1.0,
        h_weight: float = 1.0,
        depth_weight: float = 0.0,
        ties: i64 = NEWEST,
        repeats: i64 = REOPEN,
        tests_generated: bool = False,
        decimal: bool = False,
        alphabet: Alphabet = BY_NUMBER,
    ) -> None:
        self.g_weight: Final = g_weight
        self.h_weight: Final = h_weight
        self.depth_weight: Final = depth_weight
        self.ties: Final = ties
        self.repeats: Final = repeats
        self.tests_generated: Final = tests_generated  # for the goal, instead of when taken
        self.decimal: Final = decimal  # h or its weight may be such as 0.1
        self.alphabet: Final = alphabet  # it compares ranks

    def priority(self, cost: float, estimate: float) -> float:
        """f, leaving out the depth."""
        f = self.g_weight * cost + self.h_weight * estimate
        return as_decimal(f) if self.decimal else f

    def rank(self, node: i64, estimate: float) -> float:
        """Among equal priorities, the rank that precedes goes first."""
        if self.ties == NAME:
            return self.alphabet.rank(node)
        if self.ties == NEAREST:
            return as_decimal(estimate) if self.decimal else estimate
        return 0.0

    def turn(self, age: i64) -> i64:
        """And among equal ranks, the lowest turn. `age` counts the entries made before."""
        return -age if self.ties == NEWEST else age
