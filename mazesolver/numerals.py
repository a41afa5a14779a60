"""Numbers as people give them and as people read them."""

import operator
from math import inf, isnan, nan
from typing import Any

from mazesolver.errors import InputError, quoted

HEAVIEST = 1e150  # the dearest move: far below where sums and squares would overflow
TYPED_PLACES = 6


def real(value: Any) -> float:
    """Any kind of number as a float; `nan`, which fails every range check, for anything else."""
    if isinstance(value, str | bytes):
        return nan
    try:
        return float(value)
    except OverflowError:
        return inf if value > 0 else -inf
    except TypeError, ValueError:
        return nan


def whole_number(what: str, value: Any) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        number = -1
    if number < 0:
        raise InputError(f"{what} must be a whole number, 0 or more, not {quoted(value)}")
    return number


def check_switch(what: str, value: object) -> None:
    if isnan(real(value)) or value not in (0, 1):
        raise InputError(f"{what} must be True or False, not {quoted(value)}")


def weight_fault(weight: float) -> str | None:
    """Why a move cannot cost this much, if it cannot."""
    if 0.0 <= weight <= HEAVIEST:
        return None
    if weight < 0.0:
        return "is negative; A* needs weights of 0 or more"
    return "is too large; the limit is 1e150" if weight > 0.0 else "is not a number"


def tidy(number: float) -> float:
    """A whole number as an int, so that it prints as 6 and not 6.0."""
    return int(number) if abs(number) < 2**53 and number == int(number) else number


def number_text(number: float, places: int = 4) -> str:
    """A cost for people to read: in full if it could have been typed, else to a few places."""
    if abs(number) <= 2**53 and number == int(number):
        return str(int(number))
    if abs(number) < 1e8 and round(number, TYPED_PLACES) == number:
        places = TYPED_PLACES
    elif not 0.01 <= abs(number) < 1e15:
        return f"{number:.{places}g}"
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


def figure(number: float) -> str:
    """g, h or f, as short as an explanation wants it."""
    return "∞" if number == inf else number_text(number, 2)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
