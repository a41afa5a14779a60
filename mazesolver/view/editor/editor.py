"""The editor: what its keys and the mouse do."""

import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle

from rich.text import Text

from mazesolver.errors import InputError
from mazesolver.maze.draft import blank_maze, line_of_cells
from mazesolver.maze.generate import STYLES, generate
from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.maze.reading.data import MazeData
from mazesolver.view import screen
from mazesolver.view.editor.board import Board
from mazesolver.view.editor.dialogue import Dialogue
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.editor.settings import Settings
from mazesolver.view.frame import Key, body_top, frame, help_page
from mazesolver.view.keyboard import ARROWS, Event, Mouse
from mazesolver.view.layout import Block
from mazesolver.view.maze.scene import VALUES_KEY, MazeScene
from mazesolver.view.maze.values import VALUES
from mazesolver.view.playback import Playback
from mazesolver.view.styles import BAD, FAINT, NOTICE, STRONG, inert

KEYS = (
    Key("x", "wall", "wall or floor at the cursor"),
    Key("s e", "ends", "move the start or the goal here"),
    Key("u", "undo", "undo a stroke"),
    Key("space", "play", "play the search"),
    Key("^S", "save", "save"),
    Key("a", "algorithm", "next algorithm"),
    Key("1-9", "terrain", "terrain here, and on the brush"),
    Key("g", "generate", "fill from the next generator"),
    Key("d", "diagonals", "diagonals, and their corners"),
    Key("h", "heuristic", "next heuristic"),
    Key("w", "weight", "next weight"),
    VALUES_KEY._replace(meaning="arrows, g, h or f on the cells"),
    Key("arrows", "", "move; with Shift, paint"),
    Key("mouse", "", "left paints, right erases"),
    Key("b", "", "paint while moving, or stop"),
    Key("E", "", "add or remove another goal"),
    Key("r", "", "redo"),
    Key("c", "", "clear"),
    Key("+ - 0", "", "zoom in, out, or to fit"),
    Key("?", "help", "show or hide this help"),
    Key("q", "quit", "quit"),
)
WALL, FLOOR = 0.0, 1.0


