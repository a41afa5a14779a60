"""Where each node of a tree goes on the page."""

from collections.abc import Callable, Sequence

from mazesolver.search.trace import NO_ENTRY

GAP = 2


def tidy_layout(
    entries: Sequence[int], parent_of: Callable[[int], int], width: int
) -> dict[int, tuple[int, int]]:
    """Each entry's left edge and level. Subtrees are pushed together until they would touch."""
    children: dict[int, list[int]] = {entry: [] for entry in (NO_ENTRY, *entries)}
    for entry in entries:
        children.get(parent_of(entry), children[NO_ENTRY]).append(entry)
    shifts: dict[int, int] = {}
    outlines: dict[int, list[tuple[int, int]]] = {}  # leftmost and rightmost, level by level
    for entry in (*reversed(entries), NO_ENTRY):  # children come after their parents
        joined: list[tuple[int, int]] = []
        for child in children[entry]:
            outline = outlines.pop(child)
            pairs = list(zip(joined, outline, strict=False))
            shift = shifts[child] = max((a[1] - b[0] + width + GAP for a, b in pairs), default=0)
            below = joined[len(pairs) :] or [
                (a + shift, b + shift) for a, b in outline[len(pairs) :]
            ]
            joined = [(a[0], b[1] + shift) for a, b in pairs] + below
        middle = shifts[children[entry][-1]] // 2 if joined else 0
        for child in children[entry]:
            shifts[child] -= middle
        outlines[entry] = [(0, 0), *((a - middle, b - middle) for a, b in joined)]
    places = {NO_ENTRY: (-min(left for left, _ in outlines[NO_ENTRY]), -1)}
    for parent in (NO_ENTRY, *entries):
        x, level = places[parent]
        places |= {child: (x + shifts[child], level + 1) for child in children[parent]}
    del places[NO_ENTRY]
    return places
