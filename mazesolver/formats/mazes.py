"""Reading a maze in whatever form it comes."""

from mazesolver.errors import InputError
from mazesolver.formats.markers import Overrides
from mazesolver.formats.movingai import is_map, read_map
from mazesolver.formats.source import FilePath, decode, naming, read_bytes
from mazesolver.formats.text_maze import find_drawing, read_drawing
from mazesolver.maze.maze import Maze

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Once a block of such a size is freed, glibc keeps later ones for the life of the process.
_HOARDED = range(8 << 20, 32 << 20)


def load_maze(path: FilePath, overrides: Overrides) -> Maze:
    with naming(path):
        return parse_maze(read_bytes(path), overrides, str(path).lower().endswith(".lay"))


def parse_maze(content: str | bytes, overrides: Overrides, pacman_file: bool = False) -> Maze:
    overrides.check()
    if not isinstance(content, str | bytes):
        raise InputError(f"a maze is read from text or bytes, not {type(content).__name__}")
    if isinstance(content, bytes) and content.startswith(_PNG_SIGNATURE):
        from mazesolver.formats.png import read_png  # Pillow is slow to import

        return read_png(content, overrides)
    held = content if len(content) in _HOARDED else None
    content = decode(content)  # under the same name, so that the bytes can be freed
    if is_map(content):
        return read_map(content, overrides)
    drawing, notes = find_drawing(content, overrides.wall or "")
    del content, held
    return read_drawing(drawing, notes, overrides, pacman_file)
