"""Which part of a picture is in the window, and how closely it is seen."""

from typing import NamedTuple

from mazesolver.view.keys import Key, with_each

type Spot = tuple[int, int]  # a row and a column
type Share = tuple[float, float]  # of the picture's height and width, whatever the zoom

DIRECTIONS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1), "up": (-1, 0), "down": (1, 0)}
PANS_A_WINDOW = 4


class Size(NamedTuple):
    rows: int
    columns: int


class Area(NamedTuple):
    top: int
    left: int
    rows: int
    columns: int

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] - self.top < self.rows and 0 <= spot[1] - self.left < self.columns


class Zooms(NamedTuple):
    """The levels at which a picture can be drawn. Higher is closer, and under 0 detail is lost."""

    farthest: int = 0
    closest: int = 0
    whole: int = 0  # the closest at which all of it is in view
    usual: int = 0


class Viewport:
    """For each frame, a picture asks for its `level`, and then for the `place` of the window.

    Keys and the mouse start from what was drawn last.
    """

    def __init__(self, *, follows: bool = True) -> None:
        """If it `follows`, the window goes with the focus until it is panned."""
        self._follows = follows
        self._chosen: int | None = None
        self.wants_whole = False
        self.centre: Share | None = None  # None keeps to the focus
        self.zooms, self.level, self.area = Zooms(), 0, Area(top=0, left=0, rows=1, columns=1)
        self._picture = Size(rows=1, columns=1)
        self._focus: Share = (0.5, 0.5)

    def choose_level(self, zooms: Zooms) -> int:
        self.zooms = zooms
        if self.wants_whole:
            self.level = zooms.whole
        else:
            self.level = zooms.usual if self._chosen is None else max(self._chosen, zooms.farthest)
        return self.level

    def place(self, picture: Size, window: Size, focus: Spot, *, by_pages: bool = False) -> Area:
        """A window that follows `by_pages` does not shake with every step."""
        self._picture, self._focus = picture, _share(focus, picture)
        row, column = focus
        if self.centre is not None:
            row, column = int(self.centre[0] * picture.rows), int(self.centre[1] * picture.columns)
        elif by_pages:
            row, column = _middle_of_page(row, window.rows), _middle_of_page(column, window.columns)
        self.area = self._around(row, column, window)
        return self.area

    def zoom(self, levels: int, around: Share | None = None) -> None:
        stays = None if self._follows else self._focus
        self.centre = around or self.centre or stays
        self.zoom_to(max(self.zooms.farthest, min(self.level + levels, self.zooms.closest)))

    def zoom_to(self, level: int) -> None:
        self.level = self._chosen = level
        self.wants_whole = False

    def show_whole(self) -> None:
        self.wants_whole, self.centre, self.level = True, None, self.zooms.whole

    def follow(self) -> None:
        if self.level == self.zooms.whole < 0:  # there is nothing to follow in an overview
            self.zoom_to(0)
        self.centre = None

    def pan(self, direction: Spot) -> None:
        top, left, rows, columns = self.area
        row = top + rows // 2 + direction[0] * max(rows // PANS_A_WINDOW, 1)
        column = left + columns // 2 + direction[1] * max(columns // PANS_A_WINDOW, 1)
        self.area = self._around(row, column, Size(rows=rows, columns=columns))
        middle = self.area.top + rows // 2, self.area.left + columns // 2
        self.centre = _share(middle, self._picture)

    def hold_still(self) -> None:
        """Stop following, so that nothing moves under the mouse."""
        self.pan((0, 0))

    def keys(self) -> list[Key]:
        return [
            Key(
                label="z x",
                hint="zoom",
                meaning="zoom in or out; so does the wheel",
                actions=with_each(self.zoom, {"z": 1, "x": -1}),
            ),
            Key(
                label="w a s d", hint="pan", meaning="pan", actions=with_each(self.pan, DIRECTIONS)
            ),
            Key(label="f", meaning="follow the search again", actions={"f": self.follow}),
            Key(label="0", meaning="show everything", actions={"0": self.show_whole}),
        ]

    def _around(self, row: int, column: int, window: Size) -> Area:
        """As near to centred there as keeps the window on the picture."""
        picture = self._picture
        return Area(
            top=max(0, min(row - window.rows // 2, picture.rows - window.rows)),
            left=max(0, min(column - window.columns // 2, picture.columns - window.columns)),
            rows=min(window.rows, picture.rows),
            columns=min(window.columns, picture.columns),
        )


def _share(spot: Spot, picture: Size) -> Share:
    return (spot[0] + 0.5) / max(picture.rows, 1), (spot[1] + 0.5) / max(picture.columns, 1)


def _middle_of_page(at: int, room: int) -> int:
    page = max(room * 2 // 3, 1)
    return at // page * page + page // 2
