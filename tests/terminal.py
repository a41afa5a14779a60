"""The real command in a real pty, watched through a terminal emulator that never answers."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

import pyte
from support import COMMAND, environment

ENTER_SCREEN, LEAVE_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"
MOUSE_ON, MOUSE_OFF = b"\x1b[?1002h", b"\x1b[?1002l"
UP, DOWN, SAVE = "\x1b[A", "\x1b[B", "\x13"
LEFT, RIGHT, HOME, END = "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F"


class StrictScreen(pyte.Screen):
    """Counts the lines that wrap and the times that the screen scrolls."""

    wrapped = scrolled = 0

    def draw(self, data):
        self.wrapped += self.cursor.x + len(data) > self.columns
        super().draw(data)

    def index(self):
        self.scrolled += self.cursor.y == self.lines - 1
        super().index()


def in_the_foreground():
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    for ignored in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):  # by a run in the background
        signal.signal(ignored, signal.SIG_DFL)


class Terminal:
    def __init__(self, *arguments, size=(80, 24), stdin=None, program=COMMAND, cwd=None, **env):
        self.master, self.slave = pty.openpty()
        self.screen = StrictScreen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.faults_while_playing = 0
        self._set_size(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [program, *map(str, arguments)],
            stdin=self.slave if stdin is None else subprocess.PIPE,
            stdout=self.slave,
            stderr=self.slave,
            env=environment(**env),
            cwd=cwd,
            start_new_session=True,
            preexec_fn=in_the_foreground,
        )
        if stdin is not None:
            self.process.stdin.write(stdin.encode())
            self.process.stdin.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    def read(self, seconds=0.05):
        """Take what arrives within `seconds`; False if nothing did."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 1 << 16)
        self.output += data
        playing, left, after = data.partition(LEAVE_SCREEN)
        self.stream.feed(playing)
        if left:  # pyte has no alternate screen
            self.faults_while_playing += self.screen.wrapped + self.screen.scrolled
            self.screen.reset()
            self.screen.wrapped = self.screen.scrolled = 0
            self.stream.feed(after)
        return True

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.text
            self.read()

    def wait_for(self, text):
        self.until(lambda: text in self.text)
        return self

    def wait_for_end(self):
        self.until(lambda: re.search(r"  end\b", self.screen.display[-2]))
        return self

    def settle(self):
        while self.read(0.3):
            pass
        return self

    def press(self, keys):
        os.write(self.master, keys.encode())
        return self

    def drag(self, *points, button=0):
        """Press at the first point, move through the others, and let go. One point is a click."""
        codes = [button] + [button + 32] * (len(points) - 1) + [button]
        reports = [
            f"\x1b[<{code};{x + 1};{y + 1}M"
            for code, (x, y) in zip(codes, [*points, points[-1]], strict=True)
        ]
        return self.press("".join(reports)[:-1] + "m")

    def find(self, text, colour=None):
        """The column and line of the first `text` below the title, on that background if given."""
        for y, row in enumerate(self.cells()[1:], 1):
            for x in range(len(row)):
                found = "".join(cell.data for cell in row[x : x + len(text)]) == text
                if found and colour in (None, "#" + row[x].bg):
                    return x, y
        raise AssertionError(self.text)

    def resize(self, width, height):
        self.settle()
        self.screen.resize(height, width)
        self._set_size(width, height)
        self.process.send_signal(signal.SIGWINCH)
        self.until(self.read)
        return self.settle()

    def hang_up(self):
        """Close the window."""
        os.close(self.master)
        self.master = os.open(os.devnull, os.O_RDONLY)
        return self.process.wait(30)

    def finish(self):
        """The exit status, after checking that the terminal was left as it was found."""
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        assert b"Traceback" not in self.output, self.text
        assert self.faults_while_playing == 0
        assert self.is_restored()
        return self.process.returncode

    def is_restored(self):
        return (
            termios.tcgetattr(self.slave) == self.modes
            and self.output.count(ENTER_SCREEN) == self.output.count(LEAVE_SCREEN)
            and self.output.rfind(MOUSE_ON) <= self.output.rfind(MOUSE_OFF)
            and self.output.rfind(HIDE_CURSOR) <= self.output.rfind(SHOW_CURSOR)
        )

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def cells(self):
        """Every character with its colours."""
        buffer = self.screen.buffer
        return [
            [buffer[y][x] for x in range(self.screen.columns)] for y in range(self.screen.lines)
        ]

    def count_colour(self, colour):
        return sum(colour[1:] in (cell.fg, cell.bg) for row in self.cells() for cell in row)

    def _set_size(self, width, height):
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
