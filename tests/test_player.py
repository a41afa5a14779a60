import re
import signal

import pytest
from support import CLASSIC, COMMAND, MAZES, command_json, lines, needs_speed
from terminal import END, ENTER_SCREEN, HOME, LEFT, RIGHT, Terminal

from mazesolver import generate
from mazesolver.view.looks import LOOKS
from mazesolver.view.playback import Playback

ROOMS, LARGE, SMALL = MAZES / "rooms.txt", MAZES / "large.txt", MAZES / "classic.txt"
GRAPH = (
    *("graph", MAZES / "graphs/roads.csv", "--start", "Ashford", "--goal", "Marsh End"),
    *("--nodes", MAZES / "graphs/towns.csv"),
)
SCENES = {
    "maze": ("run", ROOMS),
    "explained": ("run", ROOMS, "--explain", "--diagonal"),
    "jumps": ("run", ROOMS, "--algorithm", "jps"),
    "both ways": ("run", MAZES / "terrain.txt", "--algorithm", "bidirectional", "--explain"),
    "race": ("compare", ROOMS),
    "graph": (*GRAPH, "--explain"),
    "graph without a map": GRAPH[:-2],
    "graph race": ("compare", "--graph", *GRAPH[1:]),
    "deepening": (*GRAPH, "--algorithm", "idastar", "--explain"),
    "puzzle race": ("compare", "--puzzle", "283164705"),
    "puzzle": ("puzzle", "102748653"),
    "explained puzzle": ("puzzle", "102748653", "--explain"),
}
PATH = LOOKS["path"].paint


def paused(*arguments, **options):
    return Terminal(*arguments, "--paused", **options).wait_for("paused").settle()


@pytest.mark.parametrize("name", SCENES)
def test_a_step_looks_the_same_however_it_is_reached(name):
    with paused(*SCENES[name]) as terminal:
        start = terminal.cells()
        forward = terminal.press(RIGHT * 7).settle().cells()
        assert forward != start
        assert terminal.press(RIGHT * 3 + LEFT * 3).settle().cells() == forward
        end = terminal.press(END).wait_for_end().settle().cells()
        assert terminal.press(HOME).settle().cells() == start
        assert terminal.press(RIGHT * 7).settle().cells() == forward
        assert terminal.press(END + LEFT + RIGHT).settle().cells() == end
        assert terminal.press("q").finish() == 0


@pytest.mark.parametrize("size", [(20, 5), (33, 11), (1, 1)])
@pytest.mark.parametrize("name", SCENES)
def test_small_windows_neither_wrap_nor_scroll(name, size):
    with Terminal(*SCENES[name], "--paused", size=size) as terminal:
        terminal.until(lambda: ENTER_SCREEN in terminal.output)
        for keys in (RIGHT * 3, "e?", "?vzc", "tdt", "xx" + END):
            terminal.press(keys).read(0.3)
        assert terminal.press("q").finish() == 0


def test_untouched_it_ends_by_itself_and_leaves_the_result():
    with Terminal("run", SMALL, "--speed", 30) as terminal:
        assert terminal.finish() == 0
        assert "classic.txt: cost 6 in 6 steps, optimal" in terminal.text
        assert terminal.count_colour(PATH) == 2 * 5


def test_the_steps_shown_are_the_ones_that_json_counts():
    result = command_json("run", SMALL, "--explain")
    with paused("run", SMALL, "--explain") as terminal:
        for step in result["trace"]:
            terminal.press(RIGHT).wait_for(f"{step['step']} expanded")
            terminal.wait_for("Took ({},{})".format(*step["node"]))
        assert "it is the goal" in terminal.settle().text
        for walked in range(1, result["steps"]):
            terminal.press(RIGHT).wait_for(f"path {walked} of 6")
        terminal.press(RIGHT).wait_for("cost 6 in 6 steps")


def test_show_path_draws_only_the_path():
    with paused("run", ROOMS, "--show", "path") as terminal:
        terminal.press(RIGHT * 4).wait_for("path 4 of 52").settle()
        assert terminal.count_colour(PATH) == 2 * (3 + 1)  # and one in the legend
        assert terminal.count_colour(LOOKS["open"].paint) == 0


