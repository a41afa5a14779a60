"""The goal test."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.node_table import NodeTable
from mazesolver.search.space import NO_HINT, NO_NODE, Space


class Goals:
    """One goal, which is quick to test for; or, in a subclass, whatever passes `test`."""

    def __init__(self, only: i64 = NO_NODE, *, tested: bool = False) -> None:
        self.only: Final = only
        self.tested: Final = tested

    def include(self, node: i64) -> bool:
        return node == self.only or (self.tested and self.test(node))

    def test(self, node: i64) -> bool:
        return False


@final
class SeveralGoals(Goals):
    def __init__(self, nodes: list[int]) -> None:
        self._set: Final = NodeTable()
        super().__init__(tested=True)
        for node in nodes:
            self._set.relax(node, 0.0, NO_HINT)

    def test(self, node: i64) -> bool:
        return self._set.cost_to(node) == 0.0


@final
class GoalsByIdentity(Goals):
    """For a space in which many nodes can stand for one state."""

    def __init__(self, goals: Goals, space: Space) -> None:
        self._goals: Final = goals
        self._space: Final = space
        super().__init__(tested=True)

    def test(self, node: i64) -> bool:
        return self._goals.include(self._space.identity(node))


def goals_of(nodes: list[int]) -> Goals:
    return Goals(nodes[0]) if len(nodes) == 1 else SeveralGoals(nodes)
