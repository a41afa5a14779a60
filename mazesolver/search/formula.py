"""A heuristic written as arithmetic, such as `misplaced + 3*manhattan`."""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Sequence
from functools import lru_cache

from mazesolver.errors import InputError, quoted
from mazesolver.search.estimates import UserHeuristic
from mazesolver.search.space import Heuristic

LONGEST = 200  # characters
FUNCTIONS: dict[str, Callable[..., float]] = {"min": min, "max": max, "abs": abs, "sqrt": math.sqrt}
OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,  # on floats, so that 9**9**9 overflows at once
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_SYNTAX = (ast.BinOp, ast.UnaryOp, ast.Call, ast.Name, ast.Load, *OPERATORS)


class Formula:
    def __init__(self, text: str, names: Sequence[str]) -> None:
        """`names` are those it may use; a formula spells them with `_` for `-`."""
        self.text = text
        known = {name.replace("-", "_"): name for name in names}
        self._tree = _parse(text)
        parts = list(ast.walk(self._tree))
        called = [part.func for part in parts if isinstance(part, ast.Call)]
        used = [part.id for part in parts if isinstance(part, ast.Name) and part not in called]
        if stranger := next((name for name in used if name not in known), None):
            raise InputError(
                f"unknown heuristic {quoted(stranger)}; choose from {', '.join(known)},"
                " or write a formula in them"
            )
        if not all(isinstance(name, ast.Name) and name.id in FUNCTIONS for name in called):
            raise InputError(f"a formula can call only {', '.join(FUNCTIONS)}")
        self._spellings = list(dict.fromkeys(used))
        self.names = [known[spelling] for spelling in self._spellings]

    def heuristic(self, terms: list[list[Heuristic]], label: Callable[[int], str]) -> Heuristic:
        """`terms` has, for each goal, a heuristic for each of `names`. The lowest value counts."""
        from simpleeval import SimpleEval  # slow to import

        evaluator = SimpleEval(operators=OPERATORS, functions=FUNCTIONS)

        @lru_cache(maxsize=1 << 16)
        def evaluate(*values: float) -> float:
            evaluator.names = dict(zip(self._spellings, values, strict=True))
            return float(evaluator.eval(self.text, self._tree))

        def estimate(node: int) -> float:
            try:
                value = min([evaluate(*[term.estimate(node) for term in row]) for row in terms])
            except (ArithmeticError, TypeError, ValueError) as error:
                cause = "the number is too large" if isinstance(error, OverflowError) else error
                raise InputError(f"the formula fails at {label(node)}: {cause}") from None
            if not value >= 0:
                raise InputError(
                    f"the formula gives {value:g} at {label(node)}; an estimate is 0 or more,"
                    " which max(0, ...) ensures"
                )
            return float(value)

        return UserHeuristic(estimate, int)


def _parse(text: str) -> ast.expr:
    if len(text) > LONGEST:
        raise InputError(f"a formula has at most {LONGEST} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text.strip(), mode="eval").body
    except SyntaxError, ValueError, MemoryError:
        raise InputError(
            f"the heuristic {quoted(text)} is neither a name nor a formula such as 2*manhattan"
        ) from None
    for part in ast.walk(tree):
        is_number = isinstance(part, ast.Constant) and type(part.value) in (int, float)
        if not (is_number or isinstance(part, _SYNTAX)):
            raise InputError(
                f"the formula {quoted(text)} is more than arithmetic; use numbers, names,"
                f" + - * / ** and {', '.join(FUNCTIONS)}"
            )
    return tree
