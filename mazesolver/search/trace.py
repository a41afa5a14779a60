"""The record of a search, from which any moment of it can be drawn."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i32, i64


@final
class Trace:
    """Two packed lists: entries put on the open list, and steps that took a node from it.

    Each costs 12 bytes. While `backward` is set, a node is written as `~node`.
    """

    def __init__(self) -> None:
        self.entry_nodes = vec[i32]()
        self.entry_costs = vec[float]()
        self.step_nodes = vec[i32]()
        self.entries_before = vec[i32]()  # how many entries were made before each step
        self.open_before = vec[i32]()  # how many nodes were open before each step
        self.open_now: i64 = 0
        self.backward = False

    def add_entry(self, node: i64, cost: float, was_open: bool) -> None:
        self.entry_nodes = append(self.entry_nodes, i32(~node if self.backward else node))
        self.entry_costs = append(self.entry_costs, cost)
        self.open_now += i64(not was_open)

    def add_step(self, node: i64) -> None:
        self.step_nodes = append(self.step_nodes, i32(~node if self.backward else node))
        self.entries_before = append(self.entries_before, i32(len(self.entry_nodes)))
        self.open_before = append(self.open_before, i32(self.open_now))
        self.open_now -= 1

    def steps(self) -> i64:
        return len(self.step_nodes)

    def entries_after(self, step: i64) -> i64:
        """How many entries had been made once `step` steps were done."""
        return i64(self.entries_before[step]) if step < self.steps() else len(self.entry_nodes)

    def open_after(self, step: i64) -> i64:
        """How many nodes were open once `step` steps were done."""
        return i64(self.open_before[step]) if step < self.steps() else self.open_now

    def size_in_bytes(self) -> i64:
        return 12 * (len(self.entry_nodes) + self.steps())
