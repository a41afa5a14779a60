"""A route through a graph, leg by leg."""

from collections.abc import Iterator
from itertools import pairwise

from rich.text import Text

from mazesolver.graph.course import GraphCourse
from mazesolver.graph.graph import Graph
from mazesolver.numerals import number_text
from mazesolver.search.job import Job
from mazesolver.search.plan import Plan
from mazesolver.search.route import Route
from mazesolver.view.layout import Runs
from mazesolver.view.styles import FAINT, PLAIN, STRONG, inert
from mazesolver.view.summary import summary
from mazesolver.view.tables import table


def report(name: str, job: Job[GraphCourse], graph: Graph) -> Iterator[Text]:
    route = job.finish().route
    if route is not None and len(route) > 1:
        yield from table(["Leg", "From", "To", "Cost", "Total"], ">~~>>", _legs(job.plan, route))
    kind = "directed" if graph.directed else "undirected"
    yield from summary(f"{name}, {kind}", job, graph.read_as)


def _legs(plan: Plan[GraphCourse], route: Route) -> Iterator[Runs]:
    total = 0.0
    for number, (node, following) in enumerate(pairwise(map(int, route.nodes)), 1):
        cost = plan.course.space.move_cost(node, following)
        total = plan.course.space.add(total, cost)
        yield [
            (str(number), FAINT),
            (inert(plan.names.label(node)), PLAIN),
            (inert(plan.names.label(following)), STRONG),
            (number_text(cost), PLAIN),
            (number_text(total), FAINT),
        ]