def test_keys_while_the_maze_came_on_standard_input():
    with paused("run", "-", "--speed", 8, stdin=lines(CLASSIC)) as terminal:
        terminal.press("\x1bOC").wait_for("1 expanded")  # an arrow in application mode
        terminal.press("+").wait_for("16/s").press("--").wait_for("4/s")
        terminal.press("?").wait_for("replay from the start").press("\x1b").wait_for(" s ")
        terminal.press("++++ ").wait_for_end().settle()
        assert terminal.process.poll() is None  # touched, so it stays open
        terminal.press("-----r").wait_for("2 expanded")
        assert terminal.press("q").finish() == 0
        assert "cost 6" in terminal.text


def test_a_paused_player_writes_nothing():
    with paused("run", ROOMS) as terminal:
        assert not terminal.read(0.7)


def test_the_cursor_and_the_values():
    with paused("run", SMALL) as terminal:
        terminal.press(RIGHT * 2 + "c").wait_for("(3,4) closed, g 1, h 5, f 6, from (4,4)")
        terminal.press("a").wait_for("(3,3) open").press("w").wait_for("(2,3) wall")
        picture = "".join(terminal.press("cv").settle().screen.display[1:-2])
        assert sorted(re.findall("[←↑→↓]", picture)) == ["→", "↓", "↓"]


def test_a_resize_redraws_as_a_fresh_start_would():
    with paused("run", ROOMS, size=(50, 14)) as fresh, paused("run", ROOMS) as resized:
        resized.press(RIGHT * 90).resize(120, 40).resize(50, 14)
        assert resized.cells() == fresh.press(RIGHT * 90).settle().cells()
        assert resized.press(" ").press("q").finish() == 0


@pytest.mark.parametrize("picture", ["s" + "." * 300 + "e", "/".join("s" + "." * 300 + "e")])
def test_the_view_follows_the_search_and_the_last_picture_fits(write, picture):
    with paused("run", write(lines(picture))) as terminal:
        terminal.press("zzzz" + RIGHT * 200).wait_for("200 expanded").settle()
        assert terminal.count_colour(LOOKS["current"].paint) > 0
        assert terminal.count_colour(LOOKS["start"].paint) == 0
        assert terminal.press("0").settle().count_colour(LOOKS["start"].paint) > 0
        assert terminal.press("q").finish() == 0
        assert terminal.screen.wrapped == terminal.screen.scrolled == 0


def test_panning_and_following_again():
    with paused("run", LARGE, "--speed", 10) as terminal:
        following = terminal.cells()
        assert terminal.press("ddss").settle().cells() != following
        assert terminal.press("f").settle().cells() == following


@needs_speed
def test_a_huge_maze_fits_with_its_path(write):
    with paused("run", write(str(generate(2001, 2001, seed=1)))) as terminal:
        terminal.press(END).wait_for("optimal").settle()
        for ink in ("start", "goal", "path"):
            assert terminal.count_colour(LOOKS[ink].paint) > 0
        assert terminal.press("q").finish() == 0


def test_no_path_marks_the_nearest_cell_and_the_wall():
    with Terminal("run", MAZES / "no-path.txt", "--speed", 1e6) as terminal:
        assert terminal.finish() == 1
        assert terminal.count_colour(LOOKS["nearest"].paint) == 2
        assert terminal.count_colour(LOOKS["blocking"].paint) == 2
        assert terminal.count_colour(PATH) == 0


def test_ctrl_c_and_sigterm_restore_the_terminal():
    with paused("run", ROOMS) as terminal:
        assert terminal.press("\x03").finish() == 130
    with paused("run", ROOMS) as terminal:
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.finish() == 143


def test_ctrl_c_stops_a_long_search():
    arguments = ("puzzle", "--shuffle", "--size", "5x5", "--seed", 1, "--heuristic", "manhattan")
    with Terminal(*arguments, "--final") as terminal:
        assert terminal.wait_for("expanded").press("\x03").finish() == 130


