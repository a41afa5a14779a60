"""A graph, as something to show."""

from collections.abc import Sequence

from mazesolver.graph.course import GraphCourse
from mazesolver.graph.graph import Graph
from mazesolver.search.job import Job
from mazesolver.search.plan import Question
from mazesolver.view.graph.picture import GraphPicture
from mazesolver.view.subject import Subject


class GraphSubject(Subject[GraphCourse]):
    def __init__(
        self, graph: Graph, *, name: str, start: object, goal: object, sources: Sequence[str] = ()
    ) -> None:
        question = Question(graph, start, goal)
        super().__init__(name=name, question=question, read_as=graph.read_as, sources=sources)
        self._graph = graph

    def depict(self, job: Job[GraphCourse]) -> GraphPicture:
        return GraphPicture(self._graph, job)

    def own_fields(self, job: Job[GraphCourse]) -> dict[str, object]:
        return {"directed": self._graph.directed, "read_as": self.read_as}
