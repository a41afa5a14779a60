"""The editor: its screen and its keys."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle

from rich.text import Text

from mazesolver.errors import InputError
from mazesolver.maze.draft import blank_maze
from mazesolver.maze.generate import STYLES, generate
from mazesolver.maze.maze import Maze
from mazesolver.maze.reading.data import MazeData
from mazesolver.view import screen
from mazesolver.view.editor.board import Board
from mazesolver.view.editor.dialogue import Dialogue
from mazesolver.view.editor.pen import FLOOR, WALL, Pen
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.editor.settings import Settings
from mazesolver.view.frame import body_top, frame, help_page
from mazesolver.view.keyboard import ARROWS, Event, Mouse
from mazesolver.view.keys import Key, press, with_each
from mazesolver.view.layout import Block
from mazesolver.view.maze.picture import MazePicture
from mazesolver.view.maze.values import value_after
from mazesolver.view.playback import Playback
from mazesolver.view.scene import Scene
from mazesolver.view.styles import BAD, FAINT, NOTICE, STRONG, inert

_SHIFTED_ARROWS = {f"s-{name}": direction for name, direction in ARROWS.items()}
_TERRAINS = {str(cost): float(cost) for cost in range(1, 10)}
_ZOOMS = {"+": 1, "=": 1, "z": 1, "-": -1, "_": -1, "Z": -1}


class Editor:
    def __init__(
        self, maze: Maze, file: MazeFile, settings: Settings, speed: float | None = None
    ) -> None:
        self.board, self.file, self._speed = Board(maze, settings), file, speed
        self.draft, self._pen = self.board.draft, Pen(self.board)
        self._helping = False
        self._styles = cycle(STYLES)
        self._top = 0
        self._playback: Playback | None = None
        self._message = Text()
        self.dialogue = Dialogue(self.draft, file, self._say)

    def keys(self) -> list[Key]:
        """In the order of the footer and the help."""
        pen, viewport = self._pen, self.board.window.viewport

        def setting(
            name: str, hint: str, meaning: str, change: Callable[[Settings], Settings]
        ) -> Key:
            return Key(
                label=name,
                hint=hint,
                meaning=meaning,
                actions={name: partial(self._change, change)},
            )

        return [
            Key(
                label="x",
                hint="wall",
                meaning="wall or floor at the cursor",
                actions={"x": pen.toggle_wall}
                | dict.fromkeys((".", "backspace", "delete"), partial(pen.dab, FLOOR)),
            ),
            Key(
                label="s e",
                hint="ends",
                meaning="move the start or the goal here",
                actions={"s": pen.move_start, "e": pen.move_nearest_goal},
            ),
            Key(label="u", hint="undo", meaning="undo a stroke", actions={"u": self._undo}),
            Key(
                label="space",
                hint="play",
                meaning="play the search",
                actions=dict.fromkeys((" ", "p", "enter"), self._play),
            ),
            Key(label="^S", hint="save", meaning="save", actions={"c-s": self.dialogue.save}),
            setting("a", "algorithm", "next algorithm", Settings.next_algorithm),
            Key(
                label="1-9",
                hint="terrain",
                meaning="terrain here, and on the brush",
                actions=with_each(pen.lay_terrain, _TERRAINS),
            ),
            Key(
                label="g",
                hint="generate",
                meaning="fill from the next generator",
                actions={"g": self._generate},
            ),
            setting("d", "diagonals", "diagonals, and their corners", Settings.next_movement),
            setting("h", "heuristic", "next heuristic", Settings.next_heuristic),
            setting("w", "weight", "next weight", Settings.next_weight),
            Key(
                label="v",
                hint="values",
                meaning="arrows, g, h or f on the cells",
                actions={"v": self._next_value},
            ),
            Key(
                label="arrows",
                meaning="move; with Shift, paint",
                actions=with_each(pen.move, ARROWS) | with_each(pen.draw_on, _SHIFTED_ARROWS),
            ),
            Key(label="mouse", meaning="left paints, right erases", actions={}),
            Key(label="b", meaning="paint while moving, or stop", actions={"b": pen.lower_or_lift}),
            Key(label="E", meaning="add or remove another goal", actions={"E": pen.toggle_goal}),
            Key(
                label="r",
                meaning="redo",
                actions=dict.fromkeys(("r", "U", "c-r", "c-y"), self._redo),
            ),
            Key(label="c", meaning="clear", actions={"c": self._clear}),
            Key(
                label="+ - 0",
                meaning="zoom in, out, or to fit",
                actions=with_each(viewport.zoom, _ZOOMS) | {"0": viewport.show_whole},
            ),
            Key(
                label="?", hint="help", meaning="show or hide this help", actions={"?": self._help}
            ),
            Key(label="q", hint="quit", meaning="quit", actions={"q": self.dialogue.quit}),
        ]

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
        keys, self._top = self.keys(), body_top(height)

        def body(width: int, height: int) -> Block:
            if self._helping:
                return help_page(keys, Text(), width, height)
            return self.board.picture(width, height)

        return frame((width, height), body=body, title=self._title, status=self._status, keys=keys)

    def handle(self, event: Event) -> None:
        if self._playback is not None:
            self._playback.handle("q" if event == "escape" else event)
            self._playback = None if self._playback.over else self._playback
        elif isinstance(event, Mouse):
            self._point(event._replace(y=event.y - self._top))
        else:
            self._press(event)

    def _point(self, mouse: Mouse) -> None:
        if self.dialogue.is_asking or self._helping:
            return
        if mouse.action == "press":
            self._message = Text()
        self._pen.point(mouse)

    def _press(self, key: str) -> None:
        self._pen.end_drag()  # a key may take away the goal that is being dragged
        if self.dialogue.is_asking:
            self.dialogue.answer(key)
        elif self._helping:
            self._helping = False
        else:
            self._message = Text()
            if key not in ARROWS and key not in _SHIFTED_ARROWS:
                self.draft.end_stroke()
            press(self.keys(), key)

    def _help(self) -> None:
        self._helping = True

    def _undo(self) -> None:
        if not self.draft.undo():
            self._say("nothing to undo", NOTICE)

    def _redo(self) -> None:
        if not self.draft.redo():
            self._say("nothing to redo", NOTICE)

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        self.board.settings = change(self.board.settings)

    def _next_value(self) -> None:
        self.board.value = value_after(self.board.value)

    def _play(self) -> None:
        if timeline := self.board.timeline:
            scene = Scene(self._name(), timeline.job, partial(MazePicture, self.draft.maze))
            self._playback = Playback(scene, speed=self._speed, editable=True)

    def _clear(self) -> None:
        grid, (start, goals) = blank_maze(*self.draft.shape).grid, self.draft.ends
        self.draft.replace(Maze(MazeData(grid=grid, start=start, goals=goals)))

    def _generate(self) -> None:
        style = next(self._styles)
        try:
            self.draft.replace(generate(*self.draft.shape, style=style, loops=0.05))
            self._say(style, FAINT)
        except InputError as error:
            self._say(str(error), BAD)

    def _say(self, message: str, style: str) -> None:
        self._message = Text.assemble((inert(message), style))

    def _name(self) -> str:
        return inert(self.file.path.name) if self.file.path else "new maze"

    def _title(self) -> tuple[Text, Text]:
        timeline, settings, pen = self.board.timeline, self.board.settings, self._pen
        method = inert(timeline.plan.method()) if timeline else settings.options.algorithm or "A*"
        name = Text.assemble((self._name(), STRONG))
        if self.dialogue.is_unsaved:
            name.append(" *", NOTICE)
        name.append(f"  {method}, {settings.movement_words()}", FAINT)
        brush = "wall" if pen.brush == WALL else f"{pen.brush:g}"
        return name, Text.assemble(("painting " if pen.is_down else "brush ", FAINT), brush)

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
