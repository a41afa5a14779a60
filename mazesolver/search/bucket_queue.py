"""A priority queue for priorities that lie close together."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, u32

from mazesolver.search.arrays import IntMap, floats, ints, lowest_bit
from mazesolver.search.heap import Heap
from mazesolver.search.space import INFINITY, NO_NODE
from mazesolver.search.strategy import NEAREST, NEWEST, OLDEST, SKIP, Strategy

BUCKETS: Final = 4096
LONGEST_WALK: Final = 8  # along a bucket, in search of an entry's place
NO_ENTRY: Final = 0  # it ends every list, and its priority is infinite


@final
class BucketQueue:
    """A bucket queue, with a heap for whatever does not suit it.

    The priorities of open nodes lie close together. So a ring of buckets, each a short sorted
    list for a narrow range of them, takes a node in and gives it back in a few operations.
    Of equal priorities, those in the heap are always the older.
    """

    def __init__(self) -> None:
        self._strategy = Strategy()
        self._heap: Final = Heap(self._strategy.alphabet)
        self._heads: Final = ints(BUCKETS)
        self._tails: Final = ints(BUCKETS)  # kept only while the oldest goes first
        self._filled: Final = vec[u32]([0] * (BUCKETS >> 5))  # a bit for each bucket in use
        self._priorities = floats(1, INFINITY)
        self._nodes = ints(1)
        self._next = ints(1)  # in the entry's bucket, or among the unused entries
        self._unused: i64 = NO_ENTRY
        self._in_use: i64 = 1  # entries from here on are in no list
        self._scale = 1.0
        self._reach: i64 = BUCKETS  # how far apart the buckets in use may lie
        self.is_plain = True  # only priority and age decide the order
        self._lowest: i64 = 0
        self._highest: i64 = 0
        self._newest_first = True
        self._age: i64 = 0
        self._taken = 0.0  # the priority of the last node to leave the heap
        self._latest: IntMap | None = None

    def follow(self, strategy: Strategy, scale: float) -> None:
        """Start empty. `scale` is the number of buckets to a unit of priority."""
        while self._find_bucket():
            self._cut_to(self._lowest & (BUCKETS - 1), NO_ENTRY)
        self._unused, self._in_use = NO_ENTRY, 1
        self._heap.clear(strategy.alphabet)
        self._age = self._lowest = self._highest = 0
        self._strategy, self._scale, self._taken = strategy, scale, 0.0
        self._newest_first = strategy.ties == NEWEST
        # A plain queue or stack keeps the order of depth by itself.
        in_order = strategy.ties == (OLDEST if strategy.depth_weight > 0.0 else NEWEST)
        # Where a better way leaves the priority as it was, the entry it replaces may come first.
        unmoved = strategy.g_weight == 0.0 and strategy.repeats != SKIP and not self._newest_first
        by_depth = strategy.depth_weight != 0.0 and not in_order
        self.is_plain = not (strategy.ties >= NEAREST or by_depth or unmoved)
        self._reach = BUCKETS if self.is_plain else 0
        self._latest = IntMap() if unmoved else None

    def push(self, node: i64, priority: float, estimate: float) -> None:
        bucket = self._bucket(priority)
        lowest, highest = min(bucket, self._lowest), max(bucket, self._highest)
        if highest - lowest >= self._reach:
            self._push_heap(node, priority, estimate)
            return
        self._lowest, self._highest = lowest, highest
        bucket &= BUCKETS - 1
        head = i64(self._heads[bucket])
        if self._newest_first and priority <= self._priorities[head]:
            entry = self._new_entry(node, priority, head)
            self._heads[bucket] = i32(entry)
        else:
            self._insert(bucket, node, priority)
        self._filled[bucket >> 5] |= u32(1 << (bucket & 31))

    def pop(self) -> i64:
        """Remove and return the node with the lowest priority. There must be one."""
        if self._heads[self._lowest & (BUCKETS - 1)] == NO_ENTRY and not self._find_bucket():
            node = self._pop_heap()
            self._lowest = self._highest = self._bucket(max(self._taken, 0.0))
            return node
        if self._heap.size > 0:
            in_heap = self._heap.top()[0]
            in_bucket = self._priorities[i64(self._heads[self._lowest & (BUCKETS - 1)])]
            if in_heap < in_bucket or (in_heap == in_bucket and not self._newest_first):
                return self._pop_heap()
        return self._pop_bucket()

    def _bucket(self, priority: float) -> i64:
        return i64(min(priority * self._scale, 1e18))

    def _new_entry(self, node: i64, priority: float, following: i64) -> i64:
        if self._unused == NO_ENTRY:
            self._grow()
        entry = self._unused
        self._unused = i64(self._next[entry])
        self._next[entry] = i32(following)
        self._nodes[entry] = i32(node)
        self._priorities[entry] = priority
        return entry

    def _insert(self, bucket: i64, node: i64, priority: float) -> None:
        before, after = i64(NO_ENTRY), i64(self._heads[bucket])
        tail = i64(self._tails[bucket])
        if not self._newest_first and after != NO_ENTRY and self._priorities[tail] <= priority:
            before, after = tail, NO_ENTRY
        walked: i64 = 0
        while after != NO_ENTRY and (
            self._priorities[after] < priority
            or (self._priorities[after] == priority and not self._newest_first)
        ):
            before, after = after, i64(self._next[after])
            walked += 1
            if walked == LONGEST_WALK:
                self._spill(bucket)
                before, after = NO_ENTRY, NO_ENTRY
        entry = self._new_entry(node, priority, after)
        if before == NO_ENTRY:
            self._heads[bucket] = i32(entry)
        else:
            self._next[before] = i32(entry)
        if after == NO_ENTRY:
            self._tails[bucket] = i32(entry)

    def _spill(self, bucket: i64) -> None:
        """Move a crowded bucket to the heap, in the same order."""
        count: i64 = 0
        entry = i64(self._heads[bucket])
        while entry != NO_ENTRY:
            count, entry = count + 1, i64(self._next[entry])
        for place in range(count):
            age = self._age + (count - place if self._newest_first else place + 1)
            priority = self._priorities[i64(self._heads[bucket])]
            self._heap.push(self._unlink(bucket), priority, 0.0, self._strategy.turn(age))
        self._age += count

    def _find_bucket(self) -> bool:
        """Move on to the first bucket that holds an entry; False if none does."""
        bucket = self._lowest
        while bucket <= self._highest:
            word = (bucket & (BUCKETS - 1)) >> 5
            bits = i64(self._filled[word]) >> (bucket & 31)
            if bits != 0:
                self._lowest = bucket + lowest_bit(bits)
                return True
            bucket = (bucket | 31) + 1
        self._lowest = self._highest
        return False

    def _cut_to(self, bucket: i64, entry: i64) -> None:
        """Drop all that comes before `entry` from a bucket that is not empty."""
        self._heads[bucket] = i32(entry)
        self._filled[bucket >> 5] ^= u32(i64(entry == NO_ENTRY) << (bucket & 31))

    def _pop_bucket(self) -> i64:
        return self._unlink(self._lowest & (BUCKETS - 1))

    def _unlink(self, bucket: i64) -> i64:
        entry = i64(self._heads[bucket])
        self._cut_to(bucket, i64(self._next[entry]))
        self._next[entry] = i32(self._unused)
        self._unused = entry
        return i64(self._nodes[entry])

    def _push_heap(self, node: i64, priority: float, estimate: float) -> None:
        strategy = self._strategy
        if strategy.depth_weight != 0.0:
            priority = self._taken + strategy.depth_weight
        self._age += 1
        self._heap.push(node, priority, strategy.rank(node, estimate), strategy.turn(self._age))
        if self._latest is not None:
            self._latest.put(node, self._age)

    def _pop_heap(self) -> i64:
        node: i64 = NO_NODE
        while node == NO_NODE:
            self._taken, _rank, turn = self._heap.top()
            node = self._heap.pop()
            if self._latest is not None and self._latest.get(node) != turn:
                node = NO_NODE
        return node

    def _grow(self) -> None:
        first, self._in_use = self._in_use, self._in_use + 64
        if self._in_use > len(self._nodes):
            self._priorities = extend(self._priorities, floats(first + 63))
            self._nodes = extend(self._nodes, ints(first + 63))
            self._next = extend(self._next, ints(first + 63))
        for entry in range(first, self._in_use):
            self._next[entry], self._unused = i32(self._unused), entry
