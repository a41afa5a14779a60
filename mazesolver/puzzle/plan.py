"""From a puzzle to a plan for the search."""

from itertools import pairwise
from math import factorial
from typing import Any

from mazesolver.build import COMPILED
from mazesolver.errors import InputError
from mazesolver.puzzle.board import BLANK, Board
from mazesolver.puzzle.heuristics import HEURISTICS, build_heuristic
from mazesolver.puzzle.idastar import IterativeDeepening
from mazesolver.puzzle.patterns import Layout
from mazesolver.puzzle.slides import Slides
from mazesolver.search import options as shared
from mazesolver.search.best_first import Search
from mazesolver.search.flood import SLICE
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan
from mazesolver.search.result import Nodes, Route
from mazesolver.search.space import Space
from mazesolver.search.trace import Trace
from mazesolver.search.workspace import Workspace, WorkspacePool

ALGORITHMS = (*shared.ALGORITHMS, "idastar")

SMALL = 10  # cells: A* can keep every board of such a puzzle
MOST_BOARDS = 8_000_000  # about half a gigabyte
MOST_DEEPENING = 300_000_000  # expansions past 4 x 4, where IDA* might run for years
EASY = 1_000_000 if COMPILED else 20_000  # expansions that take less time than building tables


class PuzzleRoute(Route):
    def __init__(self, slides: Slides, columns: int, nodes: Nodes) -> None:
        super().__init__(nodes, float(len(nodes) - 1))
        self._boards = [bytes(slides.board(int(node))) for node in nodes]
        self._columns = columns

    def states(self, first: int, end: int) -> list[Any]:
        return [list(board) for board in self._boards[first:end]]

    def moves(self) -> str:
        names = {-self._columns: "U", 1: "R", self._columns: "D", -1: "L"}
        blanks = [board.index(BLANK) for board in self._boards]
        return "".join(names[after - before] for before, after in pairwise(blanks))


class PuzzlePlan(Plan):
    def __init__(self, board: Board, goal: Board, options: Options) -> None:
        options.check(ALGORITHMS, HEURISTICS)
        if options.diagonal:
            raise InputError("diagonal moves are for mazes; tiles slide straight")
        self.board, self.goal, self.options = board, goal, options
        self.hopeless = not board.can_reach(goal)
        cells = len(board.tiles)
        deepen = cells > SMALL and options.weight <= 1 and not options.traced
        self.algorithm = options.algorithm or ("idastar" if deepen else "astar")
        if self.algorithm == "idastar" and options.traced:
            raise InputError("idastar keeps no open list to show; use --algorithm astar")
        if self.algorithm == "idastar" and cells > 16:
            self.most_expansions = MOST_DEEPENING
        self.heuristic_name = name = options.heuristic_for(self.algorithm) or self._default()
        self.admissible = name != "w3d"
        self.consistent = name not in ("w3d", "patterns")

        size = min(factorial(cells), MOST_BOARDS + 4 * SLICE)  # room for one more slice
        self.space = self.slides = Slides(board, options.directions(), size)
        self.pool = WorkspacePool(size)
        self.start, self.goals = self.slides.number(board), [self.slides.number(goal)]
        tally = build_heuristic(
            "zero" if self.hopeless else name, self.slides, goal, options.progress
        )
        self.heuristic = self.tally = tally

    def search(self, trace: Trace | None, borrowed: list[Workspace]) -> Search:
        if self.algorithm != "idastar" or self.hopeless:
            return super().search(trace, borrowed)
        weight = float(self.options.weight)
        return IterativeDeepening(self.slides, self.tally, self.start, self.goals[0], weight)

    def backward_space(self) -> Space:
        return self.slides

    def route(self, nodes: Nodes) -> Route:
        return PuzzleRoute(self.slides, self.board.columns, nodes)

    def state(self, node: int) -> list[int]:
        return self.slides.board(node)

    def board_of(self, node: int) -> Board:
        return self.board._replace(tiles=tuple(self.slides.board(node)))

    def label(self, node: int) -> str:
        gap = "" if len(self.board.tiles) <= 10 else ","
        lines = self.board_of(node).lines()
        return "/".join(gap.join(str(tile or "_") for tile in line) for line in lines)

    def out_of_room(self) -> bool:
        return self.slides.count() > MOST_BOARDS

    def _default(self) -> str:
        if len(self.board.tiles) <= SMALL:
            return "manhattan"
        if self.hopeless or Layout(self.goal).is_ready():
            return "patterns"
        trial = self.options._replace(
            algorithm=self.algorithm, heuristic="linear-conflict", max_expansions=EASY, traced=False
        )
        easy = Job(PuzzlePlan(self.board, self.goal, trial)).finish().status == "solved"
        return "linear-conflict" if easy else "patterns"
