"""The goal test."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.node_table import NodeTable
from mazesolver.search.space import NO_NODE


@final
class Goals:
    """A set of nodes that is quick to ask, above all when it holds just one."""

    def __init__(self, nodes: list[int]) -> None:
        self._only: Final[i64] = nodes[0] if len(nodes) == 1 else NO_NODE
        self._several: Final = _as_table(nodes) if len(nodes) > 1 else None

    def include(self, node: i64) -> bool:
        if self._several is None:
            return node == self._only
        return node < self._several.size and self._several.cost_to(node) == 0.0

    def steps_along(self, node: i64, step: i64, most: i64) -> i64:
        """How many equal steps from `node` reach the first goal; 0 if `most` do not."""
        if self._several is None:
            gap = self._only - node
            near = max(gap, -gap) <= most * max(step, -step)
            return max(gap // step, i64(0)) if near and gap % step == 0 else i64(0)
        for count in range(1, most + 1):
            if self.include(node + count * step):
                return count
        return 0


def _as_table(nodes: list[int]) -> NodeTable:
    table = NodeTable(max(nodes) + 1)
    for node in nodes:
        table.start_at(node)
    return table
