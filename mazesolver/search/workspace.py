"""The memory that one search works in, kept between searches because it is slow to come by."""

from typing import Final, final

from mazesolver.search.frontier import Frontier
from mazesolver.search.node_table import NodeTable

MOST_SHARED_ROWS: Final = 500_000


@final
class Workspace:
    def __init__(self) -> None:
        self.table: Final = NodeTable()
        self.frontier: Final = Frontier()


_SHARED: Final[list[Workspace]] = []


@final
class WorkspacePool:
    """Lends each running search a workspace of its own. Safe to use from several threads.

    A large one stays with its problem, and is freed with it. The others serve every problem.
    """

    def __init__(self) -> None:
        self._large: Final[list[Workspace]] = []

    def borrow(self) -> Workspace:
        try:
            return (self._large or _SHARED).pop()
        except IndexError:
            return Workspace()

    def give_back(self, workspace: Workspace) -> None:
        workspace.table.clear()
        (self._large if workspace.table.rows() > MOST_SHARED_ROWS else _SHARED).append(workspace)

    def release(self) -> None:
        """Free the memory that is not in use."""
        self._large.clear()


@final
class Loan:
    """The workspaces that one search has borrowed."""

    def __init__(self, pool: WorkspacePool) -> None:
        self._pool: Final = pool
        self._borrowed: Final[list[Workspace]] = []

    def take(self) -> Workspace:
        self._borrowed.append(self._pool.borrow())
        return self._borrowed[-1]

    def give_back(self) -> None:
        while self._borrowed:
            self._pool.give_back(self._borrowed.pop())
