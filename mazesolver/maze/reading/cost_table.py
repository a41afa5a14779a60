"""Tables of numbers, each the cost of entering its cell."""

from librt.vecs import vec

from mazesolver.errors import error_at, option, quoted
from mazesolver.maze.grid import Grid, grid_from_costs
from mazesolver.maze.reading.char_grid import CharGrid
from mazesolver.maze.reading.data import Overrides
from mazesolver.maze.reading.separated import CellRows
from mazesolver.number_column import INFINITE, NumberColumn, is_number

PRICED = "."  # stands in the drawing for a cell whose cost is a number


class CostTable:
    """The numbers, beside a drawing that holds the walls and markers among them."""

    def __init__(self, table: CellRows, overrides: Overrides) -> None:
        self._overrides, self._table = overrides, table
        self._column = NumberColumn("cost", table.separator)
        self._costs: dict[str, float] = {}  # by the cell's text; 0 for a wall
        self._marks: dict[str, str] = {}  # what is drawn for a cell, where that is not `PRICED`
        for row, line in zip(table.rows, table.lines, strict=True):
            for column, cell in enumerate(row, 1):
                if cell not in self._costs and cell not in self._marks:
                    self._learn(cell, line, column)
        self._column.finish()

    def single_digits(self) -> list[str] | None:
        """The rows, if every number is one digit however it is written, such as `1.0`."""
        digits = {}
        for cell, cost in self._costs.items():
            if cost not in range(10) or cell.lower() in INFINITE:
                return None
            digits[cell] = str(int(cost))
        return ["".join([digits.get(cell, cell) for cell in row]) for row in self._table.rows]

    def drawing(self) -> list[str]:
        """`x` for a number that is a wall."""
        for cell, cost in self._costs.items():
            if (cost <= 0 or self._overrides.wall) and self._is_wall(cell, cost):
                self._marks[cell] = "x"
        return [
            "".join([self._marks.get(cell, PRICED) for cell in row]) for row in self._table.rows
        ]

    def to_grid(self, drawing: CharGrid, costs: dict[str, float], left: int) -> Grid:
        """`drawing` has lost `left` columns to its margin, and `costs` prices its characters."""
        named = {cell: cost for cell, cost in self._overrides.costs.items() if cell in self._costs}
        walls = {cell: 0.0 for cell in self._marks if cell in self._costs}
        prices = costs | self._costs | named | walls
        values = [
            prices.get(cell, 0.0)
            for row in self._table.rows
            for cell in [*row, *" " * drawing.width][left : left + drawing.width]
        ]
        return grid_from_costs(vec[float](values), len(drawing.rows), drawing.width)

    def _learn(self, cell: str, line: int, column: int) -> None:
        if is_number(cell):
            self._costs[cell] = self._column.read(cell, line)
        elif cell.lower() in INFINITE:
            self._costs[cell] = 0.0
        elif len(cell) > 1:
            raise error_at(line, f"a cell is one character or a number, not {quoted(cell)}", column)
        else:
            self._marks[cell] = cell

    def _is_wall(self, cell: str, cost: float) -> bool:
        named = self._overrides.wall
        if cell.lower() in INFINITE or cost < 0 or (is_number(named) and f"{cost:g}" == named):
            return True
        if len(cell) == 1 and cell in named and not is_number(named):
            return True
        if cost == 0 and cell not in self._overrides.costs:
            row = next(at for at, cells in enumerate(self._table.rows) if cell in list(cells))
            raise error_at(
                self._table.lines[row],
                f"no cell can cost 0; if 0 is the wall, say {option('wall', '0')}",
            )
        return False
