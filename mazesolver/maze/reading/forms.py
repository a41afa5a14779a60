"""Reading a maze in whatever form it comes."""

import re

from mazesolver.errors import InputError
from mazesolver.files import FilePath, naming, read_bytes, unpacked
from mazesolver.maze.reading.data import MazeData, Overrides
from mazesolver.maze.reading.movingai import is_map, read_map
from mazesolver.maze.reading.picture.decoding import is_picture
from mazesolver.maze.reading.text_maze import read_text_maze
from mazesolver.text import Document


def load_maze(path: FilePath, overrides: Overrides) -> MazeData:
    with naming(path):
        pacman_file = str(path).lower().removesuffix(".gz").endswith(".lay")
        return parse_maze(read_bytes(path), overrides, pacman_file)


def parse_maze(content: str | bytes, overrides: Overrides, pacman_file: bool = False) -> MazeData:
    was_packed = False
    if isinstance(content, bytes):
        plain = unpacked(content)
        content, was_packed = plain, plain is not content
        if is_picture(plain):
            from mazesolver.maze.reading.picture.steps import read_picture  # slow to import

            return read_picture(plain, overrides)
    document = Document(content, overrides.lines, overrides.encoding)
    overrides.refuse(("threshold", "cell"), "text, only for pictures")
    if re.match(r"\s*<(\?xml|svg|!doctype|html)", document.text[:200], re.I):
        raise InputError("this is SVG or other markup; save it as a PNG, or as plain text")
    with document.reading():
        if is_map(document.text):
            return read_map(document, overrides)
        data = read_text_maze(document, overrides, pacman_file)
    return data._replace(native=False) if was_packed else data
