"""What a search found."""

from typing import Any, Literal, NamedTuple, TypeAlias

import mypy_extensions
from librt.vecs import vec

Status: TypeAlias = Literal["solved", "no-path", "gave-up"]
Nodes: TypeAlias = vec[mypy_extensions.i32]


class Route:
    """A found path. It stays packed until it is asked for, since it can be millions long."""

    def __init__(self, nodes: Nodes, cost: float) -> None:
        self.nodes = nodes
        self.cost = tidy(cost)
        self._path: list[Any] | None = None

    def states(self, first: int, end: int) -> list[Any]:
        """A slice of the path, in the problem's own terms."""
        raise NotImplementedError

    def as_json(self, first: int, end: int) -> str:
        """The same slice as JSON values, split by commas."""
        import json

        return json.dumps(self.states(first, end))[1:-1]

    def moves(self) -> str | None:
        """One character a step, for problems whose moves have names."""
        return None

    @property
    def path(self) -> list[Any]:
        if self._path is None:
            self._path = self.states(0, len(self.nodes))
        return self._path


class Result(NamedTuple):
    """The outcome of one search. Unless solved, `cost`, `steps`, `path` and `moves` are None."""

    status: Status
    optimal: bool  # True only where the algorithm and heuristic guarantee it on this input
    expanded: int
    generated: int
    peak_frontier: int
    algorithm: str
    heuristic: str
    seconds: float
    notes: tuple[str, ...]
    route: Route | None

    @property
    def cost(self) -> float | None:
        return self.route.cost if self.route else None

    @property
    def steps(self) -> int | None:
        return len(self.route.nodes) - 1 if self.route else None

    @property
    def path(self) -> list[Any] | None:
        """From start to goal, both included: cells, node names or boards."""
        return self.route.path if self.route else None

    @property
    def moves(self) -> str | None:
        """For mazes and puzzles, one character a step, such as `UULDR`."""
        return self.route.moves() if self.route else None

    def __repr__(self) -> str:
        shown = ("status", "cost", "steps", "optimal", "expanded", "algorithm", "heuristic")
        return f"Result({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


def tidy(number: float) -> float:
    """A whole number as an int, so that it prints as 6 and not 6.0."""
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def number_text(number: float, places: int = 4) -> str:
    """A cost for people to read: whole numbers plain, others to a few decimal places."""
    if not 0.01 <= abs(number) < 1e15 and number != 0:
        return f"{number:.{places}g}"
    return f"{number:.{places}f}".rstrip("0").rstrip(".")
