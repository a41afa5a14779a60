"""From a path to bytes, and from bytes to text."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

import charset_normalizer

from mazesolver.errors import InputError

FilePath: TypeAlias = str | os.PathLike[str]

MOST_BYTES = 256 * 1024 * 1024
STANDARD_INPUT = "-"


def display_name(path: FilePath) -> str:
    return "standard input" if path == STANDARD_INPUT else os.fspath(path)


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Put the file's name in front of any error about it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{display_name(path)}: {error}") from None
    except FileNotFoundError:
        raise InputError(f"{display_name(path)}: no such file or folder; check the name") from None
    except OSError as error:
        cause = "this is a folder; name a file" if os.path.isdir(path) else error.strerror
        raise InputError(f"{display_name(path)}: {cause}") from None


def read_bytes(path: FilePath) -> bytes:
    from_input = path == STANDARD_INPUT
    if from_input and sys.stdin is None:
        raise InputError("it is closed; name a file")
    with open(sys.stdin.fileno() if from_input else path, "rb", closefd=not from_input) as file:
        size = os.fstat(file.fileno()).st_size
        check_length(size)
        # Pipes and devices give no size, and may have no end.
        data = file.read((size or MOST_BYTES) + 1)
    check_length(len(data))
    return data


def check_length(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError("the file is over the limit of 256 MB")


def decode(data: bytes | str) -> str:
    """The text of a file, with every kind of line end as a newline."""
    check_length(len(data))
    if isinstance(data, str):
        text = data.removeprefix("\ufeff")
    else:
        encodings = ["utf_8", "utf_16", "cp1252"]
        # A maze looks nothing like prose, so take the first that fits, not the most prose-like.
        fits = charset_normalizer.from_bytes(
            data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
        )
        text = str(min(fits, key=lambda fit: encodings.index(fit.encoding), default="\0"))
    if "\0" in text:
        raise InputError("this is a binary file, not text; save it as plain text")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise InputError("the file is empty")
    return text


def lines_of(text: str) -> Iterator[str]:
    """The lines one at a time, so that a limit can be met before they all take memory."""
    start = 0
    while start < len(text):
        end = text.find("\n", start, start + 65536)
        end = text.find("\n", start) if end < 0 else text.rfind("\n", start, start + 65536)
        if end < 0:
            end = len(text)
        yield from text[start:end].split("\n")
        start = end + 1
