"""Times mazesolver beside its peers: `python benchmarks [JOB...]`. Prints Markdown."""

import argparse
import os
import platform
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads would compete for the cores

import editor
import files
import frames
import graphs
import grids
import processes
import puzzles
import scaling
import states

from mazesolver.build import COMPILED

JOBS = {
    "grids": grids.queries,
    "perfect": grids.perfect_mazes,
    "costs": grids.cost_grids,
    "distances": grids.distance_maps,
    "states": states.run,
    "pictures": files.pictures,
    "editor": editor.run,
    "marking": processes.marking,
    "one-shot": grids.one_shot,
    "scenarios": grids.scenarios,
    "short": grids.short_query,
    "processes": processes.run,
    "files": files.run,
    "frames": frames.run,
    "graphs": graphs.run,
    "puzzles": puzzles.run,
    "scaling": scaling.run,
}
PACKAGES = "pyastar2d tcod w9-pathfinding scipy rustworkx networkx mazelib"

parser = argparse.ArgumentParser(prog="python benchmarks", description=__doc__)
parser.add_argument("jobs", nargs="*", help=f"any of {', '.join(JOBS)}; default: all")
parser.add_argument("--maps", type=Path, help="a folder of .map and .map.scen files")
parser.add_argument("--korf", type=Path, help="Korf's 100 boards: a TSV of id, tiles and length")
parser.add_argument("--slidingpuzzle", help="a Python in which slidingpuzzle is installed")
settings = parser.parse_args()
if unknown := set(settings.jobs) - set(JOBS):
    parser.error(f"unknown job: {', '.join(unknown)}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores,", end=" ")
print("compiled;" if COMPILED else "interpreted;", end=" ")
print(", ".join(f"{name} {version(name)}" for name in [*PACKAGES.split(), "numpy", "rich"]))
with suppress(KeyboardInterrupt):
    for name in settings.jobs or JOBS:
        JOBS[name](settings)
