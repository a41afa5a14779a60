"""What the player costs, at 200 x 50 on a 2001 x 2001 maze."""

import io
import os
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean
from time import perf_counter

from measure import Session, best_time, heading, ms, row, times
from rich.console import Console
from rich.live import Live
from rich.text import Text

from mazesolver import generate
from mazesolver.search.job import begin
from mazesolver.search.options import Options
from mazesolver.search.plan import Question
from mazesolver.view.maze.picture import MazePicture
from mazesolver.view.playback import Playback
from mazesolver.view.scene import Scene
from mazesolver.view.screen import draw

WIDTH, HEIGHT = 200, 50
ZOOMS = {
    "overview": "0",
    "1:16": "z",
    "1:4": "zz",
    "half blocks": "zz",
    "cells": "z",
    "large cells": "zz",
}


def run(settings):
    os.environ |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    maze = generate(2001, 2001, seed=1)
    job = begin(Question(maze), Options(traced=True))
    job.finish()
    scene = Scene("maze", job, partial(MazePicture, maze))
    playback = Playback(scene, paused=True)
    console = Console(
        file=io.StringIO(),
        force_terminal=True,
        soft_wrap=True,
        color_system="truecolor",
        width=WIDTH,
        height=HEIGHT,
    )
    heading(
        "A frame while rewinding, ms",
        "zoom",
        "as `Text`",
        "mazesolver",
        "ratio",
        "first at this zoom",
    )
    with Live(console=console, screen=True, auto_refresh=False, redirect_stdout=False) as live:

        def show(step):
            playback.position = step
            draw(live, lines := playback.frame(WIDTH, HEIGHT))
            return lines

        for name, keys in ZOOMS.items():
            for key in keys:
                playback.handle(key)
            first, _ = best_time(lambda: show(scene.length), 1)
            timed = [
                best_time(lambda at=at: show(scene.length * at // 8)) for at in range(8, 0, -1)
            ]
            cell = 2 if "cells" in name else 1
            slow = mean(_as_text(live, lines, cell) for _, lines in timed)
            fast = mean(seconds for seconds, _ in timed)
            row(name, ms(slow), ms(fast), times(slow / fast), ms(first))

    heading("The player", "what", "measured")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "maze.txt")
        path.write_text(str(maze))
        _watch_player(path)


def _as_text(live, lines, cell):
    """The seconds to show the same frame, built by one append a cell."""
    cells = [
        [
            (text[at : at + cell], style)
            for text, style, _ in line
            for at in range(0, len(text), cell)
        ]
        for line in lines
    ]

    def show():
        text = Text(no_wrap=True)
        for line in cells:
            for characters, style in line:
                text.append(characters, style)
            text.append("\n")
        live.update(text, refresh=True)

    return best_time(show)[0]


def _watch_player(path):
    began = perf_counter()
    with Session("run", path, "--paused") as session:
        row("from launch to the first frame, ms", ms(perf_counter() - began))
        session.read(1)
        if (clock := Path(f"/proc/{session.process.pid}/schedstat")).exists():
            before = int(clock.read_text().split()[0])
            row("paused for 3 s: bytes written", len(session.read(3)))
            row(
                "paused: share of a core",
                f"{(int(clock.read_text().split()[0]) - before) / 3e9:.1%}",
            )
