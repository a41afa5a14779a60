"""A figure for print, as a list of shapes that can become an SVG or a picture."""

import base64
import io
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from html import escape
from math import ceil
from typing import NamedTuple

from mazesolver.deferred import Image, ImageDraw, ImageFont

PAPER, RULE, INK, GREY = "#ffffff", "#b4b9c2", "#16181d", "#555b66"
SMOOTHED = 2_000_000  # pixels; a smaller picture is drawn at twice the size
type Point = tuple[float, float]
type Bitmap = Image.Image  # an alias is lazy, so a record can name it without importing Pillow


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    outline: str = ""
    radius: float = 0
    weight: float = 1


class Line(NamedTuple):
    points: Sequence[Point]
    colour: str
    weight: float = 1


class Polygon(NamedTuple):
    points: Sequence[Point]
    fill: str


class Label(NamedTuple):
    x: float  # of its middle
    y: float
    text: str
    size: float
    colour: str = INK


class Raster(NamedTuple):
    x: int
    y: int
    picture: Bitmap
    scale: int = 1


class Inset(NamedTuple):
    x: float
    y: float
    drawing: Drawing


type Shape = Box | Line | Polygon | Label | Raster | Inset


class Drawing(NamedTuple):
    width: int
    height: int
    shapes: list[Shape]

    def as_svg(self, title: str = "") -> str:
        return svg_page(self.width, self.height, title, self.svg_shapes())

    def svg_shapes(self) -> str:
        return "\n".join(map(_svg, self.shapes))

    def as_picture(self, smooth: bool = True) -> Image.Image:
        zoom = 2 if smooth and self.width * self.height <= SMOOTHED else 1
        picture = Image.new("RGB", (self.width * zoom, self.height * zoom), PAPER)
        _paint(picture, self.shapes, 0, 0, zoom)
        return picture.reduce(zoom)


def svg_page(width: int, height: int, title: str, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" font-family="sans-serif" text-anchor="middle"'
        f' stroke-linejoin="round" stroke-linecap="round">\n<title>{escape(title)}</title>\n'
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>\n{content}\n</svg>\n'
    )


def captioned(drawing: Drawing, caption: str) -> Drawing:
    width = max(drawing.width, 8 * len(caption) + 16)
    inset = Inset((width - drawing.width) // 2, 0, drawing)
    return Drawing(
        width, drawing.height + 30, [inset, Label(width / 2, drawing.height + 12, caption, 14)]
    )


def badge(x: float, y: float, order: str) -> list[Shape]:
    """A node's place in the order of expansion."""
    width = 11 + 7 * len(order)
    return [Box(x - width / 2, y - 9, width, 18, fill=INK, radius=8), Label(x, y, order, 11, PAPER)]


def in_rows(drawings: Sequence[Drawing], across: int) -> Drawing:
    width, height = max(one.width for one in drawings), max(one.height for one in drawings)
    insets: list[Shape] = [
        Inset(at % across * width + (width - one.width) // 2, at // across * height, one)
        for at, one in enumerate(drawings)
    ]
    return Drawing(
        min(across, len(drawings)) * width, ceil(len(drawings) / across) * height, insets
    )


def _svg(shape: Shape) -> str:
    match shape:
        case Box(x, y, width, height, fill, outline, radius, weight):
            edge = f' stroke="{outline}" stroke-width="{weight:g}"' if outline else ""
            corners = f' rx="{radius:g}"' if radius else ' shape-rendering="crispEdges"'
            size = f'width="{width:g}" height="{height:g}"'
            return f'<rect x="{x:g}" y="{y:g}" {size} fill="{fill}"{edge}{corners}/>'
        case Line(points, colour, weight):
            look = f'fill="none" stroke="{colour}" stroke-width="{weight:g}"'
            return f'<polyline points="{_listed(points)}" {look}/>'
        case Polygon(points, fill):
            return f'<polygon points="{_listed(points)}" fill="{fill}"/>'
        case Label(x, y, text, size, colour):
            place = f'x="{x:g}" y="{y + 0.35 * size:g}"'
            return f'<text {place} font-size="{size:g}" fill="{colour}">{escape(text)}</text>'
        case Raster(x, y, picture, scale):
            picture.save(file := io.BytesIO(), "PNG", compress_level=3)
            return (
                f'<image x="{x}" y="{y}" width="{picture.width * scale}"'
                f' height="{picture.height * scale}" style="image-rendering:pixelated"'
                f' href="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"/>'
            )
        case Inset(x, y, drawing):
            return f'<g transform="translate({x:g} {y:g})">\n{drawing.svg_shapes()}\n</g>'


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def _paint(picture: Image.Image, shapes: list[Shape], left: float, top: float, zoom: int) -> None:
    pen = ImageDraw.Draw(picture)

    def at(x: float, y: float) -> tuple[int, int]:
        return round((left + x) * zoom), round((top + y) * zoom)

    for shape in shapes:
        match shape:
            case Box(x, y, width, height, fill, outline, radius, weight):
                corners = at(x, y), at(x + width - 1 / zoom, y + height - 1 / zoom)
                pen.rounded_rectangle(
                    corners, radius * zoom, fill, outline or None, round(weight * zoom)
                )
            case Line(points, colour, weight):
                thick = max(round(weight * zoom), 1)
                pen.line(
                    [at(*point) for point in points], colour, thick, "curve" if thick > 4 else None
                )
            case Polygon(points, fill):
                pen.polygon([at(*point) for point in points], fill)
            case Label(x, y, text, size, colour):
                pen.text(at(x, y), text, colour, _font(round(size * zoom)), "mm")
            case Raster(x, y, image, scale):
                scaled = image.width * scale * zoom, image.height * scale * zoom
                picture.paste(image.resize(scaled, Image.Resampling.NEAREST), at(x, y))
            case Inset(x, y, drawing):
                _paint(picture, drawing.shapes, left + x, top + y, zoom)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own has few letters beyond ASCII, so a common system font comes first."""
    for name in ("DejaVuSans.ttf", "Arial.ttf", "arial.ttf"):
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)
