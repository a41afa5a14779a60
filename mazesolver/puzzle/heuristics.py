"""The heuristics for puzzles. None of them counts the blank."""

from collections.abc import Callable

from mazesolver.puzzle.board import BLANK
from mazesolver.puzzle.conflicts import conflict_groupings
from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.puzzle.patterns import pattern_groupings
from mazesolver.puzzle.tile_heuristic import Grouping, TileHeuristic
from mazesolver.search.heuristics import ZERO, NamedHeuristic, always, by_name, never
from mazesolver.search.space import Heuristic


def _by_tile(
    course: PuzzleCourse,
    cost: Callable[[int], int],
    groupings: tuple[Grouping, ...] = (),
    *,
    takes_larger: bool = False,
) -> Heuristic:
    """The `cost` of each tile that is so many steps from home, plus what the `groupings` add."""
    goal, cells = course.goal, range(course.cells)
    homes = [goal.tiles.index(tile) for tile in cells]
    costs = [
        0 if tile == BLANK or cell == home else cost(goal.distance(cell, home))
        for tile, home in enumerate(homes)
        for cell in cells
    ]
    return TileHeuristic(course.slides, costs=costs, groupings=groupings, takes_larger=takes_larger)


def _patterns(course: PuzzleCourse) -> Heuristic:
    if course.hopeless:  # the tables would be built for nothing
        return Heuristic()
    groupings = tuple(pattern_groupings(course.goal, course.options.progress))
    return _by_tile(course, lambda steps: 0, groupings, takes_larger=True)


HEURISTICS: dict[str, NamedHeuristic[PuzzleCourse]] = by_name(
    ZERO,
    NamedHeuristic(
        name="misplaced",
        build=lambda course: _by_tile(course, lambda steps: 1),
        admissible=always,
        consistent=always,
        whole=always,
    ),
    NamedHeuristic(
        name="manhattan",
        build=lambda course: _by_tile(course, lambda steps: steps),
        admissible=always,
        consistent=always,
        whole=always,
    ),
    NamedHeuristic(
        name="linear-conflict",
        build=lambda course: _by_tile(course, lambda steps: steps, conflict_groupings(course.goal)),
        admissible=always,
        consistent=always,
        whole=always,
    ),
    NamedHeuristic(
        name="patterns",
        build=_patterns,
        admissible=always,
        consistent=never,  # a table keeps the best over every place of the blank
        whole=always,
        needs_search=True,
    ),
    NamedHeuristic(
        name="w3d",
        build=lambda course: _by_tile(course, lambda steps: 1 + 3 * steps),
        admissible=never,
        consistent=never,
        whole=always,
    ),
)
