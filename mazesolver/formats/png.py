"""Mazes as pictures: one pixel a cell, and dark is wall."""

import io

from PIL import Image, PngImagePlugin

from mazesolver.errors import InputError
from mazesolver.formats.markers import Overrides, assemble, find_ends
from mazesolver.maze.grid import FLOOR, WALL, check_size, grid_from_bytes
from mazesolver.maze.maze import Maze

_BY_BRIGHTNESS = bytes([WALL] * 128 + [FLOOR] * 128)


def read_png(data: bytes, overrides: Overrides) -> Maze:
    if overrides.wall:
        raise InputError("--wall names characters, but in a picture the dark pixels are the walls")
    try:
        picture = PngImagePlugin.PngImageFile(io.BytesIO(data))  # reads only the header
        columns, rows = picture.size
        check_size(rows, columns)
        brightness = _brightness(picture).tobytes()
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(f"this PNG is damaged ({error}); save it again") from None
    grid = grid_from_bytes(brightness, rows, columns, _BY_BRIGHTNESS)
    start = find_ends("start", None, "", overrides.start)
    goal = find_ends("goal", None, "", overrides.goal)
    return assemble(grid, start, goal, ["PNG, one pixel a cell", "dark is wall"], " ")


def _brightness(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16 bits a pixel, which a plain conversion would clip
        return picture.point(lambda value: value * (1 / 256)).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L")
    paper = Image.new("L", picture.size, 255)
    grey, alpha = picture.convert("LA").split()
    paper.paste(grey, mask=alpha)
    return paper
