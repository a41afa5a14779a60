"""A sliding puzzle as the search sees it."""

from itertools import pairwise
from math import factorial

from mazesolver.notation import directions
from mazesolver.puzzle.board import BLANK, Board
from mazesolver.puzzle.names import BoardNames
from mazesolver.puzzle.single_board import OnSingleBoard, SingleBoard
from mazesolver.puzzle.slides import Slides, hash_of
from mazesolver.puzzle.tile_heuristic import TileHeuristic
from mazesolver.search.course import Course, Parts, TrueCosts
from mazesolver.search.estimates import Exact
from mazesolver.search.goals import Goals, GoalsByIdentity
from mazesolver.search.heuristics import Estimator
from mazesolver.search.options import Options
from mazesolver.search.route import Nodes, Route
from mazesolver.search.rules import Rules
from mazesolver.search.space import Heuristic, Space
from mazesolver.search.workspace import WorkspacePool

MOST_AUDITED = 9  # cells
MOST_BOARDS = 8_000_000  # about half a gigabyte
MOST_DEEPENING = 300_000_000  # expansions past 4 x 4, where IDA* might run for years
MOST_UNGUIDED = 50_000_000  # and on any board, where h is weighted, overestimates or is unused


class PuzzleCourse(Course):
    deepens_in_place = True

    def __init__(self, board: Board, goal: Board, rules: Rules, options: Options) -> None:
        self.board, self.goal, self.options, self.cells = board, goal, options, len(board.tiles)
        prunes = not options.traced and rules.repeats != "tree"
        self.slides = Slides(board, directions(options.order), prunes)
        self.names = BoardNames(self.slides, board)
        super().__init__(
            space=self.slides,
            start=self.slides.number(board),
            goals=[self.slides.number(goal)],
            pool=WorkspacePool(),
            equal_costs=True,
            hopeless=not board.can_reach(goal),
        )

    def backward_space(self) -> Space:
        return self.slides

    def true_costs(self) -> TrueCosts | None:
        if self.hopeless:
            return TrueCosts(to_goal=Heuristic(), nodes=0)
        if self.cells > MOST_AUDITED:
            return None
        return TrueCosts(to_goal=Exact(self.slides, self.goals), nodes=factorial(self.cells) // 2)

    def route(self, nodes: Nodes) -> Route:
        boards = [self.slides.board(int(node)) for node in nodes]
        names = {-self.board.columns: "U", 1: "R", self.board.columns: "D", -1: "L"}
        blanks = [board.index(BLANK) for board in boards]
        moves = "".join(names[after - before] for before, after in pairwise(blanks))
        return Route(nodes, cost=len(moves), states=boards, moves=moves)

    def deepening_parts(self, rules: Rules, estimator: Estimator) -> Parts:
        if not self._keeps_one_board(rules, estimator):
            return super().deepening_parts(rules, estimator)
        heuristic = estimator.heuristic
        if not isinstance(heuristic, TileHeuristic):
            heuristic = TileHeuristic(self.slides, costs=[0] * self.cells**2)
        space = SingleBoard(self.slides, self.board, heuristic.copy())
        goals = GoalsByIdentity(Goals(hash_of(self.goal)), space)
        return Parts(space=space, heuristic=OnSingleBoard(space), goals=goals, start=space.start)

    def most_expansions(self, rules: Rules, estimator: Estimator) -> int | None:
        if not self._keeps_one_board(rules, estimator):
            return super().most_expansions(rules, estimator)
        if self.cells > 16:
            return MOST_DEEPENING
        guided = estimator.source == "name" and estimator.admissible and rules.weight == 1
        return None if guided else MOST_UNGUIDED

    def out_of_room(self) -> bool:
        return self.slides.count() > MOST_BOARDS

    def _keeps_one_board(self, rules: Rules, estimator: Estimator) -> bool:
        """A trace, a table of nodes, names or a heuristic of another kind need boards numbered."""
        is_plain = rules.repeats == "acyclic" and rules.ties != "name" and not self.options.traced
        follows_slides = type(estimator.heuristic) in (TileHeuristic, Heuristic)
        return rules.algorithm.loop == "deepening" and is_plain and follows_slides
