import contextlib
import io
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support import CLASSIC, contents, lines, random_rows

from mazesolver import InputError, Maze, generate, solve


def drawn(rows):
    costs = [[None if m == "x" else int(m) if m.isdigit() else 1 for m in row] for row in rows]
    marks = [(m, (r, c)) for r, row in enumerate(rows) for c, m in enumerate(row)]
    return costs, *(at for m, at in marks if m == "s"), tuple(at for m, at in marks if m == "e")


def spelled(legend, separator=""):
    table = str.maketrans("x se", legend)
    return lambda rows: [separator.join(row.translate(table)) for row in rows]


def line_art(post, width):
    def cell(mark, r, c):
        if mark == "x":
            mark = post if r % 2 == c % 2 == 0 else "|" if r % 2 else "-" * width
        return mark.center(width) if c % 2 else mark

    return lambda rows: [
        "".join(cell(mark, r, c) for c, mark in enumerate(row)) for r, row in enumerate(rows)
    ]


FORMS = [
    *map(spelled, ["x se", "X.SE", "# SG", "#.AB", "*_SF", "@ ST", "█ pg", "% P.", "10SE", "1023"]),
    *(spelled("1023", separator) for separator in [",", ";", "\t", " ", ", "]),
    *(spelled(legend, separator) for legend in ["#.SF", "x se"] for separator in " ,"),
    line_art("+", 1),
    line_art("+", 2),
    line_art("o", 3),
]


@settings(max_examples=400)
@given(
    seed=st.integers(0, 999),
    form=st.sampled_from(FORMS),
    line_end=st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    heading=st.sampled_from(
        ["", "Maze 1", "My maze, level 2", "{r} {c}", "{c}\n{r}", "Test\n{r}x{c}"]
    ),
    indent=st.sampled_from(["", " ", "    ", "\t"]),
    padding=st.sampled_from(["", "  "]),
    blank=st.integers(0, 2),
)
def test_any_form_reads_back_the_same(
    seed, form, line_end, encoding, heading, indent, padding, blank
):
    dice = random.Random(seed)
    size = 2 * dice.randint(2, 6) + 1, 2 * dice.randint(3, 9) + 1
    rows = str(generate(*size, seed=seed)).split("\n")
    above = heading.format(r=size[0], c=size[1]).splitlines()
    written = [""] * blank + above + [indent + row + padding for row in form(rows)] + [""] * blank
    assert contents(Maze.parse(line_end.join(written).encode(encoding))) == drawn(rows)


@pytest.mark.parametrize("seed", range(150))
def test_the_native_form_reads_back_without_a_border(seed):
    rows = random_rows(
        random.Random(seed), terrain=seed % 2, goals=1 + seed % 3, most=6 + seed % 30
    )
    maze = Maze.parse("\n".join(rows).encode())
    assert contents(maze) == drawn(rows)
    assert maze.read_as == ()
    assert contents(Maze.parse(str(maze))) == drawn(rows)


MAZE_LIKE = st.text('xX#%█ .se SEPG0123,;\t+-|o\n\n\n"é', max_size=60).map(str.encode)


@settings(max_examples=1500)
@given(
    st.sampled_from([b"", b"", b"", b"+--+\n", b"\x89PNG\r\n\x1a\n", b"type octile\nheight 1\n"]),
    st.binary(max_size=60) | MAZE_LIKE,
    st.sampled_from([None, None, "#", "1"]),
)
def test_any_bytes_give_a_maze_or_the_one_error(head, body, wall):
    with contextlib.suppress(InputError):
        assert solve(Maze.parse(head + body, wall=wall)).status in ("solved", "no-path")


