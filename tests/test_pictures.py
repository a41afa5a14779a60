import cmath
import io
import math
import random
from itertools import combinations, pairwise, product

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter
from support import assert_refused, command, command_json, needs_speed, read_tsv
from terminal import Terminal

from mazesolver import Maze, generate, solve
from mazesolver.maze.reading.picture.regions import Runs


def walls_with_gaps(seed, rooms=(7, 9)):
    maze = generate(
        2 * rooms[0] + 1, 2 * rooms[1] + 1, seed=seed, style=("prim", "backtracker")[seed % 2]
    )
    walls = walls_of(maze)
    walls[0, 1] = walls[-1, -2] = False
    return walls


def walls_of(maze):
    return np.array(
        [[not maze.cost((r, c)) for c in range(maze.columns)] for r in range(maze.rows)]
    )


def painted(walls, wall=3, room=15, margin=20, ink=0, paper=255):
    for axis in (0, 1):
        walls = np.repeat(walls, np.resize([wall, room], walls.shape[axis]), axis)
    return Image.fromarray(np.where(np.pad(walls, margin), ink, paper).astype(np.uint8))


def saved(picture, form="PNG", **options):
    picture.save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def assert_reads_as(content, walls, **options):
    maze = Maze.parse(content, **options)
    assert np.array_equal(walls_of(maze), walls), maze.read_as
    assert (maze.start, maze.goals) == ((0, 1), ((len(walls) - 1, walls.shape[1] - 2),))


def off_the_walls(pixels, walls):
    line = Image.new("1", walls.shape[::-1])
    for one, other in pairwise(pixels):
        ImageDraw.Draw(line).line([*one[::-1], *other[::-1]], 1)
    return not (np.array(line) & walls).any()


@pytest.mark.parametrize("seed", range(250))
def test_a_drawn_maze_never_reads_back_as_another(seed):
    dice = random.Random(seed)
    walls = walls_with_gaps(seed, (dice.randint(3, 14), dice.randint(3, 14)))
    ink, paper = dice.choice([(0, 255), (110, 255), (40, 215), (170, 250), (255, 0), (220, 60)])
    wall = dice.choice([2, 3, 5, 9])
    room = max(dice.choice([1, 2, 5]) * wall, 6)
    picture = painted(walls, wall, room, dice.choice([0, 4, 31]), ink, paper)
    scale = dice.choice([1, 1, 1.37, 2.5, 0.83])
    size = round(picture.width * scale), round(picture.height * scale)
    picture = picture.resize(
        size, dice.choice([Image.Resampling.NEAREST, Image.Resampling.BICUBIC])
    )
    quality = dice.choice([None, 90, 70, 40])
    content = saved(picture, "JPEG", quality=quality) if quality else saved(picture)
    if quality and Maze.parse(content).data.placement.is_pixels:  # too noisy to fold
        path = solve(Maze.parse(content)).path
        assert off_the_walls(path, abs(np.array(picture).astype(int) - ink) < 30)
    else:
        assert_reads_as(content, walls)


@pytest.mark.parametrize("form", ["GIF", "BMP", "WEBP", "TIFF", "PPM", "TGA"])
def test_any_format(form):
    assert_reads_as(saved(painted(walls := walls_with_gaps(1)).convert("RGB"), form), walls)


@pytest.mark.parametrize(
    "kind", ["title", "frame", "watermark", "clear", "white on clear", "hedge", "soft"]
)
def test_what_surrounds_or_tints_a_maze_changes_nothing(kind):
    picture = painted(walls := walls_with_gaps(2), margin=40)
    ink, pen = picture.point(lambda grey: 255 - grey), ImageDraw.Draw(picture)
    if kind == "title":
        pen.text((50, 5), "Find the way out", 0, font_size=17)
    elif kind == "frame":
        pen.rectangle((5, 7, picture.width - 9, picture.height - 6), outline=0, width=2)
    elif kind == "watermark":
        paper = Image.new("L", picture.size, 255)
        ImageDraw.Draw(paper).text((20, 60), "SAMPLE", 228, font_size=60, stroke_width=2)
        picture = Image.composite(picture, paper, ink)
    elif "clear" in kind:
        picture = Image.merge("LA", [Image.new("L", picture.size, 255 * ("white" in kind)), ink])
    elif kind == "hedge":
        picture = Image.composite(
            *(Image.new("RGB", ink.size, c) for c in ("#1a9a20", "#f4ead0")), ink
        )
    else:
        picture = picture.filter(ImageFilter.GaussianBlur(1.2))
    assert_reads_as(saved(picture), walls)


