"""From bytes to numbered lines of text, with an account of what a reader did with them."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import charset_normalizer

from mazesolver.errors import InputError, option, quoted
from mazesolver.files import check_length, unpacked

type LineRange = str | tuple[int | None, int | None]

GUESSED = "cp1252"  # nearly any bytes fit it, so it proves nothing
_UNMARKED = ("utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be")
_ENCODINGS = ["utf_8", "utf_32", "utf_16", GUESSED, *_UNMARKED]
_FENCE = re.compile(r"^[ \t]*```.*$", re.M)


def which_lines() -> str:
    """The way out of any doubt about where the data begins and ends."""
    return f"name the lines that are data with {option('lines', 'FIRST-LAST')}"


class Document:
    """The text of a file: all of it, or what the user chose, or what is inside its one fence."""

    def __init__(
        self, content: str | bytes, lines: LineRange | None = None, encoding: str | None = None
    ) -> None:
        self.notes: list[str] = []
        self.exact = lines is not None  # nothing may be skipped or trimmed
        self.guessed_encoding = False
        self.first_line = 1
        self.outside = ""  # the text around a fence
        self.taken: set[int] = set()  # lines that one reader has read and blanked for the next
        self._skipped: dict[str, list[tuple[int, int]]] = {}
        self.text = self._decode(content, encoding)
        if lines is not None:
            self._keep(*_line_range(lines), "left out")
        elif "```" in self.text:
            self._keep_fenced()
        if not self.text or (self.text.isspace() and not self.exact):
            raise InputError("the file is empty" if lines is None else "those lines are empty")

    def numbered(self) -> Iterator[tuple[int, str]]:
        """The lines a few at a time, so that a limit can be met before they all take memory."""
        text, start, number = self.text, 0, self.first_line
        while start < len(text):
            end = text.find("\n", start + 65536)
            if end < 0:
                end = len(text) - 1 if text.endswith("\n") else len(text)
            lines = text[start:end].split("\n")
            yield from enumerate(lines, number)
            start, number = end + 1, number + len(lines)

    def skip(self, line: int, how: str, last: int | None = None) -> None:
        """Account for lines that are not data. `how` is such as `skipped as a title`."""
        if line in self.taken:
            return
        spans, last = self._skipped.setdefault(how, []), last or line
        spans.append((spans.pop()[0] if spans and spans[-1][1] == line - 1 else line, last))

    def account(self) -> list[str]:
        """Every remark on the reading: first on lines, in the file's order."""
        by_line = sorted(self._skipped.items(), key=lambda item: min(item[1]))
        return [f"{_spans('line', spans)} {how}" for how, spans in by_line] + self.notes

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Add to any error that the encoding may be its cause."""
        try:
            yield
        except InputError as error:
            if self.guessed_encoding:
                error.args = (f"{error}{encoding_doubt()}",)
            raise

    def _decode(self, content: str | bytes, encoding: str | None) -> str:
        if not isinstance(content, str | bytes):
            raise InputError(f"expected text or bytes, not {type(content).__name__}")
        check_length(len(content))
        if isinstance(content, bytes):
            data = unpacked(content)
            text = self._detect(data) if encoding is None else _decode_as(data, encoding)
        else:
            text = content
        if "\0" in text:
            raise InputError(f"the text holds zero bytes; check {option('encoding')}")
        text = text.removeprefix("\ufeff")
        if "\r" in text:
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        return text

    def _detect(self, data: bytes) -> str:
        # A maze looks nothing like prose, so take the first that fits, not the most prose-like.
        fits = charset_normalizer.from_bytes(
            data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
        )
        for fit in sorted(fits, key=lambda fit: _ENCODINGS.index(fit.encoding)):
            text = str(fit)
            believable = fit.encoding not in _UNMARKED or text.isascii() or "\n" in text[:9999]
            if "\0" not in text and believable:
                self.guessed_encoding = fit.encoding == GUESSED
                if fit.encoding != "utf_8":
                    self.notes.append(f"encoding {fit.encoding.replace('_', '-')}")
                return text
        if b"\0" in data:
            raise InputError("this is a binary file, not text; save it as plain text")
        raise InputError(f"the text is not UTF-8 or UTF-16; name its {option('encoding', 'NAME')}")

    def _keep(self, first: int, last: int | None, how: str) -> None:
        text = self.text if self.text.endswith("\n") else self.text + "\n"
        count = text.count("\n")
        if max(first, last or 0) > count:
            raise InputError(f"the file has only {count:,} lines; check {option('lines')}")
        last = count if last is None else last
        *above, rest = text.split("\n", first - 1)
        kept, *below = rest.rsplit("\n", count - last + 1)
        self.text, self.first_line, self.outside = kept + "\n", first, "\n".join(above + below)
        for span in ((1, first - 1), (last + 1, count)):
            if span[0] <= span[1]:
                self.skip(span[0], how, span[1])

    def _keep_fenced(self) -> None:
        fences = [found.start() for found in _FENCE.finditer(self.text)]
        if len(fences) > 2:
            raise InputError(f"the file has several fenced blocks; {which_lines()}")
        if len(fences) == 2:
            above, below = (self.text.count("\n", 0, at) + 1 for at in fences)
            if below == above + 1:
                raise InputError("the fenced block is empty")
            self._keep(above + 1, below - 1, "skipped, outside the fenced block")


def encoding_doubt() -> str:
    return f" (read as {GUESSED}; if that is wrong, name the {option('encoding', 'NAME')})"


def numbered_things(noun: str, numbers: Iterable[int]) -> str:
    """Such as `columns 1, 4-6`."""
    return _spans(noun, [(number, number) for number in numbers])


def _spans(noun: str, spans: list[tuple[int, int]]) -> str:
    merged: list[tuple[int, int]] = []
    for first, last in sorted(spans):
        joins = merged and merged[-1][1] + 1 >= first
        merged.append((merged.pop()[0] if joins else first, last))
    words = [str(first) if first == last else f"{first}-{last}" for first, last in merged[:12]]
    more = sum(last - first + 1 for first, last in merged[12:])
    plural = "" if merged[0][0] == merged[-1][1] else "s"
    return f"{noun}{plural} {', '.join(words)}" + (f" and {more:,} more" if more else "")


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError, TypeError:
        raise InputError(f"unknown encoding {quoted(encoding)}; try such as cp437") from None
    except ValueError:
        raise InputError(f"the file is not in the encoding {quoted(encoding)}") from None


def _line_range(lines: object) -> tuple[int, int | None]:
    text = str(lines)
    if isinstance(lines, tuple | list) and len(lines) == 2:
        text = "-".join("" if end is None else str(end) for end in lines)
    match = re.fullmatch(r"\s*([0-9]{0,15})\s*(-?)\s*([0-9]{0,15})\s*", text)
    if match and (match[1] or match[2]) and (match[2] or not match[3]):
        first = int(match[1] or 1)
        last = (int(match[3]) if match[3] else None) if match[2] else first
        if first >= 1 and (last is None or last >= first):
            return first, last
    raise InputError(
        f"{option('lines')} takes FIRST-LAST, counting from 1, such as 2-9; not {quoted(lines)}"
    )
