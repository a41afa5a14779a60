"""From a puzzle to a plan for the search."""

from dataclasses import replace
from typing import NamedTuple

from mazesolver.build import COMPILED
from mazesolver.numerals import real
from mazesolver.puzzle.board import Board
from mazesolver.puzzle.course import PuzzleCourse
from mazesolver.puzzle.heuristics import HEURISTICS
from mazesolver.puzzle.patterns import Layout
from mazesolver.search.algorithms import ALGORITHMS
from mazesolver.search.choosing import Menu
from mazesolver.search.heuristics import Estimator
from mazesolver.search.job import begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, Question, make_plan
from mazesolver.search.rules import Rules, rules_for

SMALL = 10  # cells: A* can keep every board of such a puzzle
EASY = 1_000_000 if COMPILED else 20_000  # expansions that take less time than building tables


class Boards(NamedTuple):
    """The barest problem, whose start and goal are its own."""

    board: Board
    goal: Board

    def plan(self, start: object, goal: object, options: Options) -> Plan[PuzzleCourse]:
        deepens = len(self.board.tiles) > SMALL and real(options.weight) <= 1 and not options.traced
        rules = rules_for(options, ALGORITHMS, "idastar" if deepens else "astar")
        course = PuzzleCourse(self.board, self.goal, rules, options)
        return make_plan(options=options, rules=rules, course=course, names=course.names, menu=MENU)


def _default_heuristic(course: PuzzleCourse, rules: Rules) -> Estimator:
    if course.cells <= SMALL:
        name = "manhattan"
    elif course.hopeless or Layout(course.goal).is_ready() or not _is_easy(course, rules):
        name = "patterns"
    else:
        name = "linear-conflict"
    return HEURISTICS[name].estimator(course)


def _is_easy(course: PuzzleCourse, rules: Rules) -> bool:
    trial = replace(
        course.options,
        algorithm=rules.algorithm.name,
        heuristic="linear-conflict",
        max_expansions=EASY,
        traced=False,
    )
    return begin(Question(Boards(course.board, course.goal)), trial).finish().status == "solved"


MENU = Menu(named=HEURISTICS, default=_default_heuristic)
