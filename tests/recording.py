"""Records the README's animation from the real command: `python tests/recording.py FILE.gif`."""

import sys
import time

from PIL import Image, ImageDraw, ImageFont
from support import MAZES
from terminal import Terminal

WIDE, HIGH = 9, 18  # pixels a character
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
PAPER, INK = "#101216", "#d8dce4"


def picture_of(terminal):
    picture = Image.new("RGB", (terminal.screen.columns * WIDE, terminal.screen.lines * HIGH))
    pen = ImageDraw.Draw(picture)
    for row, cells in enumerate(terminal.cells()):
        for column, cell in enumerate(cells):
            x, y = column * WIDE, row * HIGH
            pen.rectangle(
                (x, y, x + WIDE, y + HIGH), PAPER if cell.bg == "default" else f"#{cell.bg}"
            )
            pen.text(
                (x, y), cell.data, INK if cell.fg == "default" else f"#{cell.fg}", FONTS[cell.bold]
            )
    return picture


def record(path):
    frames = []
    with Terminal("edit", MAZES / "rooms.txt", size=(82, 23)) as terminal:

        def show(keys, milliseconds):
            terminal.press(keys)
            time.sleep(0.1)
            frames.append((picture_of(terminal.settle()), milliseconds))

        x, y = terminal.wait_for("cost").settle().find(" e ")
        show("", 900)
        for step in range(9):  # a wall across the way to the goal
            show(f"\x1b[<{32 if step else 0};{x - 9};{y - 2 + step}M", 130)
        show(f"\x1b[<0;{x - 9};{y + 6}m", 1100)
        show("  \x1b[H", 300)
        while "  end" not in terminal.screen.display[-2]:
            show("\x1b[C" * 12, 110)
    pictures, durations = zip(*frames, strict=True)
    pictures[0].save(
        path, save_all=True, append_images=pictures[1:], duration=[*durations[:-1], 2200], loop=0
    )


if __name__ == "__main__":
    record(sys.argv[1])
