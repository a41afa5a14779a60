"""What a search found, as plain data."""

import json
from array import array
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol

import mypy_extensions
from librt.vecs import vec

from mazesolver.deferred import np
from mazesolver.numerals import tidy

type Status = Literal["solved", "no-path", "gave-up"]
type Nodes = vec[mypy_extensions.i32]


class Route:
    """A found path: its nodes, and what they stand for."""

    def __init__(
        self, nodes: Nodes, cost: float, states: list[Any], moves: str | None = None
    ) -> None:
        self._nodes = nodes
        self.cost = tidy(cost)
        self._states, self._moves = states, moves

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_nodes": array("i", memoryview(self._nodes).tobytes())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state | {"_nodes": vec[mypy_extensions.i32](state["_nodes"])}

    def __len__(self) -> int:
        return len(self._nodes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and (self.cost, self.path) == (other.cost, other.path)

    def __hash__(self) -> int:
        return hash((self.cost, len(self)))

    def node(self, step: int) -> int:
        return int(self._nodes[step])

    def nodes(self) -> Nodes:
        return self._nodes

    @cached_property
    def path(self) -> list[Any]:
        return self._states

    def moves(self) -> str | None:
        """One character a step, for problems whose moves have names."""
        return self._moves

    def array(self) -> np.ndarray[Any, Any]:
        try:
            return np.array(self.path)
        except ValueError:  # states of different shapes
            return np.fromiter(self.path, object)

    def as_json(self) -> str:
        return json.dumps(self.path)


class DeadEnd(Protocol):
    """Why a maze has no path. It is worked out when first asked for."""

    @property
    def nearest(self) -> tuple[int, int]: ...

    @property
    def walls_to_remove(self) -> list[tuple[int, int]]: ...


class Visit(NamedTuple):
    node: Any
    g: float
    h: float
    f: float


class Step(NamedTuple):
    """One expansion: the node taken, and what became of its neighbours."""

    step: int
    node: Any
    g: float
    h: float
    f: float
    added: list[Visit]
    improved: list[Visit]
    reopened: list[Visit]
    skipped: list[Any]
    over_bound: list[Visit]  # this and `bound` are for deepening searches
    bound: float | None
    backward: bool  # taken by the half of a bidirectional search that starts at the goal


@dataclass(frozen=True, repr=False)
class Result:
    """The outcome of one search. It is true if solved; if not, the path and its kin are None."""

    status: Status
    optimal: bool  # True only where the algorithm and heuristic guarantee it on this input
    expanded: int
    generated: int
    peak_frontier: int
    algorithm: str
    heuristic: str
    seconds: float
    notes: tuple[str, ...] = ()
    route: Route | None = None
    dead_end: DeadEnd | None = None
    trace: tuple[Step, ...] | None = None
    ends: tuple[Any, Any] = field(default=(None, None), compare=False)  # as asked for; for `draw`

    def __bool__(self) -> bool:
        return self.status == "solved"

    @property
    def cost(self) -> float | None:
        return self.route.cost if self.route else None

    @property
    def steps(self) -> int | None:
        return len(self.route) - 1 if self.route else None

    @property
    def path(self) -> list[Any] | None:
        """From start to goal, both included: cells, node names, boards or states."""
        return self.route.path if self.route else None

    @property
    def array(self) -> np.ndarray[Any, Any] | None:
        """The path as a new NumPy array; for a maze, n rows of row and column."""
        return self.route.array() if self.route else None

    @property
    def moves(self) -> str | None:
        """For mazes and puzzles, one character a step, such as `UULDR`."""
        return self.route.moves() if self.route else None

    @property
    def nearest(self) -> tuple[int, int] | None:
        """In a maze with no path, the cell within reach that is nearest a goal."""
        return self.dead_end.nearest if self.dead_end else None

    @property
    def walls_to_remove(self) -> list[tuple[int, int]] | None:
        """In a maze with no path, the fewest walls whose removal would open one."""
        return self.dead_end.walls_to_remove if self.dead_end else None

    def __repr__(self) -> str:
        shown = ("status", "cost", "steps", "optimal", "expanded", "algorithm", "heuristic")
        return f"Result({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"
