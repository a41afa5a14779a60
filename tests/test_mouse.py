"""Mouse reports that the editor must take in its stride."""

import pytest
from support import lines
from terminal import SAVE, Terminal

from mazesolver.view.looks import LOOKS

PRESS, RIGHT_PRESS, DRAG = 0, 2, 32
FLOOR = lines("s.x" + "." * 16 + "e" + ("/" + "." * 20) * 14)  # at two columns a cell


def report(terminal, code, column):
    """At that column of the maze's first row. The cursor must still be on the start."""
    x, y = terminal.find("s", LOOKS["start"].paint)
    return f"\x1b[<{code};{x + 2 * column + 1};{y + 1}M"


@pytest.mark.parametrize("keys", ["E", "u", "c", "g", "??", "\x1b[De"])
def test_a_key_ends_a_drag(write, keys):
    def drawn(*columns_after_the_keys):
        path = write(FLOOR)
        with Terminal("edit", path).wait_for("quit").settle() as terminal:
            # The second goal, which is the one to be dragged, is what `u` takes away.
            add_goal = report(terminal, RIGHT_PRESS, 3) + "E"
            grab = report(terminal, PRESS, 3)
            drag = "".join(report(terminal, DRAG, column) for column in columns_after_the_keys)
            assert terminal.press(add_goal + grab + keys + drag + SAVE + "q").finish() == 0
        return path.read_text()

    if keys == "g":  # each generated maze is another
        assert drawn(4, 5).count("e") == 1
    else:
        assert drawn(4, 5) == drawn()


@pytest.mark.parametrize("button", [128, 130, 132, 256])
def test_extra_buttons_do_nothing(write, button):
    path = write(FLOOR)
    with Terminal("edit", path).wait_for("quit").settle() as terminal:
        terminal.press("".join(report(terminal, button, column) for column in (1, 2)))
        assert terminal.press(SAVE + "q").finish() == 0
    assert path.read_text() == FLOOR
