"""A sliding puzzle, as something to show."""

from collections.abc import Sequence

from rich.text import Text

from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.puzzle.plan import SMALL
from mazesolver.puzzle.puzzle import Puzzle
from mazesolver.search.job import Job
from mazesolver.search.plan import Question
from mazesolver.view.puzzle.picture import PuzzlePicture
from mazesolver.view.puzzle.report import goal_line
from mazesolver.view.subject import Subject


class PuzzleSubject(Subject[PuzzleCourse]):
    plays_search = False  # tiles that slide say more than boards that flicker

    def __init__(
        self,
        puzzle: Puzzle,
        *,
        name: str,
        start: object = None,
        goal: object = None,
        sources: Sequence[str] = (),
    ) -> None:
        question = Question(puzzle, start, goal)
        super().__init__(name=name, question=question, read_as=puzzle.read_as, sources=sources)
        self._puzzle = puzzle
        self.exports_search = len(puzzle.board.tiles) <= SMALL

    def depict(self, job: Job[PuzzleCourse]) -> PuzzlePicture:
        return PuzzlePicture(self._puzzle, job)

    def heading(self) -> list[Text]:
        return [goal_line(self._puzzle)]

    def own_fields(self, job: Job[PuzzleCourse]) -> dict[str, object]:
        route, course = job.finish().route, job.plan.course
        return {
            "moves": route and route.moves(),
            "read_as": self.read_as,
            "start": course.board.tiles,
            "goal": course.goal.tiles,
        }
