"""The editor's file: saving to it only when that loses nothing, and rescuing unsaved work."""

import os
import tempfile
from itertools import count
from pathlib import Path

from mazesolver.files import naming, replacing, stamp
from mazesolver.maze.maze import Maze

NAMELESS = Path("maze.txt")


class MazeFile:
    def __init__(self, path: Path | None) -> None:
        """Make it before reading the file, so that no change slips in between."""
        self.path = path
        self._stamp = path and stamp(path)
        self.is_native = True

    def objection(self, path: Path) -> str:
        """Why saving there needs the user's consent, if it does."""
        if stamp(path) is None:
            return ""
        if path != self.path or self._stamp is None:
            return "exists"
        if stamp(path) != self._stamp:
            return "has changed on disk"
        return "" if self.is_native else "is in another form"

    def free_name(self) -> Path:
        path = (self.path or NAMELESS).with_suffix(".txt")
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        return path if stamp(path) is None else next(one for one in numbered if not stamp(one))

    def save(self, maze: Maze, path: Path) -> None:
        with naming(path):
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(0, "the file is read-only")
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
