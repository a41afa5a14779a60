"""Timing, and tables of the results."""

import subprocess
import sys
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
