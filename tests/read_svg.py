"""An SVG as shapes on a page. A point is a complex number."""

import re
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

WHITE, WALL, PATH, BEST_WAY = "#ffffff", "#3b4049", "#c2410c", "#16181d"
FILLS = {"#c9d6f2": "closed", "#e9faf3": "open", "#ffe9a0": "path"}


class Shape(NamedTuple):
    points: tuple  # a rectangle has two opposite corners, and a text its middle
    text: str
    fill: str
    stroke: str
    thickness: float

    @property
    def middle(self):
        return sum(self.points) / len(self.points)

    def gap(self, point):
        """From a rectangle; 0 within it."""
        low, high = self.points
        across = max(low.real - point.real, point.real - high.real, 0)
        return abs(complex(across, max(low.imag - point.imag, point.imag - high.imag, 0)))

    def distance(self, point):
        """From a line."""
        return min(
            abs(one + (other - one) * min(max(((point - one) / (other - one)).real, 0), 1) - point)
            for one, other in pairwise(self.points)
            if one != other
        )


class Page:
    def __init__(self, svg):
        self.rects, self.texts, self.lines, self.polygons = [], [], [], []
        self._read(ElementTree.fromstring(svg), 0j)
        assert self.texts, svg
        outlined = [rect for rect in self.rects if rect.stroke]
        self.boxes = [one for one in outlined if not self.around(one, outlined)]
        self.inner_boxes = [one for one in outlined if one not in self.boxes]

    def around(self, shape, rects):
        return [r for r in rects if r is not shape and not any(map(r.gap, shape.points))]

    def box_at(self, point):
        """The outlined box that a line or a badge touches."""
        box = min(self.boxes, key=lambda box: box.gap(point))
        assert box.gap(point) < 12, f"no box at {point}"
        return box

    def words_in(self, box):
        """In reading order, without the badges, which are white."""
        texts = [one for one in self.texts if one.fill != WHITE and not box.gap(one.middle)]
        return [one.text for one in sorted(texts, key=reading_order)]

    def badges(self):
        badges = [(self.box_at(one.middle), one.text) for one in self.texts if one.fill == WHITE]
        return dict(badges)

    def _read(self, group, origin):
        kinds = {"rect": self.rects, "text": self.texts}
        kinds |= {"polyline": self.lines, "polygon": self.polygons}
        for part in group:
            tag = part.tag.partition("}")[2]
            if tag == "g":
                self._read(part, origin + _points(part.get("transform"))[0])
            elif tag in kinds:
                points = tuple(origin + point for point in _outline(tag, part))
                looks = part.get("fill"), part.get("stroke"), float(part.get("stroke-width", 0))
                kinds[tag].append(Shape(points, part.text, *looks))


def page_of(figure):
    return Page(figure._repr_svg_())


def reading_order(shape):
    return round(shape.middle.imag), shape.middle.real


def _points(text):
    numbers = [float(number) for number in re.findall(r"-?\d[\d.e+-]*", text)]
    return [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]


def _outline(tag, part):
    corner = complex(float(part.get("x", 0)), float(part.get("y", 0)))
    if tag == "rect":
        return corner, corner + complex(float(part.get("width")), float(part.get("height")))
    if tag == "text":  # its y is the baseline
        return (corner - 0.35j * float(part.get("font-size")),)
    return _points(part.get("points"))
