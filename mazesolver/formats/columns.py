"""Which columns of an edge list hold the two ends and the weight."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.formats.cells import is_comment, is_number
from mazesolver.formats.tables import Row, Table, column_name

_FROM = {"from", "source", "src", "start", "origin", "tail", "u", "orig", "departure"}
_TO = {"to", "target", "dst", "dest", "destination", "end", "head", "v", "tgt", "arrival"}
_WEIGHT = {
    *("weight", "weights", "w", "wt", "cost", "distance", "dist", "length", "len", "time"),
    *("duration", "km", "kilometers", "kilometres", "miles", "meters", "metres", "minutes"),
    *("mins", "seconds", "hours", "price", "fare", "value"),
}
_PAIR_ENDINGS = (("1", "2"), ("a", "b"), ("0", "1"))
_ASK = "name them with --columns FROM,TO,WEIGHT"


class Columns(NamedTuple):
    source: int
    target: int
    weight: int | None  # None: every edge weighs 1
    most_cells: int  # in one row


def is_edge_header(names: list[str], below: list[Row], asked: Sequence[str] | None) -> bool:
    if asked and not all(choice.isdigit() for choice in asked):
        return all(choice.isdigit() or column_name(choice) in names for choice in asked)
    if len(names) < 2 or any(is_number(name.replace(" ", ".")) for name in names):
        return False
    if asked and len(asked) == 3 and below:  # the weight's column starts with a word
        at = int(asked[2]) - 1
        return 0 <= at < len(below[0].cells) == len(names) and is_number(below[0].cells[at])
    # `u,v` or `start,end` may as well be an edge, if such nodes appear below.
    nodes = {column_name(cell) for row in below for cell in row.cells}
    ends = _ends(names)
    if ends and (_weights(names, ends) or nodes.isdisjoint(names[end] for end in ends)):
        return len(names) > 2 or min(len(names[end]) for end in ends) > 1 or _all_numbers(below)
    as_wide = bool(below) and len(below[0].cells) == len(names)
    return len(names) > 2 and as_wide and bool(_weights(names, ())) and nodes.isdisjoint(names)


def choose_columns(table: Table, asked: Sequence[str] | None) -> Columns:
    header = table.header
    names = [column_name(cell) for cell in header.cells] if header else []
    count = len(names) or len(table.top[0].cells)
    if asked:
        if len(asked) not in (2, 3):
            raise InputError("--columns takes FROM,TO,WEIGHT, or FROM,TO for edges that weigh 1")
        count = max(count, *(len(row.cells) for row in table.top))
        chosen = [_asked_column(choice, names, count) for choice in asked]
        if len(set(chosen)) < len(chosen):
            raise InputError("--columns names the same column twice")
        return Columns(chosen[0], chosen[1], chosen[2] if len(chosen) == 3 else None, 1 << 30)

    if header is None:
        skip = _empty_columns(table.top)
        # A third column that is there but empty holds missing weights.
        rows = islice(table.body(), len(table.top))
        written = (len(cells) for _, cells in rows if any(cells) and not is_comment(cells))
        count = max(count, min(max(written), skip + 3))
        if count - skip not in (2, 3):
            cause = f"{count} columns and no header that names them; {_ASK}, counting from 1"
            few = "an edge needs two nodes, split by a comma, a semicolon, a tab or a space"
            raise error_at(table.top[0].line, cause if count > 1 else few)
        return Columns(skip, skip + 1, skip + 2 if count - skip == 3 else None, count)

    ends = _ends(names)
    weights = _weights(names, ends or ())
    others = [at for at, name in enumerate(names) if name and at not in (*weights, *(ends or ()))]
    if ends is None and len(others) == 2 and len(weights) == 1:
        ends = others[0], others[1]
    if ends is None:
        raise error_at(header.line, f"cannot tell which columns hold the two nodes; {_ASK}")
    numeric = [at for at in others if at not in ends and _holds_numbers(table.top, at)]
    if len(weights) > 1 or (not weights and numeric):
        choices = " or ".join(quoted(header.cells[at]) for at in weights or numeric)
        raise error_at(header.line, f"cannot tell whether the weight is {choices}; {_ASK}")
    return Columns(*ends, weights[0] if weights else None, count)


def _asked_column(choice: str, names: list[str], count: int) -> int:
    if names.count(column_name(choice)) == 1 and column_name(choice):
        return names.index(column_name(choice))
    if choice.isdecimal() and 1 <= int(choice) <= count:
        return int(choice) - 1
    raise InputError(
        f"--columns: no one column is called {quoted(choice)};"
        f" use names from the header, or numbers from 1 to {count}"
    )


def _ends(names: list[str]) -> tuple[int, int] | None:
    """Columns such as `from` and `to`, `source id` and `target id`, or `city 1` and `city 2`."""
    for whole in (True, False):
        sources, targets = (
            [at for at, name in enumerate(names) if words & set([name] if whole else name.split())]
            for words in (_FROM, _TO)
        )
        if len(sources) == len(targets) == 1 and sources != targets:
            return sources[0], targets[0]
    pairs = [
        (at, names.index(twin))
        for first, second in _PAIR_ENDINGS
        for at, name in enumerate(names)
        if name.endswith(f" {first}") and len(name) > 4 and (twin := name[:-1] + second) in names
    ]
    return pairs[0] if len(pairs) == 1 else None


def _weights(names: list[str], ends: Sequence[int]) -> list[int]:
    return [at for at, name in enumerate(names) if _WEIGHT & set(name.split()) and at not in ends]


def _holds_numbers(rows: list[Row], at: int) -> bool:
    return any(at < len(row.cells) and is_number(row.cells[at]) for row in rows)


def _all_numbers(rows: list[Row]) -> bool:
    return bool(rows) and all(is_number(cell) for row in rows for cell in row.cells)


def _empty_columns(rows: list[Row]) -> int:
    """How many columns at the left hold nothing."""
    return min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
