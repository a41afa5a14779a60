"""Random numbers that are the same for a seed, compiled or interpreted, on any machine."""

from random import Random
from typing import Final, final

from librt.strings import read_u32_le
from librt.vecs import vec
from mypy_extensions import i32, i64

BATCH: Final = 4096


@final
class Rng:
    """Draws bytes from Python's generator in batches, so that a roll makes no Python call."""

    def __init__(self, seed: int | None) -> None:
        self._source = Random(None if seed is None else str(seed))  # as text, 1 and -1 differ
        self._batch = b""
        self._used: i64 = BATCH

    def below(self, limit: i64) -> i64:
        """A whole number from 0 up to, but not including, `limit`."""
        if self._used == BATCH:
            self._batch = self._source.randbytes(BATCH)
            self._used = 0
        self._used += 4
        return i64(read_u32_le(self._batch, self._used - 4)) * limit >> 32

    def shuffle(self, items: vec[i32]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
