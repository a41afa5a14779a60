"""The one exception that bad input raises, and the words that its messages share."""

import shlex
from collections.abc import Collection


class InputError(ValueError):
    """A file, problem or option cannot be used. The message gives the cause and the way out."""

    def __init__(self, cause: str, way_out: str = "") -> None:
        """Give the way out apart where some caller wants the cause alone."""
        super().__init__(f"{cause}; {way_out}" if way_out else cause)
        self.cause = cause


class Wording:
    """Messages name the library's keywords, unless the command has asked for its flags."""

    flags = False


def option(name: str, value: object = None) -> str:
    """A setting as its user would type it: `start=(1, 2)`, or `--start 1,2`."""
    if not Wording.flags:
        return f"{name}=" if value is None else f"{name}={value!r}"
    flag = "--" + name.replace("_", "-")
    if value is None or value is True:
        return flag
    if value is False:
        return f"--un{name}"
    text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return f"{flag}{'=' if text.startswith('-') else ' '}{shlex.quote(text)}"


def error_at(line: int, cause: str, column: int | None = None) -> InputError:
    """An error at a place in a text; lines and columns count from 1."""
    place = f"line {line}" if column is None else f"line {line}, column {column}"
    return InputError(f"{place}: {cause}")


def quoted(text: object, limit: int = 40) -> str:
    """A user's value as it should appear in a message: quoted, escaped and short."""
    too_long_to_print = isinstance(text, int) and text.bit_length() > 4000
    words = "a very large number" if too_long_to_print else str(text)
    return repr(words if len(words) <= limit else words[:limit] + "...")


def unknown_choice(what: str, value: object, choices: Collection[str]) -> InputError:
    return InputError(f"unknown {what} {quoted(value)}; choose from {', '.join(choices)}")


def check_choice(what: str, value: object, choices: Collection[str]) -> None:
    if not (isinstance(value, str) and value in choices):
        raise unknown_choice(what, value, choices)
