"""A question, with all that the command or the library needs in order to show its answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from rich.text import Text

from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.search.plan import Question
from mazesolver.view import screen
from mazesolver.view.picture import Picture
from mazesolver.view.playback import Playback
from mazesolver.view.scene import Scene


class Subject[C: Course](ABC):
    plays_search = True  # unasked; otherwise the player shows only the path
    exports_search = True
    editable = False

    def __init__(
        self,
        *,
        name: str,
        question: Question[C],
        read_as: Sequence[str] = (),
        sources: Sequence[str] = (),
    ) -> None:
        self.name, self.question, self.read_as = name, question, read_as
        self.sources = sources  # the files that it came from

    @abstractmethod
    def depict(self, job: Job[C]) -> Picture: ...

    def heading(self) -> list[Text]:
        """What is printed above every report."""
        return []

    def own_fields(self, job: Job[C]) -> dict[str, object]:
        """What this kind of problem adds to a result in JSON."""
        return {}

    def edit(self, job: Job[C], speed: float | None) -> None:
        """Only for a subject that is `editable`."""
        raise NotImplementedError

    def scene(self, job: Job[C], *, explaining: bool = False) -> Scene:
        return Scene(self.name, job, self.depict, explaining=explaining)

    def playback(self, scene: Scene, *, speed: float | None, paused: bool) -> Playback:
        return Playback(scene, speed=speed, paused=paused, editable=self.editable)

    def play(self, job: Job[C], scene: Scene, *, speed: float | None, paused: bool) -> bool:
        """False if the player was left for the editor."""
        screen.run(playback := self.playback(scene, speed=speed, paused=paused))
        if playback.wants_editor:
            self.edit(job, speed)
        return not playback.wants_editor
