"""A search as a PNG, an SVG or an animated GIF."""

import re
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageDraw, ImageFont

from mazesolver.files import replacing
from mazesolver.formats.source import naming
from mazesolver.view.maze import cell_states
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.maze.theme import COLOURS, LETTERS, text_colour
from mazesolver.view.maze.timeline import MazeTimeline

PNG_SIDE = 1200  # pixels; a larger maze gets one a cell
SVG_SIDE = 600  # blocks
GIF_SIDE = 640  # pixels
GIF_SEARCH_FRAMES, GIF_PATH_FRAMES = 48, 16
LARGEST_CELL = 48  # pixels
SMALLEST_LETTERED = 12


def export(timeline: MazeTimeline, path: Path, title: str) -> None:
    with naming(path), replacing(path) as file:
        _WRITERS[path.suffix.lower()](timeline, file, title)


def _png(timeline: MazeTimeline, file: BinaryIO, title: str) -> None:
    canvas = timeline.canvas(1, timeline.length)
    _picture(canvas, PNG_SIDE).save(file, "PNG", compress_level=3)


def _gif(timeline: MazeTimeline, file: BinaryIO, title: str) -> None:
    searching, walking = timeline.search_length, timeline.length - timeline.search_length
    steps = sorted(
        {searching * at // GIF_SEARCH_FRAMES for at in range(GIF_SEARCH_FRAMES)}
        | {searching + walking * at // GIF_PATH_FRAMES for at in range(GIF_PATH_FRAMES + 1)}
    )
    scale = _scale_for(timeline, GIF_SIDE)
    frames = [_picture(timeline.canvas(scale, step), GIF_SIDE) for step in steps]
    pause = min(5000 // len(frames), 300) // 10 * 10
    durations = [pause] * (len(frames) - 1) + [2000]
    frames[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        optimize=False,
    )


def _svg(timeline: MazeTimeline, file: BinaryIO, title: str) -> None:
    canvas = timeline.canvas(_scale_for(timeline, SVG_SIDE), timeline.length)
    rows, columns, image = canvas.rows, canvas.columns, canvas.states()
    outlines: list[list[str]] = [[] for _ in COLOURS]
    for row in range(rows):
        for run in re.finditer(rb"(?s)(.)\1*", image[row * columns : (row + 1) * columns]):
            outlines[run[1][0]].append(f"M{run.start()} {row}h{len(run[0])}v1H{run.start()}z")
    pixels = _cell_pixels(canvas, PNG_SIDE)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns} {rows}"'
        f' width="{columns * pixels}" height="{rows * pixels}" shape-rendering="crispEdges"'
        ' font-family="sans-serif" font-size=".6" text-anchor="middle">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{columns}" height="{rows}" fill="{COLOURS[cell_states.FLOOR_STATE]}"/>',
        *(
            f'<path fill="{COLOURS[state]}" d="{"".join(outline)}"/>'
            for state, outline in enumerate(outlines)
            if outline and state != cell_states.FLOOR_STATE
        ),
        *(
            f'<text x="{column + 0.5}" y="{row + 0.7}" fill="{text_colour(state)}">{text}</text>'
            for row, column, state, text in _lettering(canvas, image, pixels)
        ),
        "</svg>\n",
    ]
    file.write("\n".join(parts).encode())


def _picture(canvas: Canvas, side: int) -> Image.Image:
    image, pixels = canvas.states(), _cell_pixels(canvas, side)
    picture = Image.frombytes("P", (canvas.columns, canvas.rows), image)
    picture.putpalette(bytes.fromhex("".join(colour[1:] for colour in COLOURS)))
    size = (canvas.columns * pixels, canvas.rows * pixels)
    picture = picture.resize(size, Image.Resampling.NEAREST)
    if lettering := _lettering(canvas, image, pixels):
        pen, font = ImageDraw.Draw(picture), ImageFont.load_default(0.65 * pixels)
        for row, column, state, text in lettering:
            shade = (
                cell_states.CURRENT if text_colour(state) == "#ffffff" else cell_states.FLOOR_STATE
            )
            pen.text(((column + 0.5) * pixels, (row + 0.5) * pixels), text, shade, font, "mm")
    return picture


def _lettering(canvas: Canvas, image: bytes, pixels: int) -> list[tuple[int, int, int, str]]:
    """Markers and terrain costs, where cells are large enough to be written on."""
    found = []
    if pixels >= SMALLEST_LETTERED and canvas.scale == 1:
        for at, state in enumerate(image):
            row, column = divmod(at, canvas.columns)
            cost = canvas.grid.cells[canvas.grid.node(row, column)]
            if state in LETTERS or cost > 1:
                found.append((row, column, state, LETTERS.get(state) or str(cost)))
    return found


def _scale_for(timeline: MazeTimeline, side: int) -> int:
    return -(-max(timeline.grid.rows, timeline.grid.columns) // side)


def _cell_pixels(canvas: Canvas, side: int) -> int:
    return max(1, min(side // max(canvas.rows, canvas.columns), LARGEST_CELL))


_WRITERS: dict[str, Callable[[MazeTimeline, BinaryIO, str], None]] = {
    ".png": _png,
    ".svg": _svg,
    ".gif": _gif,
}
