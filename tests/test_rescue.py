"""However the editor ends, unsaved work is kept until it is safe."""

import os

import pytest
from terminal import RIGHT, SAVE, Terminal

CTRL_C = "\x03"


def with_unsaved_wall(terminal):
    return terminal.wait_for("undo").press(RIGHT + "x").wait_for("no path")


def rescues(folder):
    return [file.read_text() for file in folder.glob("*.unsaved-*.txt")]


@pytest.mark.parametrize(
    ("keys", "saved", "is_kept"),
    [
        ("u", "s..e", True),
        ("u" + RIGHT + "5", "s5.e", True),
        ("c", "s..e", True),
        ("ur", "sx.e", False),
        ("cu", "sx.e", False),
        (RIGHT * 2 + "5", "sx5e", False),
        ("u" + SAVE + "r", "sx.e", False),
    ],
)
def test_a_rescue_goes_only_once_its_work_is_saved(write, tmp_path, keys, saved, is_kept):
    path = write("s..e")
    write("sx.e\n", "maze.txt.unsaved-abcdefgh.txt")
    with Terminal("edit", path).wait_for("unsaved work") as terminal:
        assert terminal.press("y" + keys + SAVE + "q").finish() == 0
    assert path.read_text().strip() == saved
    assert rescues(tmp_path) == (["sx.e\n"] if is_kept else [])


@pytest.mark.parametrize("name", ["maze.txt.unsaved-abcdefgh.txt", "pipe"])
def test_a_rescue_stays_if_it_is_the_only_copy(write, tmp_path, name):
    write("sx.e\n", "maze.txt.unsaved-abcdefgh.txt")
    os.mkfifo(tmp_path / "pipe")
    with (
        open(tmp_path / "pipe", "r+b", buffering=0),  # a reader, so that writing does not wait
        Terminal("edit", cwd=tmp_path).wait_for("unsaved work") as terminal,
    ):
        terminal.press(f"y{SAVE}\x15{name}\r").wait_for("exists")
        assert terminal.press("yq").finish() == 0
    assert rescues(tmp_path) == ["sx.e\n"]
