"""Each change that the architecture page shows works when it is made in that one place."""

import re
import shutil
import subprocess
import sys
from textwrap import indent

import pytest
from support import MAZES, ROOT, environment
from terminal import Terminal

PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
PLACES = {
    "NamedHeuristic": ("maze/heuristics.py", "    ZERO,\n"),
    "Algorithm": ("search/algorithms.py", "ALGORITHMS = by_name(\n"),
    "Key": ("view/playback.py", "        return [\n"),
}
RUN = ("-m", "mazesolver", "run", MAZES / "rooms.txt")


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """A folder with a copy of the source, into which the three records are pasted."""
    folder = tmp_path_factory.mktemp("recipes")
    shutil.copytree(ROOT / "mazesolver", folder / "mazesolver")
    records = dict(re.findall(r"^```python\n(\w+)(\(.*?)\n```", PAGE, re.M | re.S))
    assert records.keys() == PLACES.keys()
    for kind, (name, line) in PLACES.items():
        path = folder / "mazesolver" / name
        source = path.read_text(encoding="utf-8")
        assert source.count(line) == 1
        pasted = source.replace(line, line + indent(f"{kind}{records[kind]},\n", "    "))
        path.write_text(pasted, encoding="utf-8")
    return folder


def printed(folder, *options):
    arguments = [sys.executable, *RUN, *options]
    return subprocess.check_output(arguments, cwd=folder, env=environment(), encoding="utf-8")


def test_a_heuristic(changed):
    assert "steps, optimal (A* with sesqui" in printed(changed, "--heuristic", "sesqui")
    assert "not guaranteed" in printed(changed, "--heuristic", "sesqui", "--diagonal")
    assert "sesqui" in printed(changed, "--help")


def test_an_algorithm(changed):
    assert "steps, optimal (textbook A* with" in printed(changed, "--algorithm", "textbook")


def test_a_key(changed):
    with Terminal(*RUN, "--paused", program=sys.executable, cwd=changed) as terminal:
        terminal.wait_for("n ten on").press("nn").wait_for("20 expanded")
        assert terminal.press("?").wait_for("ten steps forward").press("q").finish() == 0
