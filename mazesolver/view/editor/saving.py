"""The editor's file: saving to it only when that loses nothing, and rescuing unsaved work."""

import errno
import os
import tempfile
from enum import Enum, auto
from itertools import count
from pathlib import Path

from mazesolver.files import replacing, stamp
from mazesolver.maze.maze import Maze

NAMELESS = Path("maze.txt")


class Objection(Enum):
    EXISTS = auto()
    CHANGED_ON_DISK = auto()
    ANOTHER_FORM = auto()


class MazeFile:
    def __init__(self, path: Path | None) -> None:
        """Make it before reading the file, so that no change slips in between."""
        self.path = path
        self._stamp = path and stamp(path)
        self.is_native = True

    def objection(self, path: Path) -> Objection | None:
        """Why saving there needs the user's consent, if it does."""
        if stamp(path) is None:
            return None
        if path != self.path or self._stamp is None:
            return Objection.EXISTS
        if stamp(path) != self._stamp:
            return Objection.CHANGED_ON_DISK
        return None if self.is_native else Objection.ANOTHER_FORM

    def free_name(self) -> Path:
        path = (self.path or NAMELESS).with_suffix(".txt")
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        return path if stamp(path) is None else next(one for one in numbered if not stamp(one))

    def save(self, maze: Maze, path: Path) -> None:
        """Raises OSError if it cannot."""
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        with replacing(path) as file:
            file.write(f"{maze}\n".encode())
        self.path, self._stamp, self.is_native = path, stamp(path), True

    def rescue(self, maze: Maze) -> Path:
        """Write to a new file: beside the maze's own, or failing that in the temporary folder."""
        path, content = self.path or NAMELESS, f"{maze}\n".encode()

        def write(folder: Path | None) -> Path:
            handle, name = tempfile.mkstemp(".txt", f"{path.name[:100]}.unsaved-", folder)
            with open(handle, "wb") as file:
                file.write(content)
            return Path(name)

        try:
            return write(path.parent)
        except OSError:
            return write(None)

    def rescued(self) -> Path | None:
        """The newest rescue beside the file, if there is one."""
        path = self.path or NAMELESS
        try:
            found = [
                p for p in path.parent.iterdir() if p.name.startswith(f"{path.name[:100]}.unsaved-")
            ]
        except OSError:
            return None
        return max(found, key=lambda one: stamp(one) or (), default=None)
