"""A route through a graph, leg by leg."""

from collections.abc import Iterator
from itertools import pairwise

from mazesolver.graph.plan import GraphPlan
from mazesolver.search.result import Route, number_text
from mazesolver.view.tables import table
from mazesolver.view.text import FAINT, PLAIN, STRONG, Line, Span, inert


def legs(plan: GraphPlan, route: Route, width: int | None) -> Iterator[Line]:
    def rows() -> Iterator[list[Span]]:
        total = 0.0
        for number, (node, following) in enumerate(pairwise(map(int, route.nodes)), 1):
            cost = plan.space.move_cost(node, following)
            total += cost
            yield [
                (str(number), FAINT),
                (inert(plan.label(node)), PLAIN),
                (inert(plan.label(following)), STRONG),
                (number_text(cost), PLAIN),
                (number_text(total), FAINT),
            ]

    return table(["Leg", "From", "To", "Cost", "Total"], ">~~>>", rows(), width)
