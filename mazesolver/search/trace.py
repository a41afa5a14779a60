"""The record of a search, which answers questions about any step without replaying it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazesolver.search.arrays import ABSENT, IntMap, count_at_most, floats, ints
from mazesolver.search.space import hint_of, offset_of

NO_ENTRY: Final = -1
NEVER: Final = 0x7FFFFFFF
OVER_BOUND: Final = 0  # when an entry left that was never open


@final
class Trace:
    """The entries put on the open list, and the steps that took one from it.

    Steps count from 1, and "at step n" means once n steps are done. While `backward` is set,
    a node is written as `~node`. Nothing here calls back into the search or its problem.
    """

    def __init__(self, *, tree: bool) -> None:
        """In a `tree`, one node of the problem can be open under several keys at once."""
        self.backward = False
        self._tree: Final = tree
        self._by_node: Final = IntMap()  # the latest entry
        self._by_key: Final = IntMap()

        # By entry.
        self.nodes = ints(0)
        self.costs = floats(0)
        self.estimates = floats(0)
        self.hints = vec[u8]()
        self.depths = ints(0)
        self.left_at = ints(0)  # the step that took or replaced it
        self._earlier = ints(0)  # the entry before it for the same node
        self._keys = ints(0)  # in a tree only, as is the next
        self._replaced = ints(0)

        # By step.
        self.taken = ints(0)
        self._entries_before = ints(0)
        self._skips_before = ints(0)
        self._open_before = ints(0)

        self._skips = ints(0)
        self._reopened_at = ints(0)
        self._open_now: i64 = 0
        # By round of a deepening search: the steps and entries before it, and its bound.
        self._round_steps = ints(1)
        self._round_entries = ints(1)
        self.bounds = floats(0)

    def add_entry(self, key: i64, node: i64, g: float, h: float, move: i64) -> None:
        entry, node = len(self.nodes), ~node if self.backward else node
        earlier = replaced = self._by_node.get(node)
        self._by_node.put(node, entry)
        if self._tree:
            replaced = self._by_key.get(key)
            self._by_key.put(key, entry)
        if replaced < i64(self._round_entries[len(self._round_entries) - 1]):
            replaced = NO_ENTRY
        self._append(key, node, g, h, move, earlier, replaced)
        if replaced != NO_ENTRY and self.left_at[replaced] == NEVER:
            self.left_at[replaced] = i32(self.steps())
            return
        self._open_now += 1
        if replaced != NO_ENTRY:
            self._reopened_at = append(self._reopened_at, i32(self.steps()))

    def add_over_bound(self, node: i64, g: float, h: float, move: i64) -> None:
        self._append(ABSENT, node, g, h, move, NO_ENTRY, NO_ENTRY)
        self.left_at[len(self.left_at) - 1] = OVER_BOUND

    def add_skip(self, node: i64) -> None:
        self._skips = append(self._skips, i32(node))

    def add_step(self, key: i64) -> None:
        if self._tree:
            entry = self._by_key.get(key)
        else:
            entry = self._by_node.get(~key if self.backward else key)
        # The start of a later round belongs to the step that takes it.
        restarts = i64(self.steps() > 0 and self.depths[entry] == 0 and len(self.bounds) > 0)
        self._entries_before = append(self._entries_before, i32(len(self.nodes) - restarts))
        self._open_before = append(self._open_before, i32(self._open_now - restarts))
        self._skips_before = append(self._skips_before, i32(len(self._skips)))
        self.taken = append(self.taken, i32(entry))
        self.left_at[entry] = i32(self.steps())
        self._open_now -= 1

    def begin_round(self, bound: float) -> None:
        if len(self.bounds) > 0:
            self._round_steps = append(self._round_steps, i32(self.steps()))
            self._round_entries = append(self._round_entries, i32(len(self.nodes)))
        self.bounds = append(self.bounds, bound)

    def steps(self) -> i64:
        return len(self.taken)

    def node(self, entry: i64) -> i64:
        """The entry's node, whichever half of the search made it."""
        node = i64(self.nodes[entry])
        return node if node >= 0 else ~node

    def key(self, entry: i64) -> i64:
        return i64(self._keys[entry]) if self._tree else self.node(entry)

    def replaced(self, entry: i64) -> i64:
        """The entry that this one improved on, or `NO_ENTRY`."""
        return i64(self._replaced[entry] if self._tree else self._earlier[entry])

    def made_at(self, entry: i64) -> i64:
        return count_at_most(self._entries_before, entry)

    def parent(self, entry: i64) -> i64:
        """The entry whose expansion made this one, or `NO_ENTRY` for a start."""
        if self.depths[entry] == 0:
            return NO_ENTRY
        return i64(self.taken[self.made_at(entry) - 1])

    def entry_at(self, node: i64, step: i64) -> i64:
        """The entry that held what was known of `node` at `step`, or `NO_ENTRY`."""
        entry, made = self._by_node.get(node), self.entries_at(step)
        while entry >= made:
            entry = i64(self._earlier[entry])
        if len(self.bounds) > 1 and entry < self.first_entry_of_round(step):
            return NO_ENTRY
        return entry

    def entries_at(self, step: i64) -> i64:
        """How many entries had been made."""
        return i64(self._entries_before[step]) if step < self.steps() else len(self.nodes)

    def open_at(self, step: i64) -> i64:
        return i64(self._open_before[step]) if step < self.steps() else self._open_now

    def closed_at(self, step: i64) -> i64:
        began = self.steps_before_round(step)
        reopened = count_at_most(self._reopened_at, step) - count_at_most(self._reopened_at, began)
        return step - began - reopened

    def skipped_in(self, step: i64) -> vec[i32]:
        end = i64(self._skips_before[step]) if step < self.steps() else len(self._skips)
        return self._skips[i64(self._skips_before[step - 1]) : end]

    def round_of(self, step: i64) -> i64:
        return count_at_most(self._round_steps, max(step - 1, i64(0))) - 1

    def steps_before_round(self, step: i64) -> i64:
        return i64(self._round_steps[self.round_of(step)])

    def first_entry_of_round(self, step: i64) -> i64:
        return i64(self._round_entries[self.round_of(step)])

    def _append(
        self, key: i64, node: i64, g: float, h: float, move: i64, earlier: i64, replaced: i64
    ) -> None:
        depth: i32 = 0
        if offset_of(move) != 0:
            depth = self.depths[i64(self.taken[self.steps() - 1])] + 1
        self.nodes = append(self.nodes, i32(node))
        self.costs = append(self.costs, g)
        self.estimates = append(self.estimates, h)
        self.hints = append(self.hints, u8(hint_of(move)))
        self.depths = append(self.depths, depth)
        self.left_at = append(self.left_at, NEVER)
        self._earlier = append(self._earlier, i32(earlier))
        if self._tree:
            self._keys = append(self._keys, i32(key))
            self._replaced = append(self._replaced, i32(replaced))
