"""Every example in the README, the manual and the docstrings does what it says."""

import doctest
import re
import subprocess
from importlib import import_module
from pathlib import Path

import pytest
from support import COMMAND, MAZES, ROOT, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pages=PAGES):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.M | re.S)
    return [block for page in pages for block in fence.findall(page.read_text(encoding="utf-8"))]


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    (tmp_path / "mazes").symlink_to(MAZES)
    monkeypatch.chdir(tmp_path)


def shell(line):
    env = environment()
    env["PATH"] = f"{Path(COMMAND).parent}:{env['PATH']}"
    return subprocess.run(line, shell=True, capture_output=True, encoding="utf-8", env=env)


@pytest.mark.parametrize("line", [line for block in blocks("sh") for line in block.splitlines()])
def test_commands_succeed(line):
    done = shell(line)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.partition("\n")[0])
def test_sessions_print_what_is_shown(block):
    line, _, shown = block.partition("\n")
    done = shell(line.removeprefix("$ "))
    pattern = ".*".join(map(re.escape, shown.split("...")))
    assert re.fullmatch(pattern, done.stdout + done.stderr, re.S), done.stdout + done.stderr


@pytest.mark.parametrize("page", [page for page in PAGES if blocks("pycon", [page])], ids=str)
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks("pycon", [page])), {}, "", "", 0
    )
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("name", ["", ".solver", ".maze.maze", ".maze.generate", ".puzzle.puzzle"])
def test_docstrings(name):
    outcome = doctest.testmod(import_module(f"mazesolver{name}"))
    assert outcome.attempted > outcome.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.is_file(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [title.lower().replace(" ", "-") for title in titles]
