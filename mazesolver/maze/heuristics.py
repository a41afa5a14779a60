"""The heuristics for mazes."""

from collections.abc import Callable
from math import sqrt

from mazesolver.maze.course import MazeCourse
from mazesolver.maze.metrics import AlongAxis, Metric, distance_to
from mazesolver.maze.movement import Movement
from mazesolver.search.choosing import Menu
from mazesolver.search.heuristics import ZERO, NamedHeuristic, always, by_name
from mazesolver.search.landmarks import LandmarkHeuristic
from mazesolver.search.space import Heuristic


def _by_steps(course: MazeCourse, diagonal: float) -> Heuristic:
    """The distance over open ground, where a diagonal step costs this much."""
    metric = Metric(cheapest=course.grid.cheapest, diagonal=diagonal)
    return distance_to(course.grid, course.goals, metric)


def _straight_line(course: MazeCourse) -> Heuristic:
    metric = Metric(cheapest=course.grid.cheapest, diagonal=sqrt(2), straight_line=True)
    return distance_to(course.grid, course.goals, metric)


def _landmarks(course: MazeCourse) -> Heuristic:
    landmarks = course.prepared.landmarks(course.movement)
    plain = default_for(course.movement).build(course)
    return LandmarkHeuristic(landmarks, course.start, course.goals, plain)


def _no_diagonal_under(cost: float) -> Callable[[MazeCourse], bool]:
    return lambda course: not course.movement.diagonal or course.movement.diagonal_cost >= cost


def _has_whole_costs(course: MazeCourse) -> bool:
    return course.grid.grain == 1


HEURISTICS: dict[str, NamedHeuristic[MazeCourse]] = by_name(
    NamedHeuristic(
        name="manhattan",
        build=lambda course: _by_steps(course, diagonal=2),
        admissible=_no_diagonal_under(2),
        consistent=_no_diagonal_under(2),
        whole=_has_whole_costs,
    ),
    NamedHeuristic(
        name="octile",
        build=lambda course: _by_steps(course, diagonal=course.movement.rounded_cost),
        admissible=always,
        consistent=always,
    ),
    NamedHeuristic(
        name="euclidean",
        build=_straight_line,
        admissible=_no_diagonal_under(sqrt(2)),
        consistent=_no_diagonal_under(sqrt(2)),
    ),
    NamedHeuristic(
        name="chebyshev",
        build=lambda course: _by_steps(course, diagonal=1),
        admissible=always,
        consistent=always,
        whole=_has_whole_costs,
    ),
    ZERO,
    NamedHeuristic(
        name="exact",
        build=lambda course: course.prepared.exact(course.goals, course.movement),
        admissible=always,
        consistent=always,
        whole=_has_whole_costs,
        needs_search=True,
    ),
    NamedHeuristic(
        name="landmarks",
        build=_landmarks,
        admissible=always,
        consistent=always,
        whole=_has_whole_costs,
        needs_search=True,
    ),
)


def default_for(movement: Movement) -> NamedHeuristic[MazeCourse]:
    return HEURISTICS["octile" if movement.diagonal else "manhattan"]


MENU = Menu[MazeCourse](
    named=HEURISTICS,
    default=lambda course, rules: default_for(course.movement).estimator(course),
    variables={
        "dx": lambda course, goal: AlongAxis(course.grid, goal, across=True),
        "dy": lambda course, goal: AlongAxis(course.grid, goal, across=False),
    },
)
