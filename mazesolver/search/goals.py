"""The goal test."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.ledger import Ledger
from mazesolver.search.space import NO_NODE


@final
class Goals:
    """A set of nodes that is quick to ask, above all when it holds just one."""

    def __init__(self, nodes: list[int]) -> None:
        self._only: Final[i64] = nodes[0] if len(nodes) == 1 else NO_NODE
        self._several: Final = _as_ledger(nodes) if len(nodes) > 1 else None

    def include(self, node: i64) -> bool:
        if self._several is None:
            return node == self._only
        return node < self._several.size and self._several.cost_to(node) == 0.0


def _as_ledger(nodes: list[int]) -> Ledger:
    ledger = Ledger(max(nodes) + 1)
    for node in nodes:
        ledger.open(ledger.line(node), node, 0.0, NO_NODE)
    return ledger
