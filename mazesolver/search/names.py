"""How a problem's nodes are named, and how names are read back."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from mazesolver.numerals import number_text
from mazesolver.search.alphabet import Alphabet


class Names(ABC):
    move = "step"  # what one move is called

    @abstractmethod
    def state(self, node: int) -> object:
        """What `node` stands for, as it would appear in a path."""

    @abstractmethod
    def node_of(self, state: object) -> int:
        """The reverse of `state`."""

    @abstractmethod
    def alphabet(self) -> Alphabet: ...

    def state_of(self) -> Callable[[int], object]:
        """`state`, for a user's heuristic. There may be a quicker function."""
        return self.state

    def label(self, node: int) -> str:
        """A short name for `node`."""
        return str(self.state(node))

    def mention(self, node: int) -> str:
        """The name as it stands in a note."""
        return self.label(node)

    def length(self, cost: float, steps: int) -> str:
        """Such as `cost 6 in 6 steps`."""
        return f"cost {number_text(cost)} in {self._moves(steps)}"

    def read(self, text: str, start: int) -> list[int]:
        """A student's list of nodes, or of moves from `start`.

        A move that leads nowhere ends the list with `NO_NODE`. Only a problem whose answers can be
        checked needs this.
        """
        raise NotImplementedError

    def is_name(self, text: str) -> bool:
        return False

    def why_no_move(self, node: int, other: int) -> str:
        return f"no move leads from {self.label(node)} to {self.label(other)}"

    def _moves(self, steps: int) -> str:
        return f"{steps} {self.move}{'' if steps == 1 else 's'}"
