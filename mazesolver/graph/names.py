"""A graph's nodes by name, and lists of them as students write them."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Hashable, Iterable
from functools import cached_property

from mazesolver.errors import InputError, quoted
from mazesolver.graph.data import GraphData
from mazesolver.notation import with_commas
from mazesolver.search.alphabet import Alphabet, ByName, NameKey, name_key
from mazesolver.search.names import Names

LONGEST_NAME = 8  # words


class NodeNames(Names):
    move = "leg"

    def __init__(self, data: GraphData) -> None:
        self._names, self._numbers, self._labels = data.edges.names, data.edges.numbers, data.labels

    def state(self, node: int) -> Hashable:
        return self._names[node]

    def node_of(self, state: object) -> int:
        if not self.has(state):
            raise InputError(f"{quoted(state)} is not a node")
        return self._numbers[state]

    def has(self, name: object) -> bool:
        try:
            return name in self._numbers
        except TypeError:
            return False

    def label(self, node: int) -> str:
        name = self._names[node]
        return self._labels.get(name) or str(name)

    def mention(self, node: int) -> str:
        return quoted(self.label(node))

    def key(self, node: int) -> NameKey:
        return name_key(self.label(node))

    def alphabet(self) -> Alphabet:
        return ByName(self.key)

    def spelled(self, name: object) -> list[int]:
        """The nodes that have this name or label as text, however its accents are encoded."""
        return self._by_spelling.get(_composed(name), [])

    def nearest(self, name: object) -> str | None:
        """The spelling that a mistyped name comes closest to."""
        return _closest(_composed(name), self._by_spelling)

    def is_name(self, text: str) -> bool:
        return self._meant(text) is not None

    def read(self, text: str, start: int) -> list[int]:
        """Names may hold spaces and commas, so the longest that fits is taken each time."""
        text, nodes = with_commas(text), list[int]()
        words = list(re.finditer(r"[^\s,]+", text))
        if not words:
            raise InputError("it names no node")
        while words:
            for count in range(min(len(words), LONGEST_NAME), 0, -1):
                node = self._meant(text[words[0].start() : words[count - 1].end()])
                if node is not None:
                    nodes.append(node)
                    break
            else:
                nodes += self._run_together(words[0][0])
            del words[:count]
        return nodes

    def why_no_move(self, node: int, other: int) -> str:
        return f"there is no edge from {self.label(node)} to {self.label(other)}"

    def _run_together(self, word: str) -> list[int]:
        """Such as S-A-G or SAG."""
        pieces = [self._meant(piece) for piece in (word.split("-") if "-" in word else word)]
        nodes = [piece for piece in pieces if piece is not None]
        if len(nodes) < len(pieces) or word.isdigit():
            raise InputError(f"{quoted(word)} is not a node")
        return nodes

    def _meant(self, name: str) -> int | None:
        """The one node that a student may mean, whatever the quotes and capitals."""
        name = _composed(name)
        for spelling in (name, name.strip("'\"()"), name.upper(), name.title(), name.lower()):
            if numbers := self._by_spelling.get(spelling):
                return numbers[0] if len(numbers) == 1 else None
        return None

    @cached_property
    def _by_spelling(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for name, number in self._numbers.items():
            for spelling in {_composed(name), _composed(self.label(number))}:
                found.setdefault(spelling, []).append(number)
        return found


def _composed(name: object) -> str:
    return unicodedata.normalize("NFC", str(name)).strip()


def _closest(wanted: str, names: Iterable[str]) -> str | None:
    # Comparing closely is slow, so first keep the names that share most pairs of letters.
    wanted = wanted.casefold()[:100]
    pairs = {wanted[at : at + 2] for at in range(len(wanted))}
    by_folded = {name.casefold(): name for name in names}
    likely = heapq.nlargest(
        500, by_folded, key=lambda name: (sum(map(name.__contains__, pairs)), -len(name))
    )
    close = difflib.get_close_matches(wanted, likely, n=1, cutoff=0.3)
    return by_folded[close[0]] if close else None