@pytest.mark.parametrize(
    ("picture", "cost"),
    [
        ("xxxxx/xs/x x/x  ex/xxxxx", 4),  # an editor stripped the spaces
        ("sxe/   /xxx", 4),
        ("s e", 2),
        ("s . e", 2),
        ("12/s./.e", 2),
        ("## ##/#   #/# # #/# ###", 4),
        ("#####/.S..#/###.#/..F.#/##.##", 5),
        ("#####/....#/#.F.#/#####", 3),
        ("%%%%%%/%P Go%/%%%%.%/%%%%%%", 4),
        ("[[2, 0],/ [1, 3]]", 2),
        ("2.0 0.0/1.0 3.0", 2),
        ('"s","","x",/"x","","e",', 3),
        ("┌──┬──┐/│s │e │/├  ┴  ┤/│     │/└──┴──┘", 6),
        ("+---+---+/| s     |/|       |/+---+   +/| e     |/|       |/+---+---+", 6),
    ],
)
def test_samples(picture, cost):
    assert solve(Maze.parse(lines(picture))).cost == cost


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        ("s.e/.s.", ["line 2, column 2", "second start", "start="]),
        ("xxqxx/xs ex/xxxxx", ["line 1, column 3", "'q'", "wall="]),
        ("xxqqxx/xs  ex/xxxxxx", ["line 1, column 3"]),
        ("NaN,1,1/2,0,3", ["line 1, column 1", "'NaN'"]),
        ("111oops111/1200000031/1111111111", ["line 1"]),
        ("111oops1111/1200000031/1111111111", ["line 1"]),
        ("sqe/...", ["line 1, column 2"]),
        ("xx,xx/xs ex/xxxxx", ["line 1, column 3"]),
        ("/Title//  s.?e", ["line 4, column 5"]),
        ("s../../..e", ["line 2", "shorter"]),
        ("1,1,1/2,0/1,3,1", ["line 2"]),
        ("2,,0/1,0,3", ["line 1, column 2", "missing"]),
        ("2,0,10/1,0,3", ["line 1", "cost 0"]),
        ("s x//x e", ["line 2", "empty line"]),
        ("s#*/##e", ["line 1, column 3", "wall="]),
        ("S.E/.G.", ["line 2, column 2", "goal="]),
        ("%%%%%/%P.G%/%%%%%", ["ghost", "goal="]),
        ("9 9/#####/#S.E#/#####", ["line 1", "3 x 5"]),
        ("xxxxxx/xs\tex/xxxxxx", ["line 2"]),
        ("+--+--+/|s  e |/+- +--+", ["line 3"]),
        ("#  ##/#   #/### #", ["no start"]),
        ("# # #/#   #/### #", ["no start"]),
        ("s..", ["no goal"]),
    ],
)
def test_two_readings_are_refused(picture, words):
    with pytest.raises(InputError) as refusal:
        solve(Maze.parse(lines(picture)))
    for word in words:
        assert word in str(refusal.value)


@pytest.mark.parametrize(
    ("picture", "options", "cost"),
    [
        ("s.e/.s.", {"start": (1, 1)}, 2),
        ("S.E/.G.", {"goal": "G"}, 2),
        ("cWm/~~~", {"wall": "W", "start": "c", "goal": "m"}, 4),
        ("s#e/*..", {"wall": "#"}, 4),
        ("s#e/*..", {"wall": "#*"}, None),
        ("S,0,E/1,1,1", {"wall": "0"}, 4),
        ("1c0m1/11111", {"start": "c", "goal": "m"}, 2),
        ("%%%%%/%P.G%/%%%%%", {"goal": "G"}, 2),
        ("%%%%%/%P.G%/%%%%%", {"goal": "."}, 1),
    ],
)
def test_options_settle_them(picture, options, cost):
    assert solve(Maze.parse(lines(picture), **options)).cost == cost


def test_a_lone_block_is_still_utf_8():
    assert solve(Maze.parse("█   se".encode())).cost == 1


def test_other_forms_say_how_they_were_read():
    assert Maze.parse(lines(CLASSIC)).read_as == ()
    notes = Maze.parse(lines("Maze one/A#B/...")).read_as
    assert notes == ("line 1 skipped as a title", "wall '#'", "start 'A'", "goal 'B'")


MAP = "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n.TW.\r\nS@OG\r\n...."


def test_moving_ai_maps():
    maze = Maze.parse(MAP)
    assert (maze.start, maze.goals) == (None, ())
    assert solve(maze, (0, 0), (0, 3)).cost == 7
    with pytest.raises(InputError, match="whole"):
        Maze.parse(MAP.replace("height 3", "height 4"))


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA", "I;16", "clear"])
def test_pictures(mode):
    rows = ["x xxx", "x   x", "xxx x"]
    grey = Image.frombytes("L", (5, 3), bytes(30 if m == "x" else 230 for m in "".join(rows)))
    if mode == "clear":
        picture = Image.new("RGBA", grey.size)
        picture.putalpha(grey.point(lambda value: 255 * (value < 128)))
    elif mode == "I;16":
        picture = grey.convert("I").point(lambda value: value * 256).convert(mode)
    else:
        picture = grey.convert(mode, dither=Image.Dither.NONE)
    file = io.BytesIO()
    picture.save(file, "PNG")
    assert contents(Maze.parse(file.getvalue())) == drawn(["xsxxx", "x   x", "xxxex"])
    with pytest.raises(InputError, match="damaged"):
        Maze.parse(file.getvalue()[:45])