class Editor:
    def __init__(self, maze: Maze, file: MazeFile, settings: Settings, speed: float | None = None):
        self.board, self.file, self._speed = Board(maze, settings), file, speed
        self.draft = self.board.draft
        self._brush = WALL
        self._pen_down = self._helping = False
        self._dragging: Callable[[Cell], None] | None = None
        self._last_cell: Cell | None = None
        self._styles = cycle(STYLES)
        self._top = 0
        self._playback: Playback | None = None
        self._message = Text()
        self.dialogue = Dialogue(self.draft, file, self._say)

    @property
    def over(self) -> bool:
        return self.dialogue.may_quit

    def tick(self, seconds: float) -> bool:
        if self._playback is None:
            return self.board.search_on()
        changed = self._playback.tick(seconds)
        if self._playback.over:
            self._playback, changed = None, True
        return changed

    def frame(self, width: int, height: int) -> Block:
        if self._playback is not None:
            return self._playback.frame(width, height)
        self._top = body_top(height)

        def body(width: int, height: int) -> Block:
            if self._helping:
                return help_page(KEYS, Text(), width, height)
            return self.board.picture(width, height)

        return frame((width, height), body, self._title, self._status, KEYS)

    def handle(self, event: Event) -> None:
        if self._dragging and not isinstance(event, Mouse):
            self._end_drag()  # a key may take away the goal that is being dragged
        if self._playback is not None:
            self._playback.handle("q" if event == "escape" else event)
            self._playback = None if self._playback.over else self._playback
        elif isinstance(event, Mouse):
            if not (self.dialogue.is_asking or self._helping):
                self._point(event)
        elif self.dialogue.is_asking:
            self.dialogue.answer(event)
        elif self._helping or event == "?":
            self._helping = not self._helping
        else:
            self._message = Text()
            self._press(event)

    def _press(self, key: str) -> None:
        board, window, draft = self.board, self.board.window, self.draft
        if key.removeprefix("s-") in ARROWS:
            self._move(ARROWS[key.removeprefix("s-")], self._pen_down or key.startswith("s-"))
            return
        draft.end_stroke()
        if key in ("a", "h", "w", "d"):
            board.settings = {
                "a": Settings.next_algorithm,
                "h": Settings.next_heuristic,
                "w": Settings.next_weight,
                "d": Settings.next_movement,
            }[key](board.settings)
        elif key in ("u", "r", "U", "c-r", "c-y"):
            if not (draft.undo() if key == "u" else draft.redo()):
                self._say(f"nothing to {'undo' if key == 'u' else 'redo'}", NOTICE)
        elif key in ("+", "=", "z", "-", "_", "Z"):
            window.zoom_by(key in "+=z")
        elif key == "0":
            window.show_whole()
        elif key == "v":
            board.value = VALUES[(VALUES.index(board.value) + 1) % len(VALUES)]
        elif key in ("c", "g"):
            self._fill(key == "g")
        elif key in (" ", "p", "enter") and board.timeline:
            self._playback = Playback(MazeScene(self._name(), board.timeline.job), self._speed)
        elif key == "c-s":
            self.dialogue.save()
        elif key == "q":
            self.dialogue.quit()
        else:
            self._place(key)

    def _place(self, key: str) -> None:
        draft, cell = self.draft, self.board.window.cursor
        assert cell is not None
        if key == "s":
            draft.place_start(cell)
        elif key == "E" and cell in draft.ends.goals:
            draft.remove_goal(cell)
        elif key in ("e", "E"):
            nearest = min(draft.ends.goals, key=lambda goal: _apart(goal, cell), default=None)
            draft.place_goal(cell, nearest if key == "e" else None)
        elif key == "x":
            self._brush = WALL
            draft.paint(cell, FLOOR if draft.cost(cell) == WALL else WALL)
        elif key in tuple("123456789"):
            self._brush = float(key)
            draft.paint(cell, self._brush)
        elif key in (".", "backspace", "delete"):
            draft.paint(cell, FLOOR)
        elif key == "b":
            self._pen_down = not self._pen_down
            if self._pen_down:
                draft.paint(cell, self._brush)
            return
        draft.end_stroke()

    def _move(self, step: tuple[int, int], painting: bool) -> None:
        window = self.board.window
        before = window.cursor
        window.move_cursor(*step)
        if painting and before and window.cursor:
            self.draft.paint(before, self._brush)
            self.draft.paint(window.cursor, self._brush)
        else:
            self.draft.end_stroke()

    def _point(self, mouse: Mouse) -> None:
        window, draft = self.board.window, self.draft
        cell = window.cell_at(mouse.x, mouse.y - self._top, nearest=mouse.action == "drag")
        if mouse.action.startswith("wheel"):
            window.zoom_by(mouse.action == "wheel up", cell)
            return
        if mouse.action == "press":
            draft.end_stroke()
            window.hold_still()
            self._message, self._last_cell = Text(), cell
            self._dragging = None if cell is None else self._tool(cell, mouse.right)
        if self._dragging and cell is not None:
            for passed in line_of_cells(self._last_cell or cell, cell):
                self._dragging(passed)
            self._last_cell = window.cursor = cell
        if mouse.action == "release":
            self._end_drag()

    def _end_drag(self) -> None:
        self.draft.end_stroke()
        self._dragging = None

    def _tool(self, cell: Cell, erases: bool) -> Callable[[Cell], None]:
        """What a drag that begins here does to each cell that it passes."""
        draft = self.draft
        if erases:
            if cell in draft.ends.goals and len(draft.ends.goals) > 1:
                draft.remove_goal(cell)
            return lambda passed: draft.paint(passed, FLOOR)
        if cell == draft.ends.start:
            return draft.place_start
        if cell in draft.ends.goals:
            others = set(draft.ends.goals) - {cell}
            return lambda passed: draft.place_goal(passed, min(set(draft.ends.goals) - others))
        return lambda passed: draft.paint(passed, self._brush)

    def _fill(self, generated: bool) -> None:
        rows, columns = self.board.window.shape
        if not generated:
            grid = blank_maze(rows, columns).grid
            self.draft.replace(Maze(MazeData(grid, *self.draft.ends)))
            return
        try:
            self.draft.replace(
                generate(rows, columns, style=(style := next(self._styles)), loops=0.05)
            )
            self._say(style, FAINT)
        except InputError as error:
            self._say(str(error), BAD)

    def _say(self, message: str, style: str) -> None:
        self._message = Text.assemble((inert(message), style))

    def _name(self) -> str:
        return inert(self.file.path.name) if self.file.path else "new maze"

    def _title(self) -> tuple[Text, Text]:
        timeline = self.board.timeline
        method = (
            inert(timeline.plan.method())
            if timeline
            else self.board.settings.options.algorithm or "A*"
        )
        words = f"  {method}, {self.board.settings.movement_words()}"
        name = Text.assemble(
            (self._name(), STRONG), (" *" * self.dialogue.is_unsaved, NOTICE), (words, FAINT)
        )
        brush = "wall" if self._brush == WALL else f"{self._brush:g}"
        return name, Text.assemble(("painting " if self._pen_down else "brush ", FAINT), brush)

    def _status(self) -> tuple[Text, Text]:
        if (prompt := self.dialogue.prompt()) is not None:
            return prompt, Text()
        place = Text("({},{})".format(*self.board.window.cursor or (0, 0)), FAINT)
        return Text.assemble(self.board.status(), "  ", self._message), place


def edit(maze: Maze, file: MazeFile, settings: Settings, speed: float | None = None) -> Maze:
    """Run the editor. However it ends, unsaved work is not lost unless the user said so."""
    editor = Editor(maze, file, settings, speed)

    def rescue() -> None:
        if not editor.over and editor.dialogue.is_unsaved:
            rescued = file.rescue(editor.draft.maze)
            with suppress(OSError):  # the terminal may be gone
                print(f"Unsaved work is in {inert(rescued)}", file=sys.stderr)

    screen.run(editor, at_end=rescue)
    return editor.draft.maze


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
