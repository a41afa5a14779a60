"""From a question about a maze to a plan for the search."""

from mazesolver.maze.course import JPS, MazeCourse
from mazesolver.maze.heuristics import MENU
from mazesolver.maze.movement import Movement
from mazesolver.maze.prepared import Prepared
from mazesolver.search.algorithms import ALGORITHMS, by_name
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, make_plan
from mazesolver.search.rules import rules_for

MAZE_ALGORITHMS = ALGORITHMS | by_name(JPS)


def plan_maze(
    prepared: Prepared, *, start: int, goals: list[int], movement: Movement, options: Options
) -> Plan[MazeCourse]:
    rules = rules_for(options, MAZE_ALGORITHMS)
    course = MazeCourse(prepared, start, goals, movement, rules, options)
    return make_plan(options=options, rules=rules, course=course, names=prepared.names, menu=MENU)
