"""However the editor ends, unsaved work is kept until it is safe."""

import os
import signal
import sys

import pytest
from support import COMMAND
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


def in_the_library(folder, preparation=""):
    script = f"""
import signal, sys, mazesolver
{preparation}
mazesolver.play(mazesolver.Maze.parse("s..e"), paused=True)
"""
    terminal = Terminal("-c", script, program=sys.executable, cwd=folder)
    return terminal.wait_for("paused").press("i")


@pytest.mark.parametrize("first", ["key", "signal"])
@pytest.mark.parametrize("later", ["key", "signal"])
def test_no_later_ctrl_c_stops_the_rescue(write, tmp_path, first, later):
    with with_unsaved_wall(Terminal("edit", write("s..e"))) as terminal:
        interrupt = {
            "key": lambda: terminal.press(CTRL_C),
            "signal": lambda: terminal.process.send_signal(signal.SIGINT),
        }
        interrupt[first]()
        while terminal.process.poll() is None:
            interrupt[later]()
            terminal.read(0.0001)
        assert rescues(tmp_path) == ["sx.e\n"]
        assert terminal.finish() in (130, -signal.SIGINT)  # a shell shows both as 130


def test_ctrl_c_as_the_library_opens_the_rescue(tmp_path):
    preparation = """
sys.excepthook = lambda kind, *_: print(kind.__name__)
sys.addaudithook(
    lambda event, about: event == "open" and ".unsaved-" in str(about[0])
    and signal.raise_signal(signal.SIGINT)
)"""
    with with_unsaved_wall(in_the_library(tmp_path, preparation)) as terminal:
        terminal.press(CTRL_C).finish()
        assert "KeyboardInterrupt" in terminal.text
    assert rescues(tmp_path) == ["sx.e\n"]


def named(names):
    return [getattr(signal, name) for name in names.split() if hasattr(signal, name)]


@pytest.mark.parametrize(
    "ending",
    named("SIGQUIT SIGABRT SIGUSR1 SIGUSR2 SIGALRM SIGVTALRM SIGPROF SIGXCPU SIGPIPE")
    + named("SIGPOLL SIGPWR SIGSTKFLT SIGRTMIN SIGRTMAX"),
)
def test_every_ending_signal_leaves_a_rescue(write, tmp_path, ending):
    with with_unsaved_wall(Terminal("edit", write("s..e"))) as terminal:
        terminal.process.send_signal(ending)
        assert terminal.finish() in (128 + ending, -ending)
    assert rescues(tmp_path) == ["sx.e\n"]


@pytest.mark.parametrize("ending", named("SIGTERM SIGHUP SIGUSR1 SIGRTMIN"))
def test_the_library_rescues_and_then_lets_the_signal_act(tmp_path, ending):
    with with_unsaved_wall(in_the_library(tmp_path)) as terminal:
        terminal.process.send_signal(ending)
        assert terminal.finish() == -ending
    assert rescues(tmp_path) == ["sx.e\n"]


def test_the_library_rescues_from_a_closed_terminal(tmp_path):
    with with_unsaved_wall(in_the_library(tmp_path)) as terminal:
        terminal.hang_up()
    assert rescues(tmp_path) == ["sx.e\n"]


def test_the_library_respects_a_programs_handlers(tmp_path):
    preparation = """
import atexit, pathlib
signal.signal(signal.SIGUSR1, lambda *_: pathlib.Path("heard").touch())
def handlers():
    return [signal.getsignal(number) for number in signal.valid_signals()]
before = handlers()
atexit.register(lambda: print("as before:", handlers() == before))"""
    with with_unsaved_wall(in_the_library(tmp_path, preparation)) as terminal:
        terminal.process.send_signal(signal.SIGUSR1)
        terminal.until((tmp_path / "heard").exists)
        assert terminal.press("u").wait_for("cost 3").press("q").finish() == 0
        assert "as before: True" in terminal.text


def test_signals_that_were_ignored_stay_ignored(write, tmp_path):
    script = 'trap "" HUP INT USR1; exec "$0" edit "$1"'
    with with_unsaved_wall(
        Terminal("-c", script, COMMAND, write("s..e"), program="sh")
    ) as terminal:
        for ignored in named("SIGHUP SIGINT SIGUSR1"):
            terminal.process.send_signal(ignored)
        terminal.press("5").wait_for("cost 7").hang_up()
    assert rescues(tmp_path) == ["s5.e\n"]