def test_ctrl_z_hands_the_terminal_back_and_fg_resumes():
    with Terminal("--norc", "--noediting", "-i", program="bash", PS1="ready> ") as shell:
        shell.wait_for("ready>").press(f"'{COMMAND}' run '{SMALL}' --paused\n").wait_for(
            "0 expanded"
        )
        shell.press(RIGHT).wait_for("1 expanded").press("\x1a").wait_for("Stopped").settle()
        assert shell.is_restored()
        shell.press("fg\n").wait_for("1 expanded").press(RIGHT).wait_for("2 expanded")
        shell.press("q").wait_for("cost 6").settle()
        assert shell.is_restored()


@pytest.mark.parametrize(
    "env", [{"NO_COLOR": "1"}, {"PYTHONIOENCODING": "cp1252"}, {"TERM": "xterm", "COLORTERM": ""}]
)
def test_without_paint_every_state_has_its_own_glyph(env):
    with paused("run", SMALL, size=(28, 9), **env) as terminal:
        terminal.press(RIGHT * 3).wait_for("3 expanded").settle()
        rows = [row[8:20] for row in terminal.screen.display[:6]]
        places = {"wall": (0, 0), "floor": (1, 3), "open": (2, 4), "closed": (3, 4), "now": (3, 3)}
        glyphs = {rows[row][2 * column] for row, column in places.values()}
        assert len(glyphs | {rows[4][8], rows[1][2]}) == 7
        assert terminal.press("q").finish() == 0


def test_paint_does_not_depend_on_the_background():
    with Terminal("run", ROOMS, "--final") as terminal:
        terminal.finish()
        assert all(cell.bg != "default" for row in terminal.cells()[:19] for cell in row[:78])


def test_long_words_in_a_report_are_broken_to_fit():
    with Terminal("puzzle", "021358467", "--final", size=(20, 99)) as terminal:
        assert terminal.finish() == 0
        assert terminal.screen.wrapped == 0
        assert command_json("puzzle", "021358467")["moves"] in "".join(terminal.text.split())


def test_a_dumb_terminal_gets_plain_text():
    with Terminal("run", SMALL, TERM="dumb") as terminal:
        assert terminal.finish() == 0
        assert b"\x1b" not in terminal.output
        assert "xx---x" in terminal.text


def test_names_stay_text_on_the_screen(write):
    edges = write("S,[/a],1\n[/a],\x1b[2J,1\n\x1b[2J,E,1", "g[old].csv")
    with paused("graph", edges, "--start", "S", "--goal", "E", "--explain") as terminal:
        terminal.press(RIGHT * 2).wait_for("Took [/a]").wait_for("\\x1b[2J").wait_for("g[old].csv")
        assert terminal.press("q").finish() == 0
        assert b"\x1b[2J" not in terminal.output


def test_tiles_slide():
    with Terminal("puzzle", "123084765", "--speed", 0.5) as terminal:
        columns = set()

        def moved():
            lefts = [x for row in terminal.cells() for x, at in enumerate(row) if at.bg == "e0a010"]
            columns.update(sorted(lefts)[:1])
            return len(columns) >= 4

        terminal.until(moved)
        assert max(columns) - min(columns) >= 3


@needs_speed
@pytest.mark.parametrize("keys", ["", "e", "t"])
@pytest.mark.parametrize("kind", ["maze", "race", "graph", "puzzle"])
def test_a_search_that_outlasts_the_first_frame_is_not_disturbed(write, kind, keys):
    if kind == "puzzle":
        arguments = ["puzzle", "--shuffle", "--size", "4x4", "--seed", 1]
        arguments += [
            "--heuristic",
            "linear-conflict",
            "--max-expansions",
            300_000 if keys else 3_000_000,
        ]
    elif kind == "graph":
        edges = "".join(
            f"{n} {n + step} {1 + n % 7}\n" for n in range(150_000) for step in (1, 300)
        )
        arguments = ["graph", write(edges), "--start", 0, "--goal", 150_000]
    else:
        big = write(str(generate(1201, 1201, seed=1, loops=0.1)))
        arguments = (
            ["run", big, "--heuristic", "zero"] if kind == "maze" else ["compare", big, "bfs"]
        )
    expected = command_json(*arguments)
    expected = expected[0] if kind == "race" else expected
    with Terminal(*arguments, "--paused") as terminal:
        terminal.wait_for("quit").press(keys + END).wait_for_end().press("q").finish()
        assert f"{expected['expanded']:,}" in terminal.text


