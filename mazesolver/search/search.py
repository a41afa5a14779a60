"""What every search loop offers."""

from librt.vecs import vec
from mypy_extensions import i32, i64


class Search:
    """A search that runs a budget of expansions at a time and can be resumed."""

    def __init__(self) -> None:
        self.finished = False
        self.expanded: i64 = 0  # nodes taken from the open list, the goal included

    def advance(self, budget: i64) -> None:
        """Expand at most `budget` more nodes."""
        raise NotImplementedError

    def path(self) -> vec[i32]:
        """Once finished: the nodes from start to goal, or none if no path was found."""
        raise NotImplementedError

    def generated(self) -> i64:
        """How many entries were put on the open list, the start included."""
        raise NotImplementedError

    def peak_frontier(self) -> i64:
        raise NotImplementedError

    def cut_off(self) -> bool:
        """Whether a limit on the depth kept the search from going somewhere."""
        return False

    def held(self) -> i64:
        """How many nodes of its own making the search keeps."""
        return 0

    def put_first(self, key: i64) -> None:
        """Take this open node next. `key` is what the trace knows it by."""
        raise NotImplementedError
