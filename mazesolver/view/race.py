"""Several searches of one problem, side by side and in step; then their figures."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from rich.text import Text

from mazesolver.numerals import number_text
from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.search.outcome import Outcome
from mazesolver.search.rounding import exceeds
from mazesolver.view.drawing import Drawing, captioned, in_rows
from mazesolver.view.frame import Key
from mazesolver.view.layout import Block, beside, centred, one_line, placed, spread
from mazesolver.view.scene import Scene
from mazesolver.view.styles import BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, inert
from mazesolver.view.tables import table

NARROWEST = 18
ONE_LINE_CAPTION = 36  # columns


class Race(Scene):
    def __init__(self, name: str, panes: Sequence[Scene]) -> None:
        super().__init__(name, panes[0].timeline.job)
        self._panes = panes
        self.keys: Sequence[Key] = [key for key in panes[0].keys if key.keys not in "eci"]
        for pane in panes:
            pane.speed = float("inf")  # so each shows all of its problem

    @property
    def complete(self) -> bool:
        return all(pane.complete for pane in self._panes)

    @property
    def search_length(self) -> int:
        return max(pane.search_length for pane in self._panes)

    @property
    def length(self) -> int:
        running = [pane.length for pane in self._panes if not pane.complete]
        return min(running) if running else max(pane.length for pane in self._panes)

    def search_on(self) -> None:
        for pane in self._panes:
            pane.search_on()

    def title(self) -> Text:
        return Text.assemble((self.name, STRONG), ("  one expansion each at every step", FAINT))

    def legend(self) -> Text:
        return self._panes[0].legend()

    def status(self, step: int) -> Text:
        return Text.assemble(("step ", FAINT), (f"{step:,}", STRONG))

    def press(self, key: str, step: int) -> bool:
        if key in ("e", "c", "i") or (key == "t" and self.timeline.steps is None):
            return False
        handled = [pane.press(key, step) for pane in self._panes]
        return any(handled)

    def figure(self, step: int | None, small: bool = False) -> Drawing:
        if step is None:
            return self._panes[0].figure(None)
        figures = [
            captioned(
                pane.figure(step, small), f"{_name(pane).plain}: {_figures(pane, step).plain}"
            )
            for pane in self._panes
        ]
        return in_rows(figures, len(figures) if len(figures) <= 3 else ceil(sqrt(len(figures))))

    def body(self, position: float, width: int, height: int) -> Block:
        count = len(self._panes)

        def pane_size(across: int) -> tuple[int, int, int]:
            """The picture's width and height, and the caption's height."""
            wide, high = (width + 1) // across - 1, height // -(-count // across)
            caption = 1 if wide >= ONE_LINE_CAPTION else 2
            return max(wide, 1), max(high - caption, 1), caption

        def merit(across: int) -> tuple[bool, float, int]:
            wide, high, _ = pane_size(across)
            return (
                wide >= min(NARROWEST, width) and high > 1,
                self._panes[0].merit(wide, high),
                across,
            )

        across = max(range(1, count + 1), key=merit)
        wide, high, caption = pane_size(across)
        boxes = [
            placed(_captioned(pane, position, wide, high, caption), 0, 0, wide + 1, high + caption)
            for pane in self._panes
        ]
        rows = [beside(*boxes[first : first + across]) for first in range(0, count, across)]
        return centred([line for row in rows for line in row], width, height)


def _captioned(pane: Scene, position: float, width: int, height: int, lines: int) -> Block:
    name, figures = _name(pane), _figures(pane, int(position))
    if lines == 2:
        caption = one_line(name, width, "center") + one_line(figures, width, "center")
    elif name.cell_len + figures.cell_len + 2 <= width:
        caption = one_line(Text.assemble(name, "  ", figures), width, "center")
    else:
        name = Text.assemble((name.plain.replace(" with ", " "), STRONG))
        name.truncate(max(width - figures.cell_len - 2, 8), overflow="ellipsis")
        caption = spread(name, figures, width)
    view = pane.view(position, width, height)
    drawn = (at for at, line in enumerate(view) if any(part.style for part in line))
    blank = 0 if pane.shows_tree else next(drawn, 0)
    return view[:blank] + caption + view[blank:]


def _name(pane: Scene) -> Text:
    return Text.assemble((inert(pane.timeline.plan.method()), STRONG))


def _figures(pane: Scene, step: int) -> Text:
    timeline, result = pane.timeline, pane.timeline.job.outcome
    expanded = timeline.job.expanded if timeline.steps is None else timeline.searched(step)
    figures = Text.assemble((f"{expanded:,} expanded", FAINT))
    if result is not None and step >= timeline.search_length:
        cost = result.status if result.cost is None else f"cost {number_text(result.cost, 1)}"
        figures.append(", ", FAINT).append(
            cost.replace("-", " "), GOOD if result.optimal else NOTICE
        )
    return figures


def race_table(jobs: Sequence[Job[Course]], best: float | None) -> Iterator[Text]:
    """`best` is the optimal cost, if it is known."""
    header = ["Search", "Cost", "Optimal?", "Expanded", "Generated", "Peak open", "Time"]
    rows = [
        [
            (inert(job.plan.method()), PLAIN),
            ("-" if result.cost is None else number_text(result.cost), STRONG),
            _verdict(result, best),
            *((f"{n:,}", PLAIN) for n in (result.expanded, result.generated, result.peak_frontier)),
            (f"{result.seconds * 1000:,.2f} ms", FAINT),
        ]
        for job, result in ((job, job.finish()) for job in jobs)
    ]
    return table(header, "~>~>>>>", rows)


def _verdict(result: Outcome, best: float | None) -> tuple[str, str]:
    if result.cost is None:
        return result.status.replace("-", " "), BAD
    if result.optimal:
        return "optimal", GOOD
    if best is None:
        return "unknown", NOTICE
    if not exceeds(result.cost, best):
        return "0% over", PLAIN
    return f"{number_text(100 * (result.cost / best - 1), 1)}% over" if best else "over", NOTICE
