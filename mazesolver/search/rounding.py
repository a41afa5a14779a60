"""Arithmetic on costs as a person does it: 0.1 + 0.2 is 0.3, and whole numbers are exact."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

_NO_FRACTION: Final = 2.0**52  # a float this large has no room for one
_LAST_BITS: Final = 2.0**-50  # of a number: the most that a few operations can have changed
_DRIFT: Final = 1e-12  # of a number: what a long sum of fractions can have gathered
_MOST_DRIFT: Final = 4e-7  # so that no two typed numbers, however large, pass for equal
_MOST_UNTYPED: Final = 1000  # fractions such as 1/3, among costs that a person gave


def as_decimal(number: float) -> float:
    """The decimal of up to 9 places and 14 digits that `number` misses only by rounding, if any."""
    if number > 1e13:
        return number
    scale = 1e9
    while number * scale > 1e14:
        scale /= 10.0
    scaled = number * scale
    digits = _rounded(scaled)
    return digits / scale if abs(digits - scaled) <= scaled * _LAST_BITS else number


def with_slack(bound: float) -> float:
    """The most that rounding can have made of a sum that is truly `bound`."""
    return bound + min(abs(bound) * _DRIFT, _MOST_DRIFT)


def exceeds(number: float, bound: float) -> bool:
    return number > with_slack(bound)


def is_whole(number: float) -> bool:
    return _rounded(number) == number or number > _NO_FRACTION


def is_decimal(number: float) -> bool:
    """True for a number such as 0.1, which is short as a decimal but endless in binary."""
    return _rounded(number * 1e6) / 1e6 == number and not is_whole(number * 64.0)


def has_decimals(costs: vec[float], grain: float) -> bool:
    """The look is short where the `grain` shows them to be whole, or a program has made them."""
    if grain == 1.0:
        return False
    others: i64 = 0
    for cost in costs:
        if is_decimal(cost):
            return True
        if not is_whole(cost * 64.0):
            others += 1
        if others > _MOST_UNTYPED:
            break
    return False


def grain_of(costs: vec[float]) -> float:
    """The largest power of two, from 1 down to 2**-30, that divides every cost; or 0."""
    grains_to_one = 1.0
    for cost in costs:
        while not is_whole(cost * grains_to_one):
            grains_to_one *= 2.0
            if grains_to_one > 2.0**30:
                return 0.0
    return 1.0 / grains_to_one


def _rounded(number: float) -> float:
    """This is quicker than any other way of rounding."""
    return number + _NO_FRACTION - _NO_FRACTION
