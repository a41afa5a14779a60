"""The heuristics for graphs."""

from dataclasses import replace

from mazesolver.errors import InputError, option
from mazesolver.graph.course import GraphCourse
from mazesolver.graph.geometry import CHEBYSHEV, EUCLIDEAN, GREAT_CIRCLE, MANHATTAN, ScaledDistance
from mazesolver.graph.prepared import Prepared
from mazesolver.search.arrays import packed
from mazesolver.search.choosing import Menu
from mazesolver.search.heuristics import ZERO, Estimator, NamedHeuristic, always, by_name
from mazesolver.search.landmarks import LandmarkHeuristic
from mazesolver.search.rules import Rules
from mazesolver.search.space import NO_NODE, Heuristic


def _distance(name: str, metric: int) -> NamedHeuristic[GraphCourse]:
    """Any distance that obeys the triangle inequality is safe, once it has been scaled down
    until no edge is shorter than it says.
    """

    def build(course: GraphCourse) -> Heuristic:
        prepared, positions = course.prepared, course.prepared.positions
        if positions is None or (metric == GREAT_CIRCLE and not positions.geographic):
            needed = "latitude and longitude" if metric == GREAT_CIRCLE else "coordinates"
            raise InputError(f"the {name} heuristic needs the nodes' {needed}")
        if prepared.unplaced != NO_NODE:
            unplaced = prepared.names.mention(prepared.unplaced)
            raise InputError(f"the {name} heuristic needs coordinates for {unplaced} too")
        return ScaledDistance(positions, metric, prepared.scale(metric), packed(course.goals))

    return NamedHeuristic(name=name, build=build, admissible=always, consistent=always)


def _table(course: GraphCourse) -> Heuristic:
    if course.prepared.table is None:
        raise InputError("the table heuristic needs a value of h for the nodes")
    return course.prepared.table


def _landmarks(course: GraphCourse) -> Heuristic:
    plain = _best_distance(course.prepared).build(course)
    return LandmarkHeuristic(course.prepared.landmarks, course.start, course.goals, plain)


HEURISTICS: dict[str, NamedHeuristic[GraphCourse]] = by_name(
    ZERO,
    _distance("manhattan", MANHATTAN),
    _distance("euclidean", EUCLIDEAN),
    _distance("chebyshev", CHEBYSHEV),
    _distance("great-circle", GREAT_CIRCLE),
    NamedHeuristic(
        name="table",
        build=_table,
        admissible=lambda course: course.table_audit.overestimate is None,
        consistent=lambda course: course.table_audit.inconsistency is None,
        decimal=True,
        notes=lambda course: course.table_audit.notes("the table", course.prepared.names),
    ),
    NamedHeuristic(
        name="exact",
        build=lambda course: course.prepared.exact(course.goals),
        admissible=always,
        consistent=always,
        whole=lambda course: course.space.grain == 1,
        needs_search=True,
    ),
    NamedHeuristic(
        name="landmarks", build=_landmarks, admissible=always, consistent=always, needs_search=True
    ),
)


def _best_distance(prepared: Prepared) -> NamedHeuristic[GraphCourse]:
    if prepared.positions is None or prepared.unplaced != NO_NODE:
        return ZERO
    if prepared.positions.geographic:
        return HEURISTICS["great-circle"] if prepared.scale(GREAT_CIRCLE) > 0 else ZERO
    if prepared.scale(EUCLIDEAN) == 0:
        return ZERO
    # At the same scale, Manhattan is as safe, and never the lower of the two.
    is_as_high = prepared.scale(MANHATTAN) >= prepared.scale(EUCLIDEAN)
    return HEURISTICS["manhattan" if is_as_high else "euclidean"]


def _best_that_is_safe(course: GraphCourse, rules: Rules) -> Estimator:
    prepared, notes = course.prepared, []
    if prepared.table is not None:
        fault = course.table_audit.overestimate
        if fault is None or rules.algorithm.guarantee == "none":
            return HEURISTICS["table"].estimator(course)
        notes.append(
            f"the table of h was set aside: {fault.in_words(prepared.names)};"
            f" {option('heuristic', 'table')} uses it anyway"
        )
    if prepared.unplaced != NO_NODE:
        unplaced = prepared.names.mention(prepared.unplaced)
        notes.append(f"coordinates were not used: {unplaced} has none")
    estimator = _best_distance(prepared).estimator(course)
    return replace(estimator, notes=tuple(notes)) if notes else estimator


MENU = Menu(named=HEURISTICS, default=_best_that_is_safe)
