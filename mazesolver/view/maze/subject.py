"""A maze, as something to show."""

from collections.abc import Sequence

from mazesolver.maze.course import MazeCourse
from mazesolver.maze.maze import Maze, MazeWithMovement
from mazesolver.maze.movement import Movement
from mazesolver.search.job import Job
from mazesolver.search.plan import Question
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.maze.picture import MazePicture
from mazesolver.view.subject import Subject


class MazeSubject(Subject[MazeCourse]):
    editable = True

    def __init__(
        self,
        maze: Maze,
        *,
        name: str,
        movement: Movement,
        start: object = None,
        goal: object = None,
        sources: Sequence[str] = (),
        file: MazeFile | None = None,
    ) -> None:
        """`file` is where the editor would save."""
        question = Question(MazeWithMovement(maze=maze, movement=movement), start, goal)
        super().__init__(name=name, question=question, read_as=maze.read_as, sources=sources)
        self._maze, self._file = maze, file or MazeFile(None)
        placement = maze.data.placement
        self.exports_search = not (placement and placement.content)  # a picture shows only the path

    def depict(self, job: Job[MazeCourse]) -> MazePicture:
        return MazePicture(self._maze, job)

    def own_fields(self, job: Job[MazeCourse]) -> dict[str, object]:
        outcome = job.finish()
        route = outcome.route
        fields: dict[str, object] = {"moves": route and route.moves(), "read_as": self.read_as}
        if outcome.status == "no-path":
            blockage = job.plan.course.blockage
            fields["reached"] = len(blockage.finish().reached)
            fields |= {"nearest": blockage.nearest, "walls_to_remove": blockage.walls_to_remove}
        if placement := self._maze.data.placement:
            fields["pixels"] = route and placement.pixels(route.path)
        return fields

    def edit(self, job: Job[MazeCourse], speed: float | None) -> None:
        from mazesolver.view.editor.editor import edit  # most runs never need these
        from mazesolver.view.editor.settings import Settings

        course, data = job.plan.course, self._maze.data
        shown = data._replace(
            grid=course.grid,
            start=course.grid.cell(course.start),
            goals=[course.grid.cell(goal) for goal in course.goals],
            other_grid=None,
        )
        settings = Settings(options=job.plan.options, movement=course.movement)
        edit(Maze(shown), self._file, settings, speed)
