"""Several searches of one maze, side by side and in step; then their figures."""

from collections.abc import Iterator, Sequence

from mazesolver.search.job import Job
from mazesolver.search.result import Result, number_text
from mazesolver.view.maze.scene import VIEW_KEYS, MazeScene
from mazesolver.view.maze.timeline import MazeTimeline
from mazesolver.view.maze.viewport import Zoom, whole_maze
from mazesolver.view.summary import method
from mazesolver.view.tables import table
from mazesolver.view.text import (
    BAD,
    FAINT,
    GOOD,
    NOTICE,
    PLAIN,
    STRONG,
    Line,
    Span,
    beside,
    box,
    centre,
)

CAPTION = 2  # lines
GAP = 2
NARROWEST = 18


class RaceScene(MazeScene):
    keys = VIEW_KEYS

    def title(self) -> Line:
        return [(self.name, STRONG), ("  a race, one expansion each at every step", FAINT)]

    def status(self, step: int) -> Line:
        return [("step ", FAINT), (f"{step:,}", STRONG)]

    def press(self, key: str, step: int) -> bool:
        return key not in ("e", "c") and super().press(key, step)

    def natural_zoom(self) -> Zoom:
        return self._whole

    def picture(self, position: float, width: int, height: int) -> list[Line]:
        def pane_size(across: int) -> tuple[int, int]:
            down = -(-len(self.timelines) // across)
            return (width - GAP * (across - 1)) // across, height // down - CAPTION

        def merit(across: int) -> tuple[bool, float, int]:
            pane_width, pane_height = pane_size(across)
            usable = pane_width >= min(NARROWEST, width) and pane_height >= 1
            zoom = whole_maze(*self.shape, max(pane_width, 1), max(pane_height, 1))
            return usable, zoom.magnification(), across

        across = max(range(1, len(self.timelines) + 1), key=merit)
        pane_width, pane_height = (max(side, 1) for side in pane_size(across))
        step = int(position)
        lines: list[Line] = []
        for first in range(0, len(self.timelines), across):
            timelines = self.timelines[first : first + across]
            lines += beside(
                [self._captioned(f, step, pane_width, pane_height) for f in timelines], GAP
            )
        return box(lines, width, height)

    def _captioned(self, timeline: MazeTimeline, step: int, width: int, height: int) -> list[Line]:
        figures: Line = [(f"{timeline.searched(step):,} expanded", FAINT)]
        result = timeline.job.result
        if result and step >= timeline.search_length:
            cost = result.status if result.cost is None else f"cost {number_text(result.cost, 1)}"
            figures += [(", ", FAINT), (cost, GOOD if result.optimal else NOTICE)]
        caption = [
            centre([line], width, 1)[0] for line in ([(method(timeline.plan), STRONG)], figures)
        ]
        pane = self.pane(timeline, step, width, height)
        blank = next((at for at, line in enumerate(pane) if any(style for _, style in line)), 0)
        return pane[:blank] + caption + pane[blank:]


def race_table(
    jobs: Sequence[Job], results: Sequence[Result], best: float | None, width: int | None
) -> Iterator[Line]:
    """`best` is the optimal cost, if there is a path."""
    header = ["Search", "Cost", "Optimal?", "Expanded", "Generated", "Peak open", "Time"]
    rows = [
        [
            (method(job.plan), PLAIN),
            ("-" if result.cost is None else number_text(result.cost), STRONG),
            _verdict(result, best),
            *((f"{n:,}", PLAIN) for n in (result.expanded, result.generated, result.peak_frontier)),
            (f"{result.seconds * 1000:,.2f} ms", FAINT),
        ]
        for job, result in zip(jobs, results, strict=True)
    ]
    return table(header, "~>~>>>>", rows, width)


def _verdict(result: Result, best: float | None) -> Span:
    if result.cost is None:
        return result.status.replace("-", " "), BAD
    if result.optimal:
        return "optimal", GOOD
    if best is None:
        return "unknown", NOTICE
    if result.cost <= best * (1 + 1e-12):
        return "0% over", PLAIN
    return f"{number_text(100 * (result.cost / best - 1), 1)}% over", NOTICE
