"""The rules by which one moves through a maze."""

from math import ceil, sqrt
from typing import NamedTuple

from mazesolver.errors import InputError, check_choice, quoted
from mazesolver.numerals import check_switch, real
from mazesolver.search.rounding import is_decimal

CORNERS = ("never", "one", "always")  # by how many walls a diagonal may pass


def _rounded(cost: float) -> float:
    """Upward, so that an estimate that uses the true cost is never too high."""
    return cost if is_decimal(cost) else ceil(cost * 2**30) / 2**30


class Movement(NamedTuple):
    diagonal: bool = False
    corners: str = "never"
    diagonal_cost: float = sqrt(2)
    rounded_cost: float = _rounded(sqrt(2))  # sums of it are exact, so equal routes tie

    @staticmethod
    def of(
        *, diagonal: bool = False, corners: str | None = None, diagonal_cost: float | None = None
    ) -> Movement:
        """From a user's options. Either of the last two implies the first."""
        if not isinstance(diagonal, bool):
            check_switch("diagonal", diagonal)
        if corners is None and diagonal_cost is None:
            return DIAGONAL if diagonal else STRAIGHT
        corners = "never" if corners is None else corners
        check_choice("rule for corners", corners, CORNERS)
        cost = sqrt(2) if diagonal_cost is None else real(diagonal_cost)
        if not 1 <= cost <= 2:
            raise InputError(f"a diagonal costs from 1 to 2, not {quoted(diagonal_cost)}")
        return Movement(
            diagonal=True, corners=corners, diagonal_cost=cost, rounded_cost=_rounded(cost)
        )

    @property
    def has_canonical_ordering(self) -> bool:
        return self.corners == "never" and 1 < self.rounded_cost < 2

    @property
    def walls_passed(self) -> int:
        """How many walls a diagonal may pass; -1 where there are no diagonals."""
        return CORNERS.index(self.corners) if self.diagonal else -1


STRAIGHT, DIAGONAL = Movement(), Movement(diagonal=True)
