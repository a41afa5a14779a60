"""The memory that one search works in, kept between searches of the same problem."""

from typing import Final, final

from mypy_extensions import i64

from mazesolver.search.frontier import Frontier
from mazesolver.search.node_table import NodeTable


@final
class Workspace:
    def __init__(self, size: i64) -> None:
        self.table: Final = NodeTable(size)
        self.frontier: Final = Frontier()


@final
class WorkspacePool:
    """Lends each running search a workspace of its own. Safe to use from several threads."""

    def __init__(self, size: i64) -> None:
        self._size = size
        self._idle: list[Workspace] = []

    def borrow(self) -> Workspace:
        try:
            return self._idle.pop()
        except IndexError:
            return Workspace(self._size)

    def give_back(self, workspace: Workspace) -> None:
        workspace.table.clear()
        self._idle.append(workspace)

    def release(self) -> None:
        """Free the memory that is not in use."""
        self._idle.clear()
