"""A found path."""

import array
import json
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict

import mypy_extensions
from librt.vecs import vec

from mazesolver.deferred import np
from mazesolver.numerals import tidy

if TYPE_CHECKING:
    from numpy.typing import NDArray

type Nodes = vec[mypy_extensions.i32]
type Path = list[Any]  # of whatever the problem's states are


class _Pickled(TypedDict):
    nodes: array.array[int]
    rest: dict[str, object]


class Route:
    """Its nodes, and what they stand for."""

    def __init__(
        self, nodes: Nodes, *, cost: float, states: Path, moves: str | None = None
    ) -> None:
        self.nodes = nodes
        self._cost = cost
        self._states, self._moves = states, moves

    def __getstate__(self) -> _Pickled:
        nodes = array.array("i", memoryview(self.nodes).tobytes())
        return _Pickled(nodes=nodes, rest=self.__dict__ | {"nodes": None})

    def __setstate__(self, state: _Pickled) -> None:
        self.__dict__ = state["rest"] | {"nodes": vec[mypy_extensions.i32](state["nodes"])}

    def __len__(self) -> int:
        return len(self.nodes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and (self.cost, self.path) == (other.cost, other.path)

    def __hash__(self) -> int:
        return hash((self.cost, len(self)))

    @property
    def cost(self) -> float:
        return tidy(self._cost)

    def node(self, step: int) -> int:
        return int(self.nodes[step])

    @cached_property
    def path(self) -> Path:
        return self._states

    def moves(self) -> str | None:
        """One character a step, for problems whose moves have names."""
        return self._moves

    def array(self) -> NDArray[Any]:
        try:
            return np.array(self.path)
        except ValueError:  # states of different shapes
            return np.fromiter(self.path, object)

    def as_json(self) -> str:
        return json.dumps(self.path)
