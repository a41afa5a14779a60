import random
import signal
from itertools import pairwise

import pytest
from support import assert_refused, command, contents, lines
from terminal import DOWN, RIGHT, SAVE, Terminal

from mazesolver import Maze, solve
from mazesolver.maze.draft import blank_maze, line_of_cells
from mazesolver.search.options import Options
from mazesolver.view.editor.editor import Editor
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.editor.settings import Settings
from mazesolver.view.keyboard import Mouse
from mazesolver.view.looks import LOOKS

OPEN_FLOOR = lines("s" + "." * 18 + "e" + ("/" + "." * 20) * 14)  # at two columns a cell


def editing(*arguments, **options):
    return Terminal("edit", *arguments, **options).wait_for("quit").settle()


def test_keys_change_the_answer_at_once_and_save(write):
    path = write(lines("s...e/....."))
    with editing(path) as terminal:
        terminal.wait_for("cost 4").press(RIGHT + "x").wait_for("cost 6")
        terminal.press(DOWN + "x").wait_for("no path: remove 1 wall").press("u").wait_for("cost 6")
        terminal.press("5").wait_for("cost 10").press("d").wait_for("8-way").press("a").wait_for(
            "Dijkstra"
        )
        terminal.press(" ").wait_for("pause").settle().wait_for("undo")
        terminal.press(SAVE).wait_for("saved")
        assert terminal.press("q").finish() == 0
    assert path.read_text() == lines("sx..e/.5...")


def test_a_fast_drag_leaves_no_hole_and_is_one_stroke(write):
    path = write(OPEN_FLOOR)
    with editing(path) as terminal:
        x, y = terminal.find(">s", LOOKS["start"].paint)
        terminal.press("ddd").drag((x + 8, y), (x + 30, y + 14)).wait_for("no path")
        terminal.press("u").wait_for("cost 19").press("r").wait_for("no path")
        terminal.drag((x + 4, y), (x + 20, y), button=2).wait_for("cost 19")
        terminal.drag((x, y), (x + 34, y)).wait_for("cost 2,")
        assert terminal.press(SAVE + "q").finish() == 0
    assert Maze.load(path).start == (0, 17)


def test_lines_of_cells_are_unbroken():
    for last in ((row, column) for row in range(-7, 8) for column in range(-7, 8)):
        cells = list(line_of_cells((0, 0), last))
        assert cells[-1] == last
        assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(cells))


@pytest.mark.parametrize("seed", range(25))
def test_any_edits_and_undos_save_as_the_maze_on_the_screen(seed, tmp_path):
    dice, path = random.Random(seed), tmp_path / "drawn.txt"
    first = blank_maze(7, 9)
    editor = Editor(first, MazeFile(path), Settings())
    keys = [*"xxxse.Eb39uurcgadhw", *["up", "down", "left", "right", "s-left"] * 3]
    for _ in range(80):
        editor.frame(30, 10)
        action = dice.choice(["press", "drag", "drag", "release"])
        mouse = Mouse(action, dice.random() < 0.3, dice.randrange(30), dice.randrange(10))
        editor.handle(mouse if dice.random() < 0.4 else dice.choice(keys))
    editor.handle("c-s")
    saved, editor.board.settings = Maze.load(path), Settings(Options(max_expansions=0))
    editor.board.window.cursor = None
    shown = editor.board.picture(18, 7)
    again = Editor(saved, MazeFile(None), editor.board.settings).board
    again.window.cursor = None
    assert again.picture(18, 7) == shown
    assert contents(saved) == contents(editor.draft.maze)
    while editor.draft.undo():
        pass
    assert contents(editor.draft.maze) == contents(first)


def test_a_new_maze_asks_for_a_name_and_quitting_asks_first(tmp_path):
    with editing("--size", "3x7", cwd=tmp_path) as terminal:
        terminal.press(RIGHT + "xq").wait_for("Unsaved changes").press("\x1b").wait_for("cost")
        terminal.press("qy").wait_for("Save as: maze.txt")
        assert terminal.press("\r").finish() == 0
    assert solve(Maze.load(tmp_path / "maze.txt")).cost == 6


@pytest.mark.parametrize("why", ["is in another form", "has changed on disk"])
def test_a_file_is_not_overwritten_unasked(write, tmp_path, why):
    path = write("S..E\n#..#" if "form" in why else "s..e")
    with editing(path) as terminal:
        kept = (path if "form" in why else write("s.....e")).read_text()
        terminal.press(RIGHT + "x" + SAVE).wait_for(why).press("n").wait_for("Save as")
        assert terminal.press("\rq").finish() == 0
    assert path.read_text() == kept
    assert (tmp_path / "maze-2.txt").read_text().startswith("sx.e")


def test_a_failed_save_keeps_the_editor_open(tmp_path):
    with editing(tmp_path / "gone" / "maze.txt") as terminal:
        terminal.press(RIGHT + "xqy").wait_for("Not saved").press("n").wait_for("cost")
        assert terminal.press("qn").finish() == 0


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("a; b/maze.txt\r", "no such file or folder"), ("a: b\ry", "this is a folder")],
)
def test_a_failed_save_gives_its_cause_alone(tmp_path, keys, cause):
    (tmp_path / "a: b").mkdir()
    with editing(cwd=tmp_path) as terminal:
        terminal.press(f"{SAVE}\x15{keys}").wait_for(f"Not saved: {cause}. Try another name? y/n")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_leaves_the_work_in_a_file_that_is_offered(write, tmp_path, ending):
    path = write("s..e")
    with editing(path) as terminal:
        terminal.press(RIGHT + "x").wait_for("no path").process.send_signal(ending)
        assert terminal.finish() == 128 + ending
        assert b"maze.txt.unsaved-" in terminal.output
    with editing(path) as terminal:
        terminal.wait_for("unsaved work").press("y").wait_for("no path")
        assert terminal.press(SAVE + "q").finish() == 0
    assert [file.read_text() for file in tmp_path.iterdir()] == ["sx.e\n"]


def test_a_closed_terminal_leaves_the_work_too(write, tmp_path):
    with editing(write("s..e")) as terminal:
        terminal.press(RIGHT + "x").wait_for("no path").hang_up()
    assert [file.read_text() for file in tmp_path.glob("*unsaved*")] == ["sx.e\n"]


@pytest.mark.parametrize("options", [[], ["--watch"]])
def test_a_key_in_the_player_opens_the_editor(write, options):
    path = write("s..e")
    with Terminal("run", path, "--paused", *options) as terminal:
        terminal.wait_for("paused").press("i").wait_for("undo").press(RIGHT + "7" + SAVE + "q")
        assert terminal.finish() == 0
    assert path.read_text() == "s7.e\n"


def test_without_a_terminal():
    assert_refused(command("edit"), "terminal")


@pytest.mark.parametrize(("picture", "on_start"), [(OPEN_FLOOR, ">s"), ("s..e", "[  s   ]")])
def test_the_cursor_leaves_a_cell_its_colour_and_its_letter(write, picture, on_start):
    with editing(write(picture)) as terminal:
        x, y = terminal.find(on_start, LOOKS["start"].paint)
        terminal.press(RIGHT).wait_for("(0,1)").settle()
        cursor = terminal.cells()[y][x + len(on_start)]
        assert (cursor.data, f"#{cursor.bg}") == ("[", LOOKS["path"].paint)
