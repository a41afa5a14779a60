"""From a question about a graph to a plan for the search."""

from mazesolver.errors import check_choice
from mazesolver.graph.course import GraphCourse
from mazesolver.graph.heuristics import MENU
from mazesolver.graph.prepared import Prepared
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, make_plan
from mazesolver.search.rules import rules_for

ORDERS = ("file", "name")


def plan_graph(
    prepared: Prepared, *, start: int, goals: list[int], options: Options
) -> Plan[GraphCourse]:
    rules = rules_for(options, ALGORITHMS)
    check_choice("order", options.order or "file", ORDERS)
    course = GraphCourse(prepared, start=start, goals=goals, by_name=options.order == "name")
    return make_plan(options=options, rules=rules, course=course, names=prepared.names, menu=MENU)
