"""The path, drawn on the picture that the maze was read from."""

from mazesolver.maze.centreline import centred
from mazesolver.maze.reading.data import Placement
from mazesolver.maze.reading.picture.decoding import open_picture
from mazesolver.view.drawing import Box, Drawing, Line, Point, Raster, Shape
from mazesolver.view.maze.figure import SMALL_SIDE
from mazesolver.view.maze.timeline import MazeTimeline

PATH, START, GOAL = "#e8112d", "#16a34a", "#1d4ed8"
BOLDNESS = 0.4  # of a passage's width


class Overlay:
    def __init__(self, placement: Placement) -> None:
        self._placement = placement
        self._whole = open_picture(placement.content).convert("RGB")
        self._small = self._whole.copy()
        self._small.thumbnail((SMALL_SIDE, SMALL_SIDE))
        self._points: list[tuple[int, int]] | None = None

    def figure(self, timeline: MazeTimeline, step: int, *, small: bool) -> Drawing:
        picture, placement = self._small if small else self._whole, self._placement
        scale = picture.width / self._whole.width
        weight = max(BOLDNESS * placement.passage * scale, 1)

        def point(pixel: tuple[int, int]) -> Point:
            return pixel[1] * scale, pixel[0] * scale

        shapes: list[Shape] = [Raster(0, 0, picture)]
        if timeline.route and (walked := timeline.walked(step)):
            if self._points is None:
                cells = timeline.route.path
                cells = (
                    centred(timeline.grid, cells, placement.passage)
                    if placement.is_pixels
                    else cells
                )
                self._points = placement.pixels(cells)
            shown = self._points[: 1 + walked * len(self._points) // (len(timeline.route) - 1)]
            shapes.append(Line([*map(point, shown)], PATH, weight))
        for colour, nodes in (
            (GOAL, timeline.plan.course.goals),
            (START, [timeline.plan.course.start]),
        ):
            for x, y in map(point, placement.pixels([*map(timeline.grid.cell, nodes)])):
                shapes.append(
                    Box(x - weight, y - weight, 2 * weight, 2 * weight, fill=colour, radius=weight)
                )
        return Drawing(picture.width, picture.height, shapes)
