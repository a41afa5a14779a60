"""The rules by which one moves through a maze."""

from math import sqrt
from typing import NamedTuple

from mazesolver.errors import InputError, check_choice, quoted
from mazesolver.numerals import real
from mazesolver.search.options import Options
from mazesolver.search.rounding import is_decimal

CORNERS = ("never", "one", "always")  # by how many walls a diagonal may pass


def _rounded(cost: float) -> float:
    return cost if is_decimal(cost) else round(cost * 2**30) / 2**30


class Movement(NamedTuple):
    diagonal: bool = False
    corners: str = "never"
    diagonal_cost: float = sqrt(2)
    rounded_cost: float = _rounded(sqrt(2))  # sums of it are exact, so equal routes tie

    @staticmethod
    def of(options: Options) -> Movement:
        if not options.moves_diagonally:
            return STRAIGHT
        if options.corners is None and options.diagonal_cost is None:
            return DIAGONAL
        corners = "never" if options.corners is None else options.corners
        check_choice("rule for corners", corners, CORNERS)
        cost = sqrt(2) if options.diagonal_cost is None else real(options.diagonal_cost)
        if not 1 <= cost <= 2:
            raise InputError(f"a diagonal costs from 1 to 2, not {quoted(options.diagonal_cost)}")
        return Movement(True, corners, cost, _rounded(cost))

    @property
    def has_canonical_ordering(self) -> bool:
        return self.corners == "never" and 1 < self.rounded_cost < 2

    @property
    def walls_passed(self) -> int:
        """How many walls a diagonal may pass; -1 where there are no diagonals."""
        return CORNERS.index(self.corners) if self.diagonal else -1


STRAIGHT, DIAGONAL = Movement(), Movement(diagonal=True)
