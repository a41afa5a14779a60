"""From a mouse report or a key to the last byte of the frame that answers it, through a pty."""

import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from measure import Session, heading, ms, row

from mazesolver import generate

TRIES = 60


def run(settings):
    heading("The editor at 200 x 50, ms", "what", "median", "95th percentile")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "maze.txt")
        # The status line names the cursor's cell, which tells the answer from earlier frames.
        strokes = [(f"\x1b[<0;{22 + 2 * n};{4 + n % 40}M", b")") for n in range(TRIES)]
        for style in ("caves", "kruskal"):
            path.write_text(str(generate(47, 99, style=style, seed=3, loops=0.5)))
            _report(f"a stroke, {style} that fills the window", path, strokes)
        path.write_text(str(generate(2001, 2001, seed=3, loops=0.05)))
        keys = [("\x1b[Cx", b"(1,%d)" % (2 + n)) for n in range(TRIES)]
        _report("a key that changes 2001 x 2001", path, keys)


def _report(what, path, inputs):
    seconds = []
    with Session("edit", path) as session:
        for keys, marker in inputs:
            session.read(0.05)
            began = perf_counter()
            session.press(keys)
            session.read_frame(marker)
            seconds.append(perf_counter() - began)
    row(what, ms(median(seconds)), ms(quantiles(seconds, n=20)[-1]))
