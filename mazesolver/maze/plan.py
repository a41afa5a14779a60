"""From a question about a maze to a plan for the search."""

from mazesolver.maze.course import MazeCourse
from mazesolver.maze.heuristics import MENU
from mazesolver.maze.movement import Movement
from mazesolver.maze.prepared import Prepared
from mazesolver.notation import directions
from mazesolver.search.algorithms import ALGORITHMS, by_name
from mazesolver.search.options import Options
from mazesolver.search.plan import Plan, make_plan
from mazesolver.search.rules import rules_for

# Jump point search is A* with longer moves.
JPS = ALGORITHMS["astar"]._replace(
    name="jps", other_names=(), label="JPS", follows_textbook_rules=False
)
MAZE_ALGORITHMS = ALGORITHMS | by_name(JPS)


def plan_maze(
    prepared: Prepared, *, start: int, goals: list[int], movement: Movement, options: Options
) -> Plan[MazeCourse]:
    rules = rules_for(options, MAZE_ALGORITHMS)
    course = MazeCourse(
        prepared,
        start=start,
        goals=goals,
        movement=movement,
        order=directions(options.order),
        # A trace shows every neighbour, and the other rules for repeats can keep a dearer way.
        prunes=not options.traced and rules.repeats in ("reopen", "skip"),
        jumps=rules.algorithm is JPS,
    )
    return make_plan(options=options, rules=rules, course=course, names=prepared.names, menu=MENU)
