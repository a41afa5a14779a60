"""An index over a trace, which answers questions about any step without replaying it."""

from bisect import insort
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazesolver.search.arrays import count_at_most, longer_ints
from mazesolver.search.frontier import NEAREST, NEWEST
from mazesolver.search.space import NO_NODE, Heuristic
from mazesolver.search.strategy import Strategy
from mazesolver.search.trace import Trace

NO_ENTRY: Final = -1
NEVER: Final = 0x7FFFFFFF


@final
class History:
    """Steps count from 1, and "at step n" means once n steps are done.

    Nodes are written as in the trace: `~node` for the half that searches from the goal.
    """

    def __init__(self, trace: Trace, heuristic: Heuristic, strategy: Strategy) -> None:
        self.trace: Final = trace
        self._heuristic: Final = heuristic
        self._strategy: Final = strategy
        self._indexed: i64 = 0
        self._latest = vec[i32]()  # each node's last entry
        self._latest_backward = vec[i32]()
        self.earlier = vec[i32]()  # each entry's predecessor for the same node
        self.left_at = vec[i32]()  # the step at which each entry was taken or replaced
        self._reopened_at = vec[i32]()  # one step for each time a closed node was opened again
        self._open = vec[i32]()  # the entries that were open at `_open_step`
        self._open_step: i64 = 0
        self._index_entries(0)
        self._open = vec[i32]([i32(entry) for entry in range(trace.entries_after(0))])

    def index_up_to(self, step: i64) -> None:
        """Must be called before asking about `step`."""
        while self._indexed < step:
            node = i64(self.trace.step_nodes[self._indexed])
            self._indexed += 1
            self.left_at[self._last_entry(node)] = i32(self._indexed)
            self._index_entries(self._indexed)

    def entry_at(self, node: i64, step: i64) -> i64:
        """The entry that held what was known of `node` at `step`."""
        entry, made = self._last_entry(node), self.trace.entries_after(step)
        while entry >= made:
            entry = i64(self.earlier[entry])
        return entry

    def reopenings(self, step: i64) -> i64:
        return count_at_most(self._reopened_at, step)

    def made_at(self, entry: i64) -> i64:
        return count_at_most(self.trace.entries_before, entry)

    def parent(self, entry: i64) -> i64:
        """The node whose expansion made `entry`, or `NO_NODE` for a start."""
        step = self.made_at(entry)
        return plain(i64(self.trace.step_nodes[step - 1])) if step else i64(NO_NODE)

    def best_open(self, step: i64, limit: i64) -> list[int]:
        """The first entries of the open list at `step`, in the order they would be taken."""
        self._move_open_list(step)
        best: list[tuple[float, float, int, int]] = []
        ties = self._strategy.ties
        for entry in self._open:
            estimate = self._heuristic.estimate(plain(i64(self.trace.entry_nodes[i64(entry)])))
            priority = self._strategy.priority(self.trace.entry_costs[i64(entry)], estimate)
            if len(best) < limit or (limit > 0 and priority <= best[-1][0]):
                age = -int(entry) if ties == NEWEST else int(entry)
                insort(best, (priority, estimate if ties == NEAREST else 0.0, age, int(entry)))
                del best[limit:]
        return [ranked[3] for ranked in best]

    def _move_open_list(self, step: i64) -> None:
        """Bring `_open` to `step`, looking only at what happened in between."""
        trace, was = self.trace, self._open_step
        made = trace.entries_after(step)
        entries = self._open
        for entry in range(trace.entries_after(was), made):
            entries = append(entries, i32(entry))
        for undone in range(step, was):
            entries = append(entries, i32(self.entry_at(i64(trace.step_nodes[undone]), undone)))
            for entry in range(trace.entries_after(undone), trace.entries_after(undone + 1)):
                replaced = self.earlier[entry]
                if replaced != NO_ENTRY and i64(self.left_at[i64(replaced)]) == undone + 1:
                    entries = append(entries, replaced)
        self._open = vec[i32](
            [kept for kept in entries if i64(kept) < made and i64(self.left_at[i64(kept)]) > step]
        )
        self._open_step = step

    def _index_entries(self, step: i64) -> None:
        for entry in range(len(self.earlier), self.trace.entries_after(step)):
            node = i64(self.trace.entry_nodes[entry])
            replaced = self._last_entry(node)
            if replaced != NO_ENTRY and self.left_at[replaced] == NEVER:
                self.left_at[replaced] = i32(step)
            elif replaced != NO_ENTRY:
                self._reopened_at = append(self._reopened_at, i32(step))
            self.earlier = append(self.earlier, i32(replaced))
            self.left_at = append(self.left_at, NEVER)
            if node >= 0:
                self._latest = _noting(self._latest, node, entry)
            else:
                self._latest_backward = _noting(self._latest_backward, ~node, entry)

    def _last_entry(self, node: i64) -> i64:
        latest = self._latest if node >= 0 else self._latest_backward
        return i64(latest[plain(node)]) if plain(node) < len(latest) else i64(NO_ENTRY)


def plain(node: i64) -> i64:
    """A node of the trace, whichever half of the search wrote it."""
    return node if node >= 0 else ~node


def _noting(latest: vec[i32], node: i64, entry: i64) -> vec[i32]:
    if node >= len(latest):
        latest = longer_ints(latest, node + (node >> 1) + 1024, NO_ENTRY)
    latest[node] = i32(entry)
    return latest
