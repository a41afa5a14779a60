"""The scene that suits a problem."""

from typing import Any

from mazesolver.errors import InputError
from mazesolver.graph.graph import Graph
from mazesolver.graph.plan import GraphPlan
from mazesolver.maze.maze import Maze
from mazesolver.maze.plan import MazePlan
from mazesolver.puzzle.plan import PuzzlePlan
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.space import NO_NODE
from mazesolver.view.graph.scene import GraphScene
from mazesolver.view.maze.scene import MazeScene
from mazesolver.view.puzzle.scene import PuzzleScene
from mazesolver.view.scene import Scene

_SCENES: dict[type, type[Scene]] = {
    MazePlan: MazeScene,
    GraphPlan: GraphScene,
    PuzzlePlan: PuzzleScene,
}


def scene_for(name: str, job: Job[Any], explaining: bool = False) -> Scene:
    return _SCENES.get(type(job.plan), Scene)(name, job, explaining)


def blank_scene(name: str, problem: Any) -> Scene:
    """For drawing a problem that may have no start or goal yet."""
    start = goal = None
    if isinstance(problem, Graph) and problem.nodes:
        start, goal = problem.nodes[0], [problem.nodes[0]]
    elif isinstance(problem, Maze):
        if (node := problem.grid.cells.find(1)) < 0:
            raise InputError("the maze has no floor to draw")
        floor = problem.grid.cell(node)
        start, goal = problem.start or floor, [*problem.goals] or [floor]
    has_table = isinstance(problem, Graph) and problem.prepared.table is not None
    options = Options(heuristic="table" if has_table else "zero", traced=True)
    scene = scene_for(name, Job(problem, start, goal, options))
    plan = scene.timeline.plan
    if start is not None:
        plan.start = NO_NODE if getattr(problem, "start", None) is None else plan.start
        plan.goals = plan.goals if getattr(problem, "goals", None) else []
        scene.timeline.job.trace = None
    return scene
