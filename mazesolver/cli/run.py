"""`mazesolver run`"""

import sys
from dataclasses import dataclass
from pathlib import Path
from random import randrange
from time import sleep
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.generate import window_size
from mazesolver.cli.inputs import MazeInput, Subject
from mazesolver.cli.pipeline import begin, is_animated, present
from mazesolver.cli.status import SOLVED
from mazesolver.errors import InputError
from mazesolver.files import STANDARD_INPUT, naming
from mazesolver.maze.generate import generate
from mazesolver.maze.heuristics import HEURISTICS
from mazesolver.view import screen
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.maze.picker import with_picked_ends
from mazesolver.view.maze.scene import MazeScene
from mazesolver.view.playback import Playback
from mazesolver.view.playing import edit_scene
from mazesolver.view.styles import inert
from mazesolver.view.watching import FileWatch, Watching


@dataclass
class MazeSearching(opt.Searching):
    algorithm: opt.MazeAlgorithm = None
    heuristic: Annotated[
        str | None, opt.heuristic_option(HEURISTICS, "max(dx,dy)", "manhattan; 8-way, octile")
    ] = None


@opt.with_groups
def run(
    showing: opt.Showing,
    teaching: opt.Teaching,
    searching: MazeSearching,
    moving: opt.Moving,
    given: MazeInput,
    reading: opt.Reading,
    maze: Annotated[
        str | None,
        typer.Argument(help="A text file or a picture; - for standard input. Default: a new maze."),
    ] = None,
    watch: Annotated[
        bool, opt.option(opt.OUTPUT, None, "Stay open, and play again at each save.", "--watch")
    ] = False,
) -> int:
    """Animate A* on a maze: x is wall, s the start, e the end."""
    options = searching.options()
    path = None if maze in (None, STANDARD_INPUT) else Path(str(maze))
    file, animated = MazeFile(path), is_animated(showing, teaching)

    def load() -> Subject:
        nonlocal file
        if maze is None:
            seed = randrange(10_000)
            return Subject(
                f"new maze {seed}", generate(*window_size(), seed=seed, loops=0.08), *given.ends()
            )
        file = MazeFile(path)
        subject = given.open(maze, reading)
        if subject.problem.data.placement and animated and not watch:
            subject = subject._replace(problem=with_picked_ends(subject.name, subject.problem))
        with naming(maze):
            subject.problem.ends_for(None, None)
        return subject

    def once() -> int:
        subject = load()._replace(movement=moving.movement())
        return present(subject, options, showing, teaching, file=file)

    if not watch:
        return once()
    if path is None or teaching.quiz:
        raise InputError("--watch needs the name of a file, and does not go with --quiz")
    if animated:

        def playback() -> Playback:
            subject = load()._replace(movement=moving.movement())
            job = begin(subject, options, teaching.explain or showing.show == "search")
            return Playback(
                MazeScene(subject.name, job, teaching.explain), showing.speed, showing.paused
            )

        screen.run(watching := Watching(path, playback))
        if watching.playback and watching.playback.scene.wants_editor:
            edit_scene(watching.playback.scene, showing.speed, file)
            return SOLVED
        showing.final = True
        return once()
    changes = FileWatch(path)
    while True:
        try:
            once()
        except InputError as error:
            print(f"mazesolver: {inert(error)}", file=sys.stderr)
        sys.stdout.flush()
        while not changes.has_changed():
            sleep(0.05)
