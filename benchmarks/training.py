"""A sample of everyday work. `setup.py` runs it so that the compiler learns which branches count.

Code that this never reaches is compiled for size, so every hot loop should appear here.
It shares no input with a benchmark: its sizes and seeds are its own. It uses no library that
the build does not have.
"""

import random

from librt.vecs import vec

from mazesolver.graph.data import GraphData
from mazesolver.graph.plan import plan_graph
from mazesolver.graph.prepared import Prepared as PreparedGraph
from mazesolver.maze import spelling
from mazesolver.maze.carving import Carver
from mazesolver.maze.grid import Grid, grid_from_codes, grid_from_costs, solid_grid
from mazesolver.maze.landscape import dig_caves, hills
from mazesolver.maze.movement import Movement
from mazesolver.maze.plan import plan_maze
from mazesolver.maze.prepared import Prepared
from mazesolver.maze.rng import Rng
from mazesolver.puzzle.board import named_goal
from mazesolver.puzzle.pattern_search import PatternSearch
from mazesolver.puzzle.plan import Boards
from mazesolver.search.arrays import floats
from mazesolver.search.flood import flood
from mazesolver.search.job import Job, begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Question
from mazesolver.states.state_space import StateSpace
from mazesolver.view.maze.canvas import Canvas
from mazesolver.view.maze.painter import Painter
from mazesolver.view.maze.theme import theme

SIDE = 261
rng = random.Random(7001)


class Planned:
    """A problem with none of the readers, which need libraries."""

    def __init__(self, make_plan, prepared, **question) -> None:
        self.plan = lambda start, goal, options: make_plan(prepared, options=options, **question)


def run(problem, **options) -> Job:
    job = begin(Question(problem), Options(**options))
    job.finish()
    return job


def carved(style: str, loops: float = 0.0) -> Grid:
    solid, dice = solid_grid(SIDE, SIDE), Rng(rng.randrange(7000, 8000))
    carver = Carver(solid, dice)
    if style == "caves":
        dig_caves(solid, carver.cells, dice)
        hills(solid, carver.cells, dice)
    else:
        getattr(carver, style)()
    carver.open_loops(loops)
    return Grid(bytes(memoryview(carver.cells)), SIDE, SIDE, floats(0))


def drawn(is_wall) -> Grid:
    codes = bytes(is_wall(row, column) for row in range(SIDE) for column in range(SIDE))
    return grid_from_codes(codes, SIDE, SIDE, {0: 1.0})


def queries(grid: Grid, count: int, goals: int = 1, diagonal: bool = False, **options) -> Job:
    prepared = Prepared(grid, {})
    floor = [node for node in range(0, grid.size, 7) if grid.cells[node]]
    for _ in range(count):
        ends = {"start": rng.choice(floor), "goals": rng.sample(floor, goals)}
        problem = Planned(plan_maze, prepared, movement=Movement(diagonal=diagonal), **ends)
        job = run(problem, **options)
        if route := job.outcome.route:
            route.path, route.moves(), spelling.pairs_of(grid, route.nodes)
    return job


def measure(grid: Grid) -> None:
    table = flood(Prepared(grid, {}).flood_moves(Movement()), [grid.cells.index(1, grid.size // 2)])
    table.costs_between(*table.extent())


def search_mazes() -> None:
    winding = [carved(style) for style in ("backtracker", "prim", "kruskal", "wilson", "division")]
    open_ground = [
        carved("caves"),
        drawn(lambda row, column: rng.random() < 0.15),
        drawn(lambda row, column: row % 50 == 25 and column % 90 > 5),
        drawn(lambda row, column: (row % 12 == 0) != (column % 12 == 0) and rng.random() < 0.9),
    ]
    for grid in winding + open_ground:
        measure(grid)
        for diagonal in (False, True):
            queries(grid, 6 if grid in open_ground or not diagonal else 2, diagonal=diagonal)
            queries(grid, 70 if diagonal else 25, algorithm="jps", diagonal=diagonal)
    queries(open_ground[1], 150, algorithm="jps", heuristic="landmarks", diagonal=True)
    queries(winding[1], 2, goals=60)
    for algorithm in ("bfs", "greedy", "bidirectional"):
        queries(open_ground[0], 2, algorithm=algorithm)
    for cost in (lambda: float(rng.randint(1, 7)), lambda: rng.uniform(1, 7)):
        grid = grid_from_costs(vec[float]([cost() for _ in range(SIDE * SIDE)]), SIDE, SIDE)
        queries(grid, 14)
        queries(grid, 4, diagonal=True)
        measure(grid)
        spelling.sketch(grid, " ")
    queries(drawn(lambda row, column: row % 20 == 0), 2).plan.course.blockage.finish()


def draw_mazes() -> None:
    job = queries(carved("kruskal", 0.1), 3, traced=True)
    painter = Painter(theme("truecolor"))
    for scale in (4, 1):
        canvas = Canvas(job.plan.course.grid, scale, job.trace, None)
        canvas.go_to(job.expanded, 0, over=False)
        canvas.states()
        painter.half_blocks(canvas, (0, 0, 60, 60))
    painter.cells(canvas, (0, 0, 60, 60), high=1, wide=2, labels={}, cursor=None)
    for step in range(min(job.expanded, 300)):
        job.steps.open_list(step, 3)


def search_graphs() -> None:
    side, data = 130, GraphData()
    for node in range(side * side):
        data.place(node, (node % side + rng.random(), node // side + rng.random()))
        for step in (1, side):
            if (node + step) % side and node + step < side * side:
                data.add_edge(node, node + step, round(2 + rng.random(), 2))
    prepared = PreparedGraph(data)
    for _ in range(12):
        start, goal = rng.randrange(side * side), rng.randrange(side * side)
        run(Planned(plan_graph, prepared, start=start, goals=[goal]))
    states = StateSpace(1, lambda n: [(n + 1, 1), (n * 3 % 20011, 2.5)], lambda n: n < 0)
    run(states, heuristic=lambda n: 0, max_expansions=20_000)


def shuffled(goal):
    tiles = list(goal.tiles)
    while tuple(tiles) == goal.tiles or not goal._replace(tiles=tuple(tiles)).can_reach(goal):
        rng.shuffle(tiles)
    return goal._replace(tiles=tuple(tiles))


def search_puzzles() -> None:
    small, large = named_goal("ordered", 2, 4), named_goal("spiral", 4, 4)
    for _ in range(10):
        run(Boards(shuffled(small), small))
    for _ in range(150):
        run(Boards(shuffled(small), small), algorithm="idastar", heuristic="patterns")
    run(Boards(shuffled(large), large), heuristic="linear-conflict", max_expansions=300_000)
    PatternSearch(large, [0, 1, 4, 5], 15).advance(200_000)


search_mazes()
draw_mazes()
search_graphs()
search_puzzles()
