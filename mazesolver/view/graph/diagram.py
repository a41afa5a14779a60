"""A small graph on a grid of characters, with room found for every name, arrow and weight."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import atan2, hypot, inf, pi
from random import Random
from typing import NamedTuple

type Spot = tuple[int, int]  # a column and a line; or a Braille dot, of which a character has 2 x 4
BOWS = (0.0, 0.12, -0.12, 0.25, -0.25, 0.45, -0.45)  # how far an edge may curve, by its length
ARROWS = "→↘↓↙←↖↑↗"
FAULT = 100  # the penalty for what must not be; mere untidiness costs 1 or so
EFFORT = 16_000  # bounds the search for a better arrangement to a second or so


class Edge(NamedTuple):
    source: int
    target: int
    weight: str  # empty to leave it out
    directed: bool

    @property
    def ends(self) -> tuple[int, int]:
        return self.source, self.target


class Arrow(NamedTuple):
    spot: Spot
    glyph: str


class Road(NamedTuple):
    """An edge as drawn."""

    edge: Edge
    curve: tuple[tuple[float, float], ...]  # in dots, between the two boxes
    arrow: Arrow | None
    label: Spot | None  # where the weight begins


class Diagram(NamedTuple):
    centres: list[Spot]  # of the first line of each node's box
    sizes: Sequence[Spot]
    roads: list[Road]
    penalty: float
    blamed: list[int]  # the nodes at each fault

    def node_at(self, x: int, y: int) -> int | None:
        boxes = map(box_cells, self.centres, self.sizes, strict=True)
        return next((node for node, box in enumerate(boxes) if (x, y) in box), None)


def arrange(
    wanted: Sequence[Spot], sizes: Sequence[Spot], edges: Sequence[Edge], room: Spot, *, free: bool
) -> Diagram:
    """Start from the `wanted` places, and nudge nodes while that helps.

    On a map they move only to mend a fault. `free` ones also move to avoid crossings.
    """

    def inside(centre: Spot, size: Spot) -> Spot:
        left = max(min(centre[0] - size[0] // 2, room[0] - size[0]), 0)
        return left + size[0] // 2, max(min(centre[1], room[1] - size[1]), 0)

    rng, tries = Random(0), EFFORT // (len(sizes) + len(edges) + len(edges) ** 2 // 16)
    best = _route([*map(inside, wanted, sizes, strict=True)], sizes, edges, room)
    for attempt in range(tries):
        if not best.blamed and (not free or best.penalty < 1 or attempt > tries // 6):
            break
        at_fault = best.blamed and rng.random() < 0.85
        node = rng.choice(best.blamed) if at_fault else rng.randrange(len(sizes))
        reach = rng.choice((1, 2, 4, 9) if free else (1, 1, 2))
        x, y = best.centres[node] if free or attempt % 3 else wanted[node]
        centres = best.centres.copy()
        moved = x + rng.randint(-3 * reach, 3 * reach), y + rng.randint(-reach, reach)
        centres[node] = inside(moved, sizes[node])
        tried = _route(centres, sizes, edges, room)
        if tried.penalty < best.penalty - (0 if best.blamed else 0.5):
            best = tried
    return best


@lru_cache(maxsize=4096)
def box_cells(centre: Spot, size: Spot) -> frozenset[Spot]:
    left = centre[0] - size[0] // 2
    return frozenset((left + x, centre[1] + y) for x in range(size[0]) for y in range(size[1]))


def _route(
    centres: list[Spot], sizes: Sequence[Spot], edges: Sequence[Edge], room: Spot
) -> Diagram:
    owners: dict[Spot, int] = {}
    blamed: list[int] = []
    penalty = 0.0
    for node, box in enumerate(map(box_cells, centres, sizes, strict=True)):
        if shared := box & owners.keys():
            blamed += [node, owners[min(shared)]]
            penalty += FAULT * (2 + len(shared))
        owners |= dict.fromkeys(box, node)

    boxes, paved, curves = set(owners), Counter[Spot](), []
    for source, target, _, _ in edges:
        ends = centres[source], sizes[source], centres[target], sizes[target]
        cost, curve = _best_curve(partial(_curve, *ends, room), boxes, paved)
        penalty += cost
        if curve.strays or not curve.cells.isdisjoint(boxes):
            blamed += [source, target, *{owners[cell] for cell in curve.cells & boxes}]
        paved.update(curve.cells)
        curves.append(curve)

    roads, taken = [], set(boxes)
    arrows = [
        _arrow(curve, paved, taken) if edge.directed else None
        for edge, curve in zip(edges, curves, strict=True)
    ]
    for edge, curve, arrow in zip(edges, curves, arrows, strict=True):
        label = _label(curve, len(edge.weight), paved, taken, room) if edge.weight else None
        faults = [edge.directed and not arrow, edge.weight != "" and not label, not curve.cells]
        penalty += FAULT * sum(faults) + 2 * max(4 - len(curve.cells), 0)
        if any(faults):
            blamed += edge.ends
        roads.append(Road(edge=edge, curve=curve.points, arrow=arrow, label=label))
    return Diagram(centres=centres, sizes=sizes, roads=roads, penalty=penalty, blamed=blamed)


class Curve(NamedTuple):
    points: tuple[tuple[float, float], ...]
    in_order: tuple[Spot, ...]  # the characters that it passes through
    cells: frozenset[Spot]
    strays: int  # how many of them are out of the room


def _best_curve(
    bowed: Callable[[float], Curve], boxes: set[Spot], paved: Counter[Spot]
) -> tuple[float, Curve]:
    """The straightest that keeps clear of nodes and of other edges, and its penalty."""
    least, best = inf, bowed(0.0)
    for bow in BOWS:
        if least <= max(8 * abs(bow), 1):
            break
        curve = bowed(bow)
        cost = FAULT * (len(curve.cells & boxes) + curve.strays) + 8 * abs(bow)
        cost += len(curve.cells & paved.keys()) ** 1.5
        if cost < least:
            least, best = cost, curve
    return least, best


@lru_cache(maxsize=8192)
def _curve(
    start: Spot, start_size: Spot, end: Spot, end_size: Spot, room: Spot, bow: float
) -> Curve:
    x, y = 2 * start[0] + 1, 4 * start[1] + 1.9
    across, down = 2 * (end[0] - start[0]), 4 * (end[1] - start[1])
    count = int(max(abs(across), abs(down)) + 2 * abs(bow) * hypot(across, down)) + 1
    hidden = box_cells(start, start_size) | box_cells(end, end_size)
    points, cells = [], {}
    for step in range(count):
        share = step / count
        aside = 2 * bow * share * (1 - share)
        point = x + across * share - down * aside, y + down * share + across * aside
        if (cell := (int(point[0] // 2), int(point[1] // 4))) not in hidden:
            points.append(point)
            cells[cell] = not (0 <= cell[0] < room[0] and 0 <= cell[1] < room[1])
    return Curve(
        points=tuple(points),
        in_order=tuple(cells),
        cells=frozenset(cells),
        strays=sum(cells.values()),
    )


def _arrow(curve: Curve, paved: Counter[Spot], taken: set[Spot]) -> Arrow | None:
    """As near the end as it can be and still belong to this edge alone."""
    for cell in curve.in_order[: len(curve.in_order) // 3 - 1 : -1] or curve.in_order:
        if paved[cell] == 1 and cell not in taken and len(curve.points) > 1:
            taken.add(cell)
            (x, y), (to_x, to_y) = curve.points[max(len(curve.points) - 6, 0)], curve.points[-1]
            eighths = round(atan2(to_y - y, to_x - x) * 4 / pi)
            return Arrow(spot=cell, glyph=ARROWS[eighths % 8])
    return None


def _label(
    curve: Curve, size: int, paved: Counter[Spot], taken: set[Spot], room: Spot
) -> Spot | None:
    """In a gap in its own edge, so that it has a clear owner; beside an edge too short for that."""
    middle = (len(curve.in_order) - 1) / 2
    nearest = [
        cell for _, cell in sorted(enumerate(curve.in_order), key=lambda one: abs(one[0] - middle))
    ]
    on = [(x - size // 2, y) for x, y in nearest]
    beside = [
        spot for x, y in nearest[:2] for spot in ((x + 1, y), (x - size, y), (x - size // 2, y - 1))
    ]

    def is_free(cell: Spot) -> bool:
        own = 1 if cell in curve.cells else 0
        return cell not in taken and paved[cell] == own

    for margin, spots in ((1, on), (0, on), (0, beside)):
        for x, y in spots:
            cells = [(x + at, y) for at in range(-margin, size + margin)]
            if (
                0 <= x <= room[0] - size
                and 0 <= y < room[1]
                and all(map(is_free, cells))
                and len(curve.cells.difference(cells)) > 1
            ):
                taken.update((x + at, y) for at in range(-1, size + 1))
                return x, y
    return None
