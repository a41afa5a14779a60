"""Files whose names are awkward to write to."""

import pytest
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