def test_a_closed_standard_input_still_plays():
    with Terminal("-c", f"'{COMMAND}' run '{SMALL}' --paused <&-", program="sh") as terminal:
        terminal.wait_for("paused").press(RIGHT).wait_for("1 expanded")
        assert terminal.press("q").finish() == 0


def test_a_table_that_was_set_aside_is_named_in_the_player(write):
    graph = write("S -> A 1\nA -> G 1\nh(S) = 9")
    with paused("graph", graph, "--start", "S", "--goal", "G") as terminal:
        assert re.search(r"set aside.*--heuristic\s+table", terminal.text, re.S)


def test_a_clicker_a_click_and_the_wheel():
    with paused("run", ROOMS) as terminal:
        terminal.press("\x1b[6~" * 3 + "\x1b[5~").settle().wait_for("2 expanded")
        x, y = terminal.find("s", LOOKS["start"].paint)
        terminal.drag((x, y)).wait_for("closed, g 0")
        before = terminal.settle().count_colour(LOOKS["start"].paint)
        terminal.press(f"\x1b[<64;{x + 1};{y + 1}M").settle()
        assert terminal.count_colour(LOOKS["start"].paint) == 4 * before


def test_rulers_and_values_that_stay_apart(write):
    with paused(
        "run",
        write(lines("s" + "." * 19 + ("/" + "." * 20) * 11 + "/" + "." * 19 + "e")),
        "--algorithm",
        "dijkstra",
    ) as terminal:
        assert terminal.screen.display[terminal.find("0 1 2")[1] + 13].split()[0] == "12"
        picture = "\n".join(terminal.press(END + "vv").settle().screen.display[1:-2])
        assert max(map(int, re.findall(r"\d+", picture))) == 30


def test_large_cells_show_g_h_and_f_and_letters_stay(write):
    lettered = write("a b c d\ne # # f\ns h i g")
    with paused(
        "run", lettered, "--wall", "#", "--start", "s", "--goal", "g", "--explain", size=(120, 35)
    ) as terminal:
        terminal.press(RIGHT * 2).wait_for("Took h").settle()
        assert "1+2" in terminal.text
        assert all(terminal.find(f" {letter} ") for letter in "abcdf")


def test_a_race_keeps_the_walls(write):
    with paused("compare", write(str(generate(18, 36, seed=1)))) as terminal:
        assert "1:" not in terminal.screen.display[0]
        assert terminal.count_colour(LOOKS["wall"].paint) > 3 * 18 * 36 // 4


def test_terrain_has_eight_shades_in_256_colours(write):
    with Terminal(
        "run", write("s23456789\nexxxxxxxx"), "--final", "--show", "path", COLORTERM=""
    ) as terminal:
        terminal.finish()
        assert len({cell.bg for cell in terminal.cells()[0][2:18]}) == 8


def test_watch_plays_each_save_and_waits_on_a_faulty_one(write):
    path = write("s.e")
    with Terminal("run", path, "--watch", "--speed", 1000) as terminal:
        terminal.wait_for("cost 2")
        write("s.?")
        terminal.until(lambda: "line 1, column 3" in " ".join(terminal.text.split()))
        write("s....e")
        assert terminal.wait_for("cost 5").press("q").finish() == 0


class Steady:
    """A finished scene, for playing against a clock that the test turns."""

    complete, smooth = True, False

    def __init__(self, searching, walking):
        self.search_length, self.length = searching, searching + walking


def seconds_to_play(scene, speed):
    playback, frames = Playback(scene, speed=speed, paused=False), 0
    while not playback.over:
        playback.tick(1 / 30)
        frames += 1
    return frames / 30


@pytest.mark.parametrize("speed", [0.5, 7, 1000, 1_000_000])
def test_speed_is_steps_a_second(speed):
    assert seconds_to_play(Steady(int(3 * speed), int(speed + 0.5)), speed) == pytest.approx(
        4, rel=0.02
    )


@pytest.mark.parametrize(
    "steps", [(2, 1), (7, 6), (400, 50), (9_000_000, 70_000), (0, 1), (0, 9999), (50, 0)]
)
def test_by_default_anything_plays_in_3_to_12_seconds(steps):
    assert 3 <= seconds_to_play(Steady(*steps), None) <= 12
