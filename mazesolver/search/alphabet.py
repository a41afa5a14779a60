"""The order of nodes by name, for breaking ties."""

import re
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.space import Space

type Spelling = tuple[int, int, str, str]
type NameKey = tuple[Spelling, ...]

_WHOLE_NUMBER: Final = re.compile(r"-?[0-9]{1,4000}")


def name_key(*parts: object) -> NameKey:
    """What a name sorts by, part after part. Numbers come first, and go by their values."""
    return tuple([_spelling(str(part)) for part in parts])


def _spelling(text: str) -> Spelling:
    if _WHOLE_NUMBER.fullmatch(text):
        return 0, int(text), "", text
    return 1, 0, text.casefold(), text


class Alphabet:
    """Gives each node a rank, and compares ranks. This one goes by the nodes' numbers."""

    def rank(self, node: i64) -> float:
        return float(node)

    def precedes(self, rank: float, other: float) -> bool:
        return rank < other


@final
class ByName(Alphabet):
    """Names can be too long for any number, so it is the names that are compared."""

    def __init__(self, key_of: Callable[[int], NameKey]) -> None:
        self._key_of: Final = key_of
        self._keys: Final[dict[int, tuple[NameKey, int]]] = {}

    def precedes(self, rank: float, other: float) -> bool:
        return self._key(int(rank)) < self._key(int(other))

    def _key(self, node: int) -> tuple[NameKey, int]:
        if node not in self._keys:
            self._keys[node] = self._key_of(node), node
        return self._keys[node]


@final
class AlphabetByIdentity(Alphabet):
    """For a space in which many nodes can stand for one state."""

    def __init__(self, alphabet: Alphabet, space: Space) -> None:
        self._alphabet: Final = alphabet
        self._space: Final = space

    def rank(self, node: i64) -> float:
        return self._alphabet.rank(self._space.identity(node))

    def precedes(self, rank: float, other: float) -> bool:
        return self._alphabet.precedes(rank, other)


BY_NUMBER: Final = Alphabet()