def test_a_tilted_photograph_in_uneven_light_is_searched_by_its_pixels(write):
    picture = painted(walls_with_gaps(3), 6, 30, 60).rotate(
        4, Image.Resampling.BICUBIC, fillcolor=255
    )
    light = np.linspace(0.55, 0.95, picture.width) * np.linspace(1, 0.85, picture.height)[:, None]
    photo = Image.fromarray((20 + np.array(picture) * light * 0.9).astype(np.uint8))
    result = command_json("run", write(saved(photo, "JPEG"), "photo.jpg"))
    assert off_the_walls(result["pixels"], np.array(picture) < 128)
    cost = solve(Maze.from_walls(walls_with_gaps(3)), (0, 1), (14, 17)).cost
    assert 0.5 < result["cost"] / (18 * cost) < 1.1


def honeycomb(seed, margin):
    """A maze of hexagons with a gap at the top left and one at the bottom right."""
    rooms = nx.Graph()
    for row, column in product(range(7), range(9)):
        rooms.add_node((column + row % 2 / 2) * 30 + row * 26j + (margin + 16) + (margin + 18) * 1j)
    for one, other in combinations(rooms, 2):
        if abs(one - other) < 32:
            rooms.add_edge(one, other, weight=random.Random(f"{seed}{one}{other}").random())
    doors = [(one + other) / 2 for one, other in nx.minimum_spanning_edges(rooms, data=False)]
    doors += [min(rooms, key=abs) - 15, max(rooms, key=abs) + 15]
    picture = Image.new("RGB", (288 + 2 * margin, 194 + 2 * margin), "white")
    for room, side in product(rooms, range(6)):
        ends = [room + cmath.rect(17.32, (side + half) * math.pi / 3) for half in (-0.5, 0.5)]
        if all(abs(sum(ends) / 2 - door) > 3 for door in doors):
            ImageDraw.Draw(picture).line([(end.real, end.imag) for end in ends], "black", 3)
    return picture


@pytest.mark.parametrize("margin", [0, 25])
@pytest.mark.parametrize("seed", range(3))
def test_a_maze_of_hexagons_finds_its_gaps_among_the_notches(seed, margin):
    picture = honeycomb(seed, margin)
    maze = Maze.parse(saved(picture))
    assert math.dist(maze.start, (margin + 18, margin)) < 20
    assert math.dist(maze.goals[0], (margin + 174, margin + 271)) < 25
    assert off_the_walls(solve(maze).path, np.array(picture.convert("L")) < 128)


@pytest.mark.parametrize("colour", ["black", "red", "green"])
def test_arrows_in_the_gaps(colour):
    picture = painted(walls_with_gaps(7), 3, 21, 30).convert("RGB")
    for x, y in ((43, 20), (235, 192)):
        ImageDraw.Draw(picture).polygon([(x - 5, y), (x + 5, y), (x, y + 18)], colour)
    maze = Maze.parse(saved(picture))
    (start_row, _), (goal_row, _) = maze.data.placement.pixels([maze.start, *maze.goals])
    assert solve(maze)
    assert (start_row < 40, goal_row > 190) == (True, True)


def test_a_route_that_was_drawn_in_is_not_taken_for_a_wall(write, tmp_path):
    command(
        "run", write(saved(painted(walls_with_gaps(1))), "a.png"), "--export", tmp_path / "b.png"
    )
    assert_refused(done := command("run", tmp_path / "b.png"), "route")
    hint = done.stderr.split()[-2:]
    assert command_json("run", tmp_path / "b.png", *hint, "--goal", "147,174")["status"] == "solved"


def test_marks_are_ends_and_floor_and_the_outside_is_no_way_round():
    picture = painted(walls := walls_with_gaps(4)).convert("RGB")
    for x, y, colour in ((30, 138, "#00c020"), (174, 30, "#e01010")):
        ImageDraw.Draw(picture).circle((x, y), 6, colour)
    maze = Maze.parse(saved(picture, "JPEG", quality=85))
    assert (maze.start, maze.goals) == ((13, 1), ((1, 17),))
    assert np.array_equal(walls_of(maze), walls)
    pixels = Maze.parse(saved(painted(walls)), cell=1, start=(2, 30), goal=(165, 174))
    assert all(20 <= row < 149 and 20 <= column < 185 for row, column in solve(pixels).path)


