"""Helpers for packed arrays."""

from collections.abc import Iterable
from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64

ABSENT: Final = -1

# For a parameter that takes a `vec` from code that is not compiled. If its type says `vec`, mypyc
# never frees what is passed; so the function assigns it to a variable of that type instead.
type Boxed = Any


def ints(length: i64, value: i64 = 0) -> vec[i32]:
    return vec[i32]([i32(value)] * length)


def longs(length: i64, value: i64 = 0) -> vec[i64]:
    return vec[i64]([value] * length)


def floats(length: i64, value: float = 0.0) -> vec[float]:
    return vec[float]([value] * length)


def packed(numbers: Iterable[int]) -> vec[i32]:
    return vec[i32](numbers)


def count_at_most(items: vec[i32], value: i64) -> i64:
    """How many of the ascending `items` are at most `value`."""
    low: i64 = 0
    high: i64 = len(items)
    while low < high:
        middle = (low + high) >> 1
        if i64(items[middle]) <= value:
            low = middle + 1
        else:
            high = middle
    return low


def lowest_bit(bits: i64) -> i64:
    """The place of the lowest 1 in a positive number."""
    return i64(int(bits & -bits).bit_length()) - 1


@final
class IntMap:
    """A dictionary from small whole numbers, of either sign, to others."""

    def __init__(self) -> None:
        self._positive = ints(0)
        self._negative = ints(0)

    def get(self, key: i64) -> i64:
        if key >= 0:
            return i64(self._positive[key]) if key < len(self._positive) else i64(ABSENT)
        return i64(self._negative[~key]) if ~key < len(self._negative) else i64(ABSENT)

    def put(self, key: i64, value: i64) -> None:
        if key >= 0:
            if key >= len(self._positive):
                self._positive = _reaching(self._positive, key)
            self._positive[key] = i32(value)
        else:
            if ~key >= len(self._negative):
                self._negative = _reaching(self._negative, ~key)
            self._negative[~key] = i32(value)


def _reaching(items: vec[i32], index: i64) -> vec[i32]:
    return extend(items, ints(index + 1024 - len(items), ABSENT))
