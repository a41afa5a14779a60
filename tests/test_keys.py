"""No key is dead: each can be typed, and no other on its screen claims it."""

from collections import Counter

import pytest
from prompt_toolkit.keys import Keys
from support import CLASSIC, maze, scene_of

from mazesolver import Graph, Puzzle
from mazesolver.view.editor.editor import Editor
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.editor.settings import Settings
from mazesolver.view.maze.picker import Picker
from mazesolver.view.playback import Playback
from mazesolver.view.quiz import Quiz
from mazesolver.view.race import Race

NAMED = {key.value for key in Keys} | {"enter", "backspace", "tab"}
SCREENS = {
    "maze": lambda: Playback(scene_of(maze(CLASSIC)), editable=True),
    "graph": lambda: Playback(scene_of(Graph.from_edges([("a", "b")]), "a", "b")),
    "puzzle": lambda: Playback(scene_of(Puzzle.parse("283164705"))),
    "race": lambda: Playback(Race("race", [scene_of(maze(CLASSIC))])),
    "quiz": lambda: Quiz(scene_of(maze(CLASSIC))),
    "editor": lambda: Editor(maze(CLASSIC), MazeFile(None), Settings()),
    "picker": lambda: Picker("picture", maze(CLASSIC)),
}


@pytest.mark.parametrize("name", SCREENS)
def test_keys(name):
    screen = SCREENS[name]()
    records = screen.keys()
    claims = Counter(one for key in records for one in key.actions)
    assert set(claims.values()) == {1}
    assert {one for one in claims if len(one) > 1} <= NAMED
    if isinstance(screen, Playback):  # it ignores Shift
        assert all(one == one.lower() for one in claims)
