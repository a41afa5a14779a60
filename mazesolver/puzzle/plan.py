"""From a puzzle to a plan for the search."""

import re
from itertools import pairwise
from math import factorial
from typing import Any, NamedTuple

from mazesolver.build import COMPILED
from mazesolver.errors import InputError
from mazesolver.numerals import real
from mazesolver.puzzle.board import BLANK, Board
from mazesolver.puzzle.heuristics import HEURISTICS, build_heuristic
from mazesolver.puzzle.patterns import Layout
from mazesolver.puzzle.single_board import OnSingleBoard, SingleBoard
from mazesolver.puzzle.slides import Slides, hash_of
from mazesolver.search.algorithms import ASTAR, IDASTAR
from mazesolver.search.alphabet import Alphabet, ByName, name_key
from mazesolver.search.estimates import Exact
from mazesolver.search.goals import Goals, GoalsByIdentity
from mazesolver.search.job import Job
from mazesolver.search.notation import as_moves
from mazesolver.search.options import Options
from mazesolver.search.plan import ZERO, Estimator, Plan, refuse_diagonals
from mazesolver.search.result import Nodes, Route
from mazesolver.search.space import NO_NODE, Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

SMALL = 10  # cells: A* can keep every board of such a puzzle
MOST_AUDITED = 9  # cells
MOST_BOARDS = 8_000_000  # about half a gigabyte
MOST_DEEPENING = 300_000_000  # expansions past 4 x 4, where IDA* might run for years
MOST_UNGUIDED = 50_000_000  # and on any board, where h is weighted, overestimates or is unused
EASY = 1_000_000 if COMPILED else 20_000  # expansions that take less time than building tables


class Boards(NamedTuple):
    """The barest problem, which a plan can try out before it settles on a heuristic."""

    board: Board
    goal: Board

    def plan(self, start: Any, goal: Any, options: Options) -> PuzzlePlan:
        return PuzzlePlan(self.board, self.goal, options)


class PuzzlePlan(Plan):
    heuristics = HEURISTICS
    kind = "puzzle"
    unit = "move"

    def __init__(self, board: Board, goal: Board, options: Options) -> None:
        self.board, self.goal, self.cells = board, goal, len(board.tiles)
        deepen = self.cells > SMALL and real(options.weight) <= 1 and not options.traced
        super().__init__(options, IDASTAR if deepen else ASTAR)
        refuse_diagonals(options)
        self.is_worth_tracing = False  # tiles that slide say more than boards that flicker
        self.hopeless = not board.can_reach(goal)
        self.space = self.slides = Slides(
            board, options.directions(), not options.traced and self.repeats != "tree"
        )
        self.pool = WorkspacePool()
        self.start, self.goals = self.slides.number(board), [self.slides.number(goal)]
        self.choose_heuristic()

    def default_heuristic(self) -> str:
        if self.cells <= SMALL:
            return "manhattan"
        if self.hopeless or Layout(self.goal).is_ready():
            return "patterns"
        trial = self.options._replace(
            algorithm=self.algorithm.name,
            heuristic="linear-conflict",
            max_expansions=EASY,
            traced=False,
        )
        easy = Job(Boards(self.board, self.goal), None, None, trial).finish()
        return "linear-conflict" if easy else "patterns"

    def estimator_named(self, name: str) -> Estimator:
        if self.hopeless:
            return ZERO._replace(name=name)
        heuristic = build_heuristic(name, self.slides, self.goal, self.options.progress)
        return Estimator(name, heuristic, name != "w3d", name not in ("w3d", "patterns"), True)

    def true_costs(self) -> tuple[Heuristic, int] | None:
        if self.hopeless:
            return Heuristic(), 0
        if self.cells > MOST_AUDITED:
            return None
        return Exact(self.slides, self.goals), factorial(self.cells) // 2

    def backward_space(self) -> Space:
        return self.slides

    def deepening_parts(self) -> tuple[Space, Heuristic, Goals, int]:
        if not self._keeps_one_board:
            return super().deepening_parts()
        name = "zero" if self.weight == 0 else self.estimator.name
        space = SingleBoard(self.slides, self.board, build_heuristic(name, self.slides, self.goal))
        goals = GoalsByIdentity(Goals(hash_of(self.goal)), space)
        return space, OnSingleBoard(space), goals, space.start

    def most_expansions(self) -> int | None:
        if not self._keeps_one_board:
            return super().most_expansions()
        if self.cells > 16:
            return MOST_DEEPENING
        guided = self.estimator is not ZERO and self.estimator.admissible and self.weight == 1
        return None if guided else MOST_UNGUIDED

    def out_of_room(self) -> bool:
        return self.slides.count() > MOST_BOARDS

    def alphabet(self) -> Alphabet:
        return ByName(lambda node: name_key(*self.state(node)))

    def route(self, nodes: Nodes) -> Route:
        boards = [self.state(int(node)) for node in nodes]
        names = {-self.board.columns: "U", 1: "R", self.board.columns: "D", -1: "L"}
        blanks = [board.index(BLANK) for board in boards]
        moves = "".join(names[after - before] for before, after in pairwise(blanks))
        return Route(nodes, len(moves), boards, moves)

    def state(self, node: int) -> list[int]:
        return self.slides.board(node)

    def node_of(self, state: Any) -> int:
        return int(self.slides.number(Board.checked(*self.board[:2], tuple(state))))

    def read_nodes(self, text: str) -> list[int]:
        if moves := as_moves(text):
            nodes = [self.start]
            for move in moves:
                cells = self.board.neighbours(self.state(nodes[-1]).index(BLANK), move)
                if not cells:
                    return [*nodes, NO_NODE]
                nodes.append(int(self.slides.after(nodes[-1], cells[0])))
            return nodes
        tiles = re.findall("[0-9_]" if self.cells <= 10 else "[0-9]{1,2}|_", text)
        if not tiles or len(tiles) % self.cells or re.search("[a-zA-Z]", text):
            raise InputError("write whole boards, or moves of the blank such as UULDR")
        numbers = [int(tile.replace("_", "0")) for tile in tiles]
        return [
            self.node_of(numbers[at : at + self.cells]) for at in range(0, len(tiles), self.cells)
        ]

    def board_of(self, node: int) -> Board:
        return self.board._replace(tiles=tuple(self.slides.board(node)))

    def label(self, node: int) -> str:
        gap = "" if self.cells <= 10 else "."
        lines = self.board_of(node).lines()
        return "/".join(gap.join(str(tile or "_") for tile in line) for line in lines)

    @property
    def _keeps_one_board(self) -> bool:
        """A trace, a table of nodes, names or a user's heuristic need every board numbered."""
        plain = self.repeats == "acyclic" and self.ties != "name" and not self.options.traced
        return plain and self.algorithm.loop == "deepening" and self.estimator.name in HEURISTICS
