"""The one exception that bad input raises."""


class InputError(ValueError):
    """A file, problem or option cannot be used. The message gives the cause and the way out."""


def error_at(line: int, cause: str, column: int | None = None) -> InputError:
    """An error at a place in a text; lines and columns count from 1."""
    place = f"line {line}" if column is None else f"line {line}, column {column}"
    return InputError(f"{place}: {cause}")


def quoted(text: object, limit: int = 40) -> str:
    """A user's value as it should appear in a message: quoted, escaped and short."""
    words = str(text)
    return repr(words if len(words) <= limit else words[:limit] + "...")
