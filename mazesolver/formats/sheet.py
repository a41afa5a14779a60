"""A drawing of one byte a cell: its margin, its size, its characters, and its cells."""

from typing import Final, final

from librt.strings import BytesWriter, read_i64_le, write_i64_le
from librt.vecs import extend, vec
from mypy_extensions import i64, u8

from mazesolver.maze.grid import FLOOR, MOST_CELLS, check_size

NONE: Final = -1
EACH_BYTE: Final = 0x0101010101010101
SPACE: Final = 32
TAB: Final = 9


@final
class Sheet:
    """Nearly all of a maze is two characters, so runs of those are read eight at a time."""

    def __init__(self, data: bytes) -> None:
        self.data: Final = data
        self.rows: i64 = 0
        self.indent: i64 = len(data)
        self.columns: i64 = 0
        self._measure()
        self._usual: i64 = 0  # the commonest character, in each byte of a word
        self._change: i64 = 0  # the bits in which the second commonest differs from it
        self._bit: i64 = 0  # the lowest of those
        self._choose_pair()
        self.short_row: i64 = NONE  # the first that ends before the right edge
        self.empty_row: i64 = NONE  # the first of those that holds nothing at all
        self.characters: set[int] = set()
        self._survey()

    def cells(self, costs: bytes) -> vec[u8]:
        """The cells for a `Grid`, given the cost of each character. Short rows end in floor."""
        data, table = self.data, vec[u8](costs)
        usual_cost = i64(table[self._usual & 255])
        usual_costs = usual_cost * EACH_BYTE
        cost_change = usual_cost ^ i64(table[(self._usual & 255) ^ self._change])
        size = (self.rows + 2) * (self.columns + 1) + 1
        grid = vec[u8](bytes(self.columns + 2), capacity=size)
        cells = BytesWriter()  # a few rows at a time, so that the maze is never held twice
        start: i64 = 0
        for _ in range(self.rows):
            end = self._line_end(start)
            at, edge = start + self.indent, start + self.indent + self.columns
            stop = min(end, edge)
            while at < stop:
                second = self._second_of_pair(at) if at + 8 <= stop else i64(NONE)
                if second == NONE:
                    for place in range(at, min(at + 8, stop)):
                        cells.append(table[i64(data[place])])
                else:
                    write_i64_le(cells, usual_costs ^ second * cost_change)
                at += 8
            for _ in range(stop, edge):
                cells.append(FLOOR)
            cells.append(0)
            start = end + 1
            if len(cells) > 32768:
                grid = extend(grid, cells.getvalue())
                cells.truncate(0)
        return extend(grid, cells.getvalue() + bytes(self.columns + 1))

    def find(self, character: int, limit: i64 = MOST_CELLS) -> list[tuple[int, int]]:
        """The row and column of the first cells that hold `character`."""
        found: list[tuple[int, int]] = []
        row: i64 = 0
        start: i64 = 0
        end = self._line_end(0)
        at: i64 = self.data.find(character)
        while at >= 0 and len(found) < limit:
            while at > end:
                row, start, end = row + 1, end + 1, self._line_end(end + 1)
            if row < self.rows and 0 <= at - start - self.indent < self.columns:
                found.append((row, at - start - self.indent))
            at = self.data.find(character, at + 1)
        return found

    def _measure(self) -> None:
        data = self.data
        if len(data) > MOST_CELLS:  # so many rows would take long to visit one by one
            check_size(data.count(b"\n", 0, len(data.rstrip())), 1)
        right: i64 = 0
        first_start: i64 = NONE
        row: i64 = 0
        start: i64 = 0
        while start < len(data):
            end = self._line_end(start)
            last = self._text_end(start, end)
            row += 1
            if last > start:
                first_start = start if first_start == NONE else first_start
                # Only what all rows share is indent: a tab is not some number of spaces.
                indent: i64 = 0
                while (
                    indent < self.indent
                    and _is_blank(data[start + indent])
                    and data[start + indent] == data[first_start + indent]
                ):
                    indent += 1
                right = max(right, last - start)
                self.rows, self.indent, self.columns = row, indent, right - indent
                check_size(self.rows, self.columns)
            start = end + 1

    def _choose_pair(self) -> None:
        counts = [0] * 128
        for character in self.data[:: len(self.data) // 251 + 1]:
            if character < 128:
                counts[character] += 1
        counts[ord("\n")] = -1
        usual = counts.index(max(counts))
        counts[usual] = -1
        change = usual ^ counts.index(max(counts))
        self._usual, self._change = i64(usual) * EACH_BYTE, change
        self._bit = (change & -change).bit_length() - 1

    def _survey(self) -> None:
        data, seen = self.data, vec[bool]([False] * 256)
        any_second: i64 = 0
        any_usual: i64 = 0
        start: i64 = 0
        for row in range(self.rows):
            end = self._line_end(start)
            at, edge = start + self.indent, start + self.indent + self.columns
            if end < edge and self.short_row == NONE:
                self.short_row = row
            if end < edge and self.empty_row == NONE and self._text_end(start, end) == start:
                self.empty_row = row
            stop = min(end, edge)
            while at < stop:
                second = self._second_of_pair(at) if at + 8 <= stop else i64(NONE)
                if second == NONE:
                    for place in range(at, min(at + 8, stop)):
                        seen[i64(data[place])] = True
                else:
                    any_second |= second
                    any_usual |= second ^ EACH_BYTE
                at += 8
            start = end + 1
        seen[self._usual & 255] |= any_usual != 0
        seen[(self._usual & 255) ^ self._change] |= any_second != 0
        self.characters = {character for character in range(256) if seen[character]}

    def _second_of_pair(self, at: i64) -> i64:
        """For eight characters all from the pair, a word with a 1 at each second one; or NONE."""
        differences = read_i64_le(self.data, at) ^ self._usual
        second = differences >> self._bit & EACH_BYTE
        return second if second * self._change == differences else i64(NONE)

    def _line_end(self, start: i64) -> i64:
        end: i64 = self.data.find(b"\n", start)
        return end if end >= 0 else i64(len(self.data))

    def _text_end(self, start: i64, end: i64) -> i64:
        while end > start and _is_blank(self.data[end - 1]):
            end -= 1
        return end


def _is_blank(character: i64) -> bool:
    return character in (SPACE, TAB)
