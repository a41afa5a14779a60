"""The editor's file: saving to it only when that loses nothing, and rescuing unsaved work."""

import errno
import os
import tempfile
import zlib
from contextlib import suppress
from enum import Enum, auto
from itertools import chain, count
from pathlib import Path

from mazesolver.files import check_links, fitted_name, naming, replacing, stamp
from mazesolver.maze.maze import Maze

NAMELESS = Path("maze.txt")
# Version 0.2.0 named a rescue after so many characters of the maze's name.
_FORMER_LABEL_CHARACTERS = 100
_LABEL_BYTES = 99  # fewer, so that no new label is taken for a longer name's former one


class Objection(Enum):
    EXISTS = auto()
    CHANGED_ON_DISK = auto()
    ANOTHER_FORM = auto()


class OpenedRescue:
    """A rescue that has been read back. Until its work is saved, it is the only copy."""

    def __init__(self, path: Path) -> None:
        self._path, self._stamp = path, stamp(path)
        self.maze = Maze.load(path)

    def give_way_to(self, saved: Path) -> None:
        """Delete it, now that its work has been written to `saved`."""
        # A device or a pipe keeps nothing; and the save may have gone to the rescue itself.
        if saved.is_file() and stamp(self._path) == self._stamp:
            with suppress(OSError):
                self._path.unlink()


class MazeFile:
    def __init__(self, path: Path | None) -> None:
        """Make it before reading the file, so that no change slips in between."""
        if path is not None:
            with naming(path):
                check_links(path)
        self.path = path
        self._stamp = path and stamp(path)
        self._has_saved = False

    def objection(self, path: Path, opened: Maze) -> Objection | None:
        """Why saving there needs the user's consent, if it does. `opened` is what was read."""
        if stamp(path) is None:
            return None
        if path != self.path or self._stamp is None:
            return Objection.EXISTS
        if stamp(path) != self._stamp:
            return Objection.CHANGED_ON_DISK
        return None if self._has_saved or opened.data.native else Objection.ANOTHER_FORM

    def free_name(self) -> Path:
        path = self.path or NAMELESS
        endings = chain([".txt"], (f"-{number}.txt" for number in count(2)))
        names = (path.with_name(fitted_name(path.stem, ending)) for ending in endings)
        return next(name for name in names if not os.path.lexists(name))

    def save(self, maze: Maze, path: Path) -> None:
        """Raises OSError if it cannot."""
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        with replacing(path) as file:
            file.write(f"{maze}\n".encode())
        self.path, self._stamp, self._has_saved = path, stamp(path), True

    def rescue(self, maze: Maze) -> Path:
        """Write to a new file: beside the maze's own, or failing that in the temporary folder."""
        path, content = self.path or NAMELESS, f"{maze}\n".encode()

        def write(folder: Path | None) -> Path:
            handle, name = tempfile.mkstemp(".txt", _rescue_prefix(path), folder)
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
        prefixes = _rescue_prefix(path), f"{path.name[:_FORMER_LABEL_CHARACTERS]}.unsaved-"
        try:
            found = [one for one in path.parent.iterdir() if one.name.startswith(prefixes)]
        except OSError:
            return None
        return max(found, key=lambda one: stamp(one) or (), default=None)


def _rescue_prefix(path: Path) -> str:
    """A long name is cut, and a checksum tells it from others that begin alike."""
    label, encoded = path.name, os.fsencode(path.name)
    if len(encoded) > _LABEL_BYTES:
        label = fitted_name(label, f"~{zlib.crc32(encoded):08x}", _LABEL_BYTES)
    return f"{label}.unsaved-"
