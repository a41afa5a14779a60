"""The draft on the screen, with the search that answers it."""

from dataclasses import replace
from functools import partial
from time import monotonic

from rich.text import Text

from mazesolver.errors import InputError
from mazesolver.maze.draft import Draft
from mazesolver.maze.maze import Maze, MazeWithMovement
from mazesolver.numerals import counted, number_text
from mazesolver.search.job import begin
from mazesolver.search.plan import Question
from mazesolver.view.editor.settings import Settings
from mazesolver.view.layout import Block
from mazesolver.view.maze.picture import search_contents
from mazesolver.view.maze.timeline import MazeTimeline, bare_canvas
from mazesolver.view.maze.values import Value
from mazesolver.view.maze.window import Contents, MazeWindow
from mazesolver.view.styles import BAD, FAINT, GOOD, NOTICE, STRONG, inert

FIRST_SECONDS = 0.006  # of search before the frame that shows a change
LATER_SECONDS = 0.008


class Board:
    def __init__(self, maze: Maze, settings: Settings) -> None:
        self.draft, self.settings = Draft(maze), settings
        self._window = self._new_window(maze)
        self.value: Value | None = None
        self._asked: tuple[Maze, Settings] | None = None
        self._timeline: MazeTimeline | None = None
        self._why_not = ""

    @property
    def window(self) -> MazeWindow:
        if self._window.shape != self.draft.shape:
            self._window = self._new_window(self.draft.maze)
        return self._window

    @property
    def timeline(self) -> MazeTimeline | None:
        """The search of the draft as it is now; None if there can be none."""
        maze = self.draft.maze
        if self._asked != (maze, self.settings):
            self._asked, self._timeline = (maze, self.settings), None
            if maze.start is None or not maze.goals:
                self._why_not = (
                    "place the start with s" if maze.start is None else "place a goal with e"
                )
                return None
            options, movement = self.settings
            question = Question(MazeWithMovement(maze=maze, movement=movement))
            try:
                self._timeline = MazeTimeline(begin(question, replace(options, traced=True)))
            except InputError as error:
                self._why_not = str(error)
            self.search_on(FIRST_SECONDS)
        return self._timeline

    def search_on(self, seconds: float = LATER_SECONDS) -> bool:
        """False if there was nothing to do."""
        timeline, deadline = self._timeline, monotonic() + seconds
        if timeline is None or timeline.complete or self._asked != (self.draft.maze, self.settings):
            return False
        while not timeline.complete and monotonic() < deadline:
            timeline.search_on()
        return True

    def picture(self, width: int, height: int) -> Block:
        if (timeline := self.timeline) is None:
            contents = Contents(canvas_at=partial(bare_canvas, self.draft.maze))
        else:
            contents = search_contents(timeline, timeline.length, self.value)
        return self.window.picture(contents, width, height)

    def status(self) -> Text:
        timeline = self.timeline
        if timeline is None:
            return Text.assemble((inert(self._why_not), NOTICE))
        result, work = timeline.job.outcome, (f"  {timeline.job.expanded:,} expanded", FAINT)
        if result is None or result.status == "gave-up":
            return Text.assemble(("searching" if result is None else "gave up", NOTICE), work)
        if result.cost is not None:
            claim = ("optimal", GOOD) if result.optimal else ("may not be optimal", NOTICE)
            return Text.assemble((f"cost {number_text(result.cost)}", STRONG), ", ", claim, work)
        found = timeline.plan.course.blockage.findings
        advice = f": remove {counted(len(found.walls), 'wall')} (!)" if found else ""
        return Text.assemble(("no path", f"bold {BAD}"), advice, work)

    @staticmethod
    def _new_window(maze: Maze) -> MazeWindow:
        return MazeWindow(maze.grid, cursor=maze.start or (0, 0), keeps_cells=True)
