"""A scene as a PNG, an SVG or an animation."""

from pathlib import Path

from mazesolver.deferred import Image
from mazesolver.errors import InputError, quoted
from mazesolver.files import naming, replacing
from mazesolver.view.drawing import Drawing, svg_page
from mazesolver.view.scene import Scene

SUFFIXES = (".png", ".svg", ".gif")
GIF_SIDE = 640  # pixels
SEARCH_FRAMES, PATH_FRAMES = 48, 16
PLAYING, RESTING = 5000, 2000  # milliseconds


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"a figure's name ends in .png, .svg or .gif, unlike {quoted(path)}")


def export(scene: Scene, path: Path, question: bool = False) -> None:
    """The end of a finished scene; or its blank `question`."""
    check_suffix(path)
    suffix = path.suffix.lower()
    with naming(path), replacing(path) as file:
        if suffix != ".gif":
            figure = scene.figure(None if question else scene.length)
            if suffix == ".svg":
                file.write(figure.as_svg(scene.name).encode(errors="backslashreplace"))
            else:
                figure.as_picture().save(file, "PNG", compress_level=3)
            return
        steps: list[int | None] = [None] if question else [*_frame_steps(scene)]
        pictures = [_small(scene.figure(step, True)) for step in steps]
        size = max(one.width for one in pictures), max(one.height for one in pictures)
        frames = [Image.new("RGB", size, "white") for _ in pictures]
        for frame, picture in zip(frames, pictures, strict=True):
            frame.paste(picture)
        frames = [frame.quantize(method=Image.Quantize.FASTOCTREE) for frame in frames]
        pause = min(PLAYING // len(frames), 300) // 10 * 10
        durations = [pause] * (len(frames) - 1) + [RESTING]
        frames[0].save(
            file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
        )


def animated_svg(scene: Scene) -> str:
    """For a notebook: each frame is shown in its turn, and the last one stays."""
    figures = [scene.figure(step, True) for step in _frame_steps(scene, 2)]
    pause = min(PLAYING / len(figures), 500) / 1000
    layers = []
    for at, figure in enumerate(figures):
        last = at == len(figures) - 1
        shown, span = ("none", (0, at)) if last else ("inline", (at, at + 1))
        timing = f'begin="{span[0] * pause:.2f}s" end="{span[1] * pause:.2f}s"'
        layers.append(
            f'<g display="{"inline" if last else "none"}">'
            f'<set attributeName="display" to="{shown}" {timing}/>{figure.svg_shapes()}</g>'
        )
    width, height = max(one.width for one in figures), max(one.height for one in figures)
    return svg_page(width, height, scene.name, "\n".join(layers))


def _frame_steps(scene: Scene, thinning: int = 1) -> list[int]:
    searching, walking = scene.search_length, scene.length - scene.search_length
    first, second = SEARCH_FRAMES // thinning, PATH_FRAMES // thinning
    return sorted(
        {searching * at // first for at in range(first)}
        | {searching + walking * at // second for at in range(second + 1)}
    )


def _small(figure: Drawing) -> Image.Image:
    picture = figure.as_picture(smooth=False)
    picture.thumbnail((GIF_SIDE, GIF_SIDE), Image.Resampling.BOX, 1.0)
    return picture
