"""Files whose names are awkward to write to."""

import pytest
from support import assert_refused, command
from terminal import RIGHT, SAVE, Terminal

LONG = "迷" * 80
LONGEST = "迷" * 83 + "ab.txt"  # 255 bytes


def leave_a_rescue(path):
    with Terminal("edit", path).wait_for("undo") as terminal:
        assert terminal.press(RIGHT + "x\x03").finish() == 130


@pytest.mark.parametrize("name", [LONG, LONGEST, "a" * 255], ids=["long", "longest", "ascii"])
def test_a_long_name_is_rescued_and_saved(write, tmp_path, name):
    path = write("s..e", name)
    leave_a_rescue(path)
    with Terminal("edit", path).wait_for("unsaved work").wait_for("y/n") as terminal:
        assert terminal.press("y" + SAVE + "q").finish() == 0
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {path: "sx.e\n"}


@pytest.mark.parametrize("name", [LONGEST, "a" * 255], ids=["longest", "ascii"])
def test_a_long_name_has_a_free_name(write, tmp_path, name):
    path = write("S..E\n#..#", name)
    with Terminal("edit", path).wait_for("undo") as terminal:
        terminal.press(SAVE).wait_for("n to rename").press("n").wait_for(".txt")
        assert terminal.press("\rq").finish() == 0
    assert sorted(file.read_text()[:4] for file in tmp_path.iterdir()) == ["S..E", "s..e"]


def test_long_names_are_exported_and_generated(write, tmp_path):
    figure, generated = tmp_path / f"{LONG}.svg", tmp_path / LONGEST
    with Terminal("run", write("s..e"), "--final", "--export", figure) as terminal:
        assert terminal.finish() == 0
    with Terminal("generate", "-o", generated) as terminal:
        assert terminal.finish() == 0
    assert "<svg" in figure.read_text()
    assert generated.read_text().startswith("xxx")


@pytest.mark.parametrize("name", ["a" * 95, "a" * 150, "迷" * 50], ids=["whole", "cut", "wide"])
def test_a_rescue_from_version_0_2_is_offered(write, name):
    write("sx.e", f"{name[:100]}.unsaved-abcdefgh.txt")
    with Terminal("edit", write("s..e", name)).wait_for("unsaved work") as terminal:
        assert terminal.press("y").wait_for("no path").press("qn").finish() == 0


@pytest.mark.parametrize("other", ["a" * 150 + "2", "a" * 100], ids=["as long", "shorter"])
def test_names_that_begin_alike_do_not_share_a_rescue(write, other):
    leave_a_rescue(write("s..e", other))
    with Terminal("edit", write("s..e", "a" * 150 + "1")).wait_for("undo").settle() as terminal:
        assert "unsaved work" not in terminal.text


@pytest.fixture
def loop(tmp_path, write):
    """A link that leads back to itself, beside a maze. Neither may be changed."""
    maze, link = write("s..e"), tmp_path / "loop.svg"
    link.symlink_to("back")
    (tmp_path / "back").symlink_to(link.name)
    yield link
    assert link.is_symlink()
    assert (tmp_path / "back").is_symlink()
    assert maze.read_text() == "s..e"


@pytest.mark.parametrize(
    "arguments",
    [
        "run loop.svg",
        "edit loop.svg",
        "edit loop.svg/new.txt",
        "run maze.txt --final --export loop.svg",
        "generate -o loop.svg",
        "generate -o loop.svg --force",
        "generate -o loop.svg/../maze.txt",
    ],
)
def test_a_loop_of_links_is_refused(loop, arguments):
    with Terminal(*arguments.split(), cwd=loop.parent) as terminal:
        assert terminal.finish() == 2
        [line] = terminal.output.decode().splitlines()
    assert line.startswith("mazesolver: loop.svg")
    assert "a loop of symbolic links" in line


def test_saving_to_a_loop_of_links_asks_for_another_name(loop):
    with Terminal("edit", "--size", "1x4", cwd=loop.parent).wait_for("undo") as terminal:
        terminal.press(f"{RIGHT}xqy\x15{loop.name}\r")
        terminal.wait_for("Not saved: a loop of symbolic links. Try another name? y/n")
        assert terminal.press("y\r").finish() == 0
    assert (loop.parent / "maze-2.txt").read_text() == "sx.e\n"


def test_a_loop_of_links_is_not_a_free_name(tmp_path):
    (tmp_path / "maze.txt").symlink_to("maze.txt")
    with Terminal("edit", cwd=tmp_path).wait_for("undo") as terminal:
        terminal.press(SAVE).wait_for("Save as: maze-2.txt")


def test_a_missing_folder_is_no_way_round_to_a_file(write, tmp_path):
    path = write("s..e")
    assert_refused(command("generate", "-o", tmp_path / "gone/../maze.txt"), "no such")
    assert path.read_text() == "s..e"
