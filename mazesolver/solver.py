"""The library's main verb."""

from mazesolver.errors import InputError, quoted
from mazesolver.maze.maze import Maze, MazeWithMovement
from mazesolver.maze.movement import Movement
from mazesolver.numerals import check_switch
from mazesolver.result import Result, result_of
from mazesolver.search.estimates import UserFunction
from mazesolver.search.job import begin
from mazesolver.search.options import DEFAULT_TIES, Options
from mazesolver.search.plan import Problem, Question


def solve(
    problem: Problem,
    start: object = None,
    goal: object = None,
    *,
    algorithm: str | None = None,
    heuristic: str | UserFunction[float] | None = None,
    weight: float = 1.0,
    diagonal: bool = False,
    corners: str | None = None,
    diagonal_cost: float | None = None,
    ties: str = DEFAULT_TIES,
    order: str | None = None,
    repeats: str | None = None,
    goal_test: str = "taken",
    depth_limit: int | None = None,
    max_expansions: int | None = None,
    trace: bool = False,
) -> Result:
    """Find a path through a `Maze`, a `Graph`, a `Puzzle` or a `StateSpace`.

    The defaults give a shortest path. A problem can be solved many times, from any thread.

    Args:
        start, goal: cells, node names, boards or states; they override the problem's own.
            In a maze or a graph, `goal` may be a list.
        algorithm: astar, dijkstra, bfs, dfs, greedy, bidirectional, iddfs or idastar;
            jps for mazes.
        heuristic: a name, a formula, or a function of a state. The default never overestimates.
        weight: W in f = g + W h. Above 1 is faster, but no longer optimal.
        diagonal: allow 8-way moves in a maze.
        corners: a diagonal may pass walls never (the default), one, or always.
        diagonal_cost: from 1 to 2; by default the root of 2.
        ties: which of equal nodes goes first: newest, oldest, nearest or name.
        order: in which neighbours are tried: such as "UDLR"; for graphs, "file" or "name".
        repeats: for a node that is reached again: skip, update, reopen, acyclic or tree.
        goal_test: when a node is taken, or generated.
        depth_limit: no path of more moves.
        max_expansions: give up after so many.
        trace: keep every step, as `result.trace`.

    Raises:
        InputError: for a start, goal or option that cannot be used.

    >>> from mazesolver import Maze
    >>> solve(Maze.parse("s.x\\n..e")).cost
    3
    """
    if trace is not False:
        check_switch("trace", trace)
    options = Options(
        algorithm=algorithm,
        heuristic=heuristic,
        weight=weight,
        ties=ties,
        order=order,
        repeats=repeats,
        goal_test=goal_test,
        depth_limit=depth_limit,
        max_expansions=max_expansions,
        traced=bool(trace),
    )
    movement = Movement.of(diagonal=diagonal, corners=corners, diagonal_cost=diagonal_cost)
    check_problem(problem, movement)
    if isinstance(problem, Maze) and movement.diagonal:
        problem = MazeWithMovement(problem, movement)
    job = begin(Question(problem, start, goal), options)
    return result_of(job, movement, with_trace=bool(trace))


def check_problem(problem: object, movement: Movement) -> None:
    if isinstance(problem, Maze):
        return
    if not hasattr(problem, "plan") or isinstance(problem, type):
        raise InputError(
            f"expected a Maze, a Graph, a Puzzle or a StateSpace, not {quoted(problem)}"
        )
    if movement.diagonal:
        raise InputError("diagonal moves are for mazes only")
