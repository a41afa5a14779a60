"""A graph as plain data, whether it comes from a file or from a program."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

from mazesolver.errors import InputError, quoted
from mazesolver.graph.edges import EdgeList
from mazesolver.numerals import HEAVIEST, real, weight_fault


@dataclass
class GraphData:
    edges: EdgeList = field(default_factory=EdgeList)
    directed: bool | None = None  # None: the source does not say
    positions: dict[object, tuple[float, float]] = field(default_factory=dict)
    geographic: bool = False  # positions are latitude and longitude, not x and y
    estimates: dict[object, float] = field(default_factory=dict)
    labels: dict[object, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # how it was read
    guessed_encoding: bool = False  # so its names may be garbled
    is_dimacs: bool = False

    def add_edge(self, source: object, target: object, weight: object) -> None:
        number = real(weight)
        if fault := weight_fault(number):
            edge = f"{quoted(source)} to {quoted(target)}"
            raise InputError(f"the weight {quoted(weight)} of the edge {edge} {fault}")
        try:
            self.edges.add(source, target, number)
        except TypeError:
            raise InputError(f"a node must be hashable: {quoted((source, target))}") from None

    def place(self, node: object, values: Any) -> None:
        try:
            first, second = map(real, values)
        except TypeError, ValueError:
            raise InputError(f"a position is two numbers, not {quoted(values)}") from None
        if not (abs(first) <= HEAVIEST and abs(second) <= HEAVIEST):
            raise InputError(f"a position is two finite numbers, not {quoted(values)}")
        if self.geographic and not (abs(first) <= 90 and abs(second) <= 360):
            raise InputError(f"{first:g}, {second:g} is not a latitude and a longitude in degrees")
        _set_once(self.positions, node, (first, second))

    def estimate(self, node: object, value: object) -> None:
        number = real(value)
        if number != inf and weight_fault(number):
            raise InputError(f"an estimate is a number, 0 or more, not {quoted(value)}")
        _set_once(self.estimates, node, number)


def _set_once[Value](known: dict[object, Value], node: object, value: Value) -> None:
    if known.setdefault(node, value) != value:
        raise InputError(f"{quoted(node)} is listed twice, with different values; keep one")
