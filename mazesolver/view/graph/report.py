"""A route through a graph, leg by leg."""

from collections.abc import Iterator
from itertools import pairwise

from rich.text import Text

from mazesolver.graph.graph import Graph
from mazesolver.graph.plan import GraphPlan
from mazesolver.numerals import number_text
from mazesolver.search.job import Job
from mazesolver.search.result import Route
from mazesolver.view.layout import Runs
from mazesolver.view.styles import FAINT, PLAIN, STRONG, inert
from mazesolver.view.summary import summary
from mazesolver.view.tables import table


def report(name: str, job: Job[GraphPlan], graph: Graph) -> Iterator[Text]:
    route = job.finish().route
    if route is not None and len(route) > 1:
        yield from table(["Leg", "From", "To", "Cost", "Total"], ">~~>>", _legs(job.plan, route))
    yield from summary(f"{name}, {'' if graph.directed else 'un'}directed", job, graph.read_as)


def _legs(plan: GraphPlan, route: Route) -> Iterator[Runs]:
    total = 0.0
    for number, (node, following) in enumerate(pairwise(map(int, route.nodes())), 1):
        cost = plan.space.move_cost(node, following)
        total = plan.space.add(total, cost)
        yield [
            (str(number), FAINT),
            (inert(plan.label(node)), PLAIN),
            (inert(plan.label(following)), STRONG),
            (number_text(cost), PLAIN),
            (number_text(total), FAINT),
        ]
