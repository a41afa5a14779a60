"""Saving and leaving the editor, and the questions that keep either from losing work."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from mazesolver.errors import InputError
from mazesolver.files import trouble_with
from mazesolver.maze.draft import Draft
from mazesolver.maze.maze import Maze
from mazesolver.view.editor.saving import MazeFile, Objection, OpenedRescue
from mazesolver.view.styles import BAD, GOOD, NOTICE, inert

_OBJECTIONS = {
    Objection.EXISTS: "exists",
    Objection.CHANGED_ON_DISK: "has changed on disk",
    Objection.ANOTHER_FORM: "is in another form",
}


class Question(NamedTuple):
    text: str
    answers: dict[str, Callable[[], object]]  # any other key cancels


class Dialogue:
    def __init__(self, draft: Draft, file: MazeFile, say: Callable[[str, str], None]) -> None:
        """`say` shows a message in a style."""
        self._draft, self._file, self._say = draft, file, say
        self.may_quit = False
        self._opened = self._saved = draft.maze
        self._question: Question | None = None
        self._typed: str | None = None  # a file's name
        self._then_quit = False
        self._restored: OpenedRescue | None = None
        if rescued := file.rescued():
            asked = f"Open the unsaved work in {_shortened(rescued.name, 45)}? y/n"
            self._question = Question(asked, {"y": lambda: self._restore(rescued)})

    @property
    def is_unsaved(self) -> bool:
        def contents(maze: Maze) -> tuple[object, ...]:
            return maze.start, maze.goals, maze.rows, maze.grid.cells, memoryview(maze.grid.costs)

        now = self._draft.maze
        return now is not self._saved and contents(now) != contents(self._saved)

    @property
    def is_asking(self) -> bool:
        return self._typed is not None or self._question is not None

    def prompt(self) -> Text | None:
        """What it is waiting to be told, if anything."""
        if self._typed is not None:
            return Text.assemble(
                ("Save as: ", NOTICE), _shortened(self._typed, 60), (" ", "reverse")
            )
        return self._question and Text.assemble((self._question.text, f"bold {NOTICE}"))

    def answer(self, key: str) -> None:
        if self._typed is not None:
            self._type(self._typed, key)
        elif self._question:
            question, self._question = self._question, None
            question.answers.get(key.lower(), self._cancel)()

    def save(self) -> None:
        if self._file.path is None:
            self._ask_for_name()
        else:
            self._save_as(self._file.path)

    def quit(self) -> None:
        def save_first() -> None:
            self._then_quit = True
            self.save()

        def discard() -> None:
            self.may_quit = True

        if self.is_unsaved:
            asked = "Unsaved changes. Save them? y/n, or Esc to go back"
            self._question = Question(asked, {"y": save_first, "c-s": save_first, "n": discard})
        else:
            self.may_quit = True

    def _save_as(self, path: Path) -> None:
        if (objection := self._file.objection(path, self._opened)) is not None:
            name = _shortened(path.name, 24)
            asked = f"{name} {_OBJECTIONS[objection]}. Overwrite it? y, or n to rename"
            self._question = Question(
                asked, {"y": lambda: self._write(path), "n": self._ask_for_name}
            )
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            self._file.save(self._draft.maze, path)
        except OSError as error:
            asked = f"Not saved: {inert(trouble_with(path, error).cause)}. Try another name? y/n"
            self._question = Question(asked, {"y": self._ask_for_name})
            return
        self._saved, self.may_quit = self._draft.maze, self._then_quit
        self._say(f"saved {path.name}", GOOD)
        # After an undo, a clear or a new maze, what was saved lacks the rescued work.
        if self._restored is not None and self._draft.origin is self._restored.maze:
            self._restored.give_way_to(path)

    def _ask_for_name(self) -> None:
        self._typed = str(self._file.free_name())

    def _type(self, typed: str, key: str) -> None:
        if key in ("enter", "c-s") and typed.strip():
            self._typed = None
            self._save_as(Path(os.path.expanduser(typed.strip())))
        elif key == "escape":
            self._cancel()
        elif key in ("backspace", "c-u"):
            self._typed = typed[:-1] if key == "backspace" else ""
        elif len(key) == 1 and key.isprintable():
            self._typed = typed + key

    def _restore(self, path: Path) -> None:
        try:
            self._restored = OpenedRescue(path)
            self._draft.replace(self._restored.maze)
        except InputError as error:
            self._say(str(error), BAD)

    def _cancel(self) -> None:
        self._typed, self._then_quit = None, False


def _shortened(name: str, columns: int) -> str:
    """The end of a name, which leaves room on the line for the question about it."""
    shown = inert(name)
    if cell_len(shown) <= columns:
        return shown
    shown = shown[-columns:]
    while cell_len(shown) >= columns:
        shown = shown[1:]
    return f"…{shown}"
