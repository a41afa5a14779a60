"""Helpers for packed arrays."""

from librt.vecs import vec
from mypy_extensions import i32, i64


def ints(length: i64, value: i64 = 0) -> vec[i32]:
    return vec[i32]([i32(value)] * length)


def floats(length: i64, value: float = 0.0) -> vec[float]:
    return vec[float]([value] * length)


def longer_ints(items: vec[i32], length: i64, filler: i64 = 0) -> vec[i32]:
    """A copy of `items`, padded with `filler` to `length`."""
    result = ints(length, filler)
    for index in range(len(items)):
        result[index] = items[index]
    return result


def longer_floats(items: vec[float], length: i64) -> vec[float]:
    """A copy of `items`, padded with zeros to `length`."""
    result = floats(length)
    for index in range(len(items)):
        result[index] = items[index]
    return result


def reverse(items: vec[i32]) -> None:
    last = len(items) - 1
    for index in range(len(items) >> 1):
        items[index], items[last - index] = items[last - index], items[index]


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
