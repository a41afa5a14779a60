"""An arrangement of tiles, and what can be said of it without searching."""

from collections import Counter
from typing import NamedTuple

from mazesolver.errors import InputError

BLANK = 0
NAMED_GOALS = ("spiral", "ordered")
STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


class Board(NamedTuple):
    rows: int
    columns: int
    tiles: tuple[int, ...]  # row after row

    @staticmethod
    def checked(rows: int, columns: int, tiles: tuple[int, ...]) -> Board:
        check_shape(rows, columns)
        counts, wanted = Counter(tiles), range(rows * columns)
        faults = [f"{_name(tile)} is repeated" for tile, count in counts.items() if count > 1]
        faults += [f"{_name(tile)} is out of range" for tile in counts if tile not in wanted]
        faults += [f"{_name(tile)} is missing" for tile in wanted if tile not in counts]
        if faults:
            raise InputError(
                f"{', '.join(faults[:6])}; a {rows} x {columns} board holds"
                f" 1 to {wanted[-1]} once each, and 0 or _ for the blank"
            )
        return Board(rows, columns, tiles)

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    def __str__(self) -> str:
        return "/".join(" ".join(map(str, row)) for row in self.lines())

    def lines(self) -> list[tuple[int, ...]]:
        return [
            self.tiles[at : at + self.columns] for at in range(0, len(self.tiles), self.columns)
        ]

    def distance(self, cell: int, other: int) -> int:
        (row, column), (to_row, to_column) = divmod(cell, self.columns), divmod(other, self.columns)
        return abs(row - to_row) + abs(column - to_column)

    def neighbours(self, cell: int, order: str = "URDL") -> list[int]:
        row, column = divmod(cell, self.columns)
        return [
            cell + down * self.columns + right
            for down, right in map(STEPS.__getitem__, order)
            if 0 <= row + down < self.rows and 0 <= column + right < self.columns
        ]

    def can_reach(self, goal: Board) -> bool:
        """Each move is one swap and one step of the blank, so their parities stay equal."""
        homes = [goal.tiles.index(tile) for tile in self.tiles]
        inversions = sum(later < home for at, home in enumerate(homes) for later in homes[at:])
        steps = self.distance(self.tiles.index(BLANK), goal.tiles.index(BLANK))
        return inversions % 2 == steps % 2


def check_shape(rows: int, columns: int) -> None:
    if not (2 <= rows <= 5 and 2 <= columns <= 5):
        raise InputError(f"a board is from 2 x 2 to 5 x 5, not {rows} x {columns}")


def named_goal(name: str, rows: int, columns: int) -> Board:
    """`ordered` runs row by row, `spiral` clockwise inward; both end in the blank."""
    cells = list(range(rows * columns))
    if name == "spiral":
        grid = [tuple(cells[at : at + columns]) for at in range(0, len(cells), columns)]
        cells = []
        while grid:
            cells += grid[0]
            grid = list(zip(*grid[1:], strict=True))[::-1]
    tiles = tuple((cells.index(cell) + 1) % len(cells) for cell in range(len(cells)))
    return Board(rows, columns, tiles)


def default_goal(board: Board) -> Board:
    """Ordered; but a 3 x 3 board reaches exactly one of spiral and ordered, and goes to that."""
    spiral = named_goal("spiral", board.rows, board.columns)
    takes_spiral = board.shape == (3, 3) and board.can_reach(spiral)
    return spiral if takes_spiral else named_goal("ordered", board.rows, board.columns)


def _name(tile: int) -> str:
    return "the blank (0)" if tile == BLANK else f"tile {tile}"
