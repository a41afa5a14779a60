"""A scene or a race as a PNG, an SVG or an animation."""

from pathlib import Path
from typing import BinaryIO

from mazesolver.deferred import Image
from mazesolver.errors import InputError, quoted
from mazesolver.files import naming, replacing
from mazesolver.view.drawing import Bitmap, Drawing, svg_page
from mazesolver.view.playable import Playable, search_to_the_end

SUFFIXES = (".png", ".svg", ".gif")
GIF_SIDE = 640  # pixels
SEARCH_FRAMES, PATH_FRAMES = 48, 16
PLAYING, RESTING = 5000, 2000  # milliseconds


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"a figure's name ends in .png, .svg or .gif, unlike {quoted(path)}")


def last_figure(scene: Playable, *, question: bool) -> Drawing:
    """The end of the search; or its blank `question`."""
    if question:
        return scene.figure(None, small=False)
    search_to_the_end(scene)
    return scene.figure(scene.length, small=False)


def export(scene: Playable, path: Path, *, question: bool) -> None:
    check_suffix(path)
    suffix = path.suffix.lower()
    with naming(path), replacing(path) as file:
        if suffix == ".gif":
            steps = [None] if question else _frame_steps(scene)
            _save_gif([_small(scene.figure(step, small=True)) for step in steps], file)
        elif suffix == ".svg":
            page = last_figure(scene, question=question).as_svg(scene.name)
            file.write(page.encode(errors="backslashreplace"))
        else:
            last_figure(scene, question=question).as_picture().save(file, "PNG", compress_level=3)


def animated_svg(scene: Playable) -> str:
    """For a notebook: each frame is shown in its turn, and the last one stays."""
    *earlier, last = figures = [scene.figure(step, small=True) for step in _frame_steps(scene, 2)]
    pause = min(PLAYING / len(figures), 500) / 1000

    def layer(figure: Drawing, usually: str, meanwhile: str, turns: range) -> str:
        timing = f'begin="{turns.start * pause:.2f}s" end="{turns.stop * pause:.2f}s"'
        change = f'<set attributeName="display" to="{meanwhile}" {timing}/>'
        return f'<g display="{usually}">{change}{figure.svg_shapes()}</g>'

    layers = [layer(one, "none", "inline", range(at, at + 1)) for at, one in enumerate(earlier)]
    layers.append(layer(last, "inline", "none", range(len(earlier))))
    width, height = max(one.width for one in figures), max(one.height for one in figures)
    return svg_page(width, height, scene.name, "\n".join(layers))


def _save_gif(pictures: list[Bitmap], file: BinaryIO) -> None:
    size = max(one.width for one in pictures), max(one.height for one in pictures)
    frames = []
    for picture in pictures:
        frame = Image.new("RGB", size, "white")
        frame.paste(picture)
        frames.append(frame.quantize(method=Image.Quantize.FASTOCTREE))
    pause = min(PLAYING // len(frames), 300) // 10 * 10
    durations = [pause] * (len(frames) - 1) + [RESTING]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)


def _frame_steps(scene: Playable, thinning: int = 1) -> list[int]:
    search_to_the_end(scene)
    searching, walking = scene.search_length, scene.length - scene.search_length
    first, second = SEARCH_FRAMES // thinning, PATH_FRAMES // thinning
    return sorted(
        {searching * at // first for at in range(first)}
        | {searching + walking * at // second for at in range(second + 1)}
    )


def _small(figure: Drawing) -> Bitmap:
    picture = figure.as_picture(smooth=False)
    picture.thumbnail((GIF_SIDE, GIF_SIDE), Image.Resampling.BOX, 1.0)
    return picture