@pytest.mark.parametrize("seed", range(120))
def test_among_loose_obstacles_no_way_is_opened_or_closed(seed):
    dice, picture = random.Random(seed), Image.new("L", (150, 110), 255)
    for _ in range(dice.randint(0, 4)):
        x, y, sides = (
            dice.randrange(150),
            dice.randrange(110),
            [dice.randint(3, 20), dice.randint(20, 140)],
        )
        dice.shuffle(sides)
        ImageDraw.Draw(picture).rectangle((x, y, x + sides[0], y + sides[1]), 0)
    walls = np.array(picture) < 128
    start, goal = map(tuple, dice.sample(np.argwhere(~walls).tolist(), 2))
    maze = Maze.parse(saved(picture), start=start, goal=goal)
    result = solve(maze)
    assert bool(result) == bool(solve(Maze.from_walls(walls), start, goal))
    assert off_the_walls(maze.data.placement.pixels(result.path or []), walls)


def test_the_unknown_grey_of_an_occupancy_map_is_not_floor():
    grey = np.full((90, 120), 205, np.uint8)
    grey[10:80, 10:110] = 0
    grey[12:78, 12:108] = 254
    grey[12:60, 50:70] = 205
    maze = Maze.parse(saved(Image.fromarray(grey), "PPM"), start=(20, 20), goal=(20, 100), cell=1)
    assert solve(maze).cost == 80 + 2 * 40


def test_doubts_name_the_option_that_settles_them(write):
    picture = painted(walls := walls_with_gaps(5))
    picture.paste(180, (0, 0, picture.width, 15))
    path = write(saved(picture), "a.png")
    assert_refused(command("run", path), "grey 180", "--threshold")
    assert_refused(command("run", path, "--threshold", 90, "--cell", 7), "--cell")
    assert_refused(command("run", path, "--threshold", 90, "--start", "21,21"), "on a wall")
    assert command_json("run", path, "--threshold", 90, "--cell", 18)["status"] == "solved"
    walls[0, 1] = walls[-1, -2] = True
    assert_refused(command("run", write(saved(painted(walls)), "b.png")), "no start", "--start")


def test_missing_ends_are_clicked_in_a_terminal(write):
    walls = np.pad(np.zeros((1, 7), bool), 1, constant_values=True)
    path = write(saved(Image.fromarray(~walls)), "a.png")
    with Terminal("run", path, "--speed", 1000) as terminal:
        terminal.wait_for("the start").settle().drag((16, 11)).wait_for("the goal")
        assert terminal.drag((64, 11)).finish() == 0
        assert "cost 6" in terminal.text


@pytest.mark.parametrize("options", [[], ["--cell", 1]])
def test_the_export_is_a_bold_line_down_the_middle_of_ones_own_picture(write, tmp_path, options):
    picture = painted(walls_with_gaps(6), 4, 20)
    command("run", write(saved(picture), "a.png"), *options, "--export", tmp_path / "b.png")
    drawn = np.array(Image.open(tmp_path / "b.png")).astype(int)
    red = (drawn[..., 0] > 200) & (drawn[..., 1] < 60)
    near_walls = np.array(picture.filter(ImageFilter.MinFilter(5))) < 128
    assert red.sum() > 1500
    assert (red & near_walls).sum() < 0.02 * red.sum()


@pytest.mark.parametrize("seed", range(10))
def test_regions_agree_with_a_search(seed):
    mask = np.random.default_rng(seed).random((9, 12)) < 0.55
    runs, maze = Runs.of(mask), Maze.from_walls(~mask)
    labels, (first, *others) = runs.labels(diagonal=False), np.argwhere(mask).tolist()
    for other in others:
        assert (labels[runs.at(*first)] == labels[runs.at(*other)]) == bool(
            solve(maze, first, other)
        )


@needs_speed
def test_real_pictures(data):
    for row in read_tsv(data / "pictures/answers.tsv"):
        path = data / "pictures" / row["file"]
        result = command_json("run", path, *row["options"].split())
        assert row["cost"] in ("-", str(result["cost"])), row
        for end, pixel in (
            (row["start"], result["pixels"][0]),
            (row["goal"], result["pixels"][-1]),
        ):
            assert abs(np.array(end.split(","), int) - pixel).max() <= 6
        assert off_the_walls(
            result["pixels"], np.array(Image.open(path).convert("L")) < int(row["wall_below"])
        )
