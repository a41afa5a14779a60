"""The player from start to end, and the editor if a key asks for it."""

from mazesolver.maze.course import MazeCourse
from mazesolver.maze.maze import Maze
from mazesolver.view import screen
from mazesolver.view.editor.editor import edit
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.editor.settings import Settings
from mazesolver.view.playback import Playback
from mazesolver.view.scene import Scene


def play_scene(
    scene: Scene, speed: float | None, paused: bool, file: MazeFile | None = None
) -> bool:
    """False if the player was left for the editor."""
    screen.run(Playback(scene, speed, paused))
    if scene.wants_editor:
        edit_scene(scene, speed, file or MazeFile(None))
    return not scene.wants_editor


def edit_scene(scene: Scene, speed: float | None, file: MazeFile) -> None:
    plan, data = scene.timeline.plan, scene.problem.data
    assert isinstance(plan.course, MazeCourse)
    shown = data._replace(
        grid=plan.course.grid,
        start=plan.names.state(plan.course.start),
        goals=[*map(plan.names.state, plan.course.goals)],
    )
    file.is_native = data.native
    edit(
        Maze(shown._replace(other_grid=None)),
        file,
        Settings(plan.options, plan.course.movement),
        speed,
    )
