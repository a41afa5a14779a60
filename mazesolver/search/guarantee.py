"""When a found path is sure to be the cheapest."""

from mazesolver.search.course import Course
from mazesolver.search.heuristics import Estimator
from mazesolver.search.rules import Rules


def is_optimal(rules: Rules, estimator: Estimator, course: Course, *, cut_off: bool) -> bool:
    """`cut_off`: the depth limit may have hidden a cheaper path of more moves."""
    algorithm = rules.algorithm
    if algorithm.guarantee == "none" or course.lost_moves():
        return False
    if algorithm.loop == "deepening" and rules.repeats in ("skip", "update"):
        return False  # a long way to a node can shut out a short one
    if algorithm.guarantee == "fewest moves":
        return course.equal_costs
    if rules.tests_generated or (cut_off and not course.equal_costs):
        return False
    if rules.repeats == "skip" or (rules.repeats == "update" and not estimator.consistent):
        return False  # a cheaper way that is found late is thrown away
    return estimator.admissible and (rules.weight <= 1 or estimator.source == "none")
