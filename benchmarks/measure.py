"""Timing, and tables of the results."""

import os
import pty
import select
import subprocess
import sys
import termios
from pathlib import Path
from time import perf_counter

COMMAND = str(Path(sys.executable).with_name("mazesolver"))
MAZES = Path(__file__).resolve().parent.parent / "mazes"


def best_time(work, repeats=3, enough=2.0):
    """The least seconds that `work` takes, and its result. Slow work runs only once."""
    times = []
    while len(times) < repeats and sum(times) < enough:
        began = perf_counter()
        result = work()
        times.append(perf_counter() - began)
    return min(times), result


def run_quietly(*arguments):
    done = subprocess.run(list(map(str, arguments)), stdout=subprocess.DEVNULL)
    assert done.returncode in (0, 1, 3), arguments


class Session:
    """The command in a pty of 200 x 50, from its first frame on."""

    def __init__(self, *arguments):
        self._master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (50, 200))
        colours = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.process = subprocess.Popen(
            [COMMAND, *arguments], stdin=slave, stdout=slave, env=os.environ | colours
        )
        os.close(slave)

    def __enter__(self):
        self.read_frame(b"")
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    def press(self, keys):
        os.write(self._master, keys.encode())

    def read(self, seconds):
        """All that arrives in that time."""
        output, deadline = b"", perf_counter() + seconds
        while select.select([self._master], [], [], max(deadline - perf_counter(), 0))[0]:
            output += os.read(self._master, 1 << 20)
        return output

    def read_frame(self, marker):
        """Up to the end of the first frame that holds `marker`."""
        output = b""
        while marker not in output or b"quit" not in output[output.index(marker) :]:
            output += os.read(self._master, 1 << 20)


def ms(seconds):
    return f"{seconds * 1000:,.0f}" if seconds >= 0.1 else f"{seconds * 1000:.3g}"


def times(ratio):
    return f"{ratio:,.0f}x" if ratio >= 100 else f"{ratio:.1f}x" if ratio >= 10 else f"{ratio:.2f}x"


def heading(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
