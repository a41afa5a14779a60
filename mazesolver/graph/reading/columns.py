"""Which columns of an edge list hold the two ends, the weight and the direction."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mazesolver.errors import InputError, error_at, option, quoted
from mazesolver.number_column import is_number
from mazesolver.tables import Row, Table, column_name

_FROM = {"from", "source", "src", "start", "origin", "tail", "u", "orig", "departure"}
_TO = {"to", "target", "dst", "dest", "destination", "end", "head", "v", "tgt", "arrival"}
WEIGHT_WORDS = {
    *("weight", "weights", "w", "wt", "cost", "distance", "dist", "length", "len", "time"),
    *("duration", "km", "kilometers", "kilometres", "miles", "meters", "metres", "minutes"),
    *("mins", "seconds", "hours", "price", "fare", "value"),
}
_PAIR_ENDINGS = (("1", "2"), ("a", "b"), ("0", "1"))
_YES_OR_NO = dict.fromkeys(("true", "yes", "1"), True) | dict.fromkeys(("false", "no", "0"), False)
ONE_WAY = {"directed": True, "undirected": False, "mutual": False} | _YES_OR_NO
_QUANTITY = re.compile(r"[^\w\s]? ?[0-9]")


class Columns(NamedTuple):
    source: int
    target: int
    weight: int | None  # None: every edge weighs 1
    width: int  # cells in a row
    direction: int | None = None
    header: Row | None = None


def choose_columns(table: Table, asked: Sequence[str] | None) -> Columns:
    if asked is not None and len(asked) not in (2, 3):
        raise InputError(f"{option('columns')} takes FROM,TO,WEIGHT, or FROM,TO for no weights")
    header = _find_header(table, asked)
    rows = [
        row for row in table.top if not row.marked and row.line > (header.line if header else 0)
    ]
    rows = rows or [row for row in table.top if row.line > (header.line if header else 0)]
    if not rows:
        raise InputError("the file holds no rows of data")
    names = [column_name(cell) for cell in header.cells] if header else []
    count = len(names) or _usual_count(rows)
    fitting = [row for row in rows if len(row.cells) == count] or rows
    if header is None and count > 3:
        _refuse_lists(rows, fitting)
    if asked:
        chosen = [_asked_column(choice, names, count) for choice in asked]
        if len(set(chosen)) < len(chosen):
            raise InputError(f"{option('columns')} names the same column twice")
        columns = Columns(chosen[0], chosen[1], chosen[2] if len(chosen) == 3 else None, count)
    elif header is None:
        return _by_position(fitting, count)
    else:
        columns = _by_name(header, names, fitting)
    return columns._replace(header=header, direction=_direction(names, fitting, columns))


def _find_header(table: Table, asked: Sequence[str] | None) -> Row | None:
    for at, row in enumerate(table.top[:30]):
        below = [other for other in table.top[at + 1 :] if not other.marked]
        cells = row.cells[1:] if row.cells[0] in ("#", "%") else row.cells
        fits = not row.marked or (bool(below) and len(below[0].cells) == len(cells))
        if fits and _is_header([column_name(cell) for cell in cells], below, asked):
            return row._replace(cells=cells)
        if not row.marked and len(cells) > 2 and is_number(cells[-1]) and at > 3:
            break
    return None


def _is_header(names: list[str], below: list[Row], asked: Sequence[str] | None) -> bool:
    if asked and not all(choice.isdigit() for choice in asked):
        return all(choice.isdigit() or column_name(choice) in names for choice in asked)
    if len(names) < 2 or any(is_number(name.replace(" ", ".")) for name in names):
        return False
    if not below or len(below[0].cells) > len(names):
        return False
    if asked and len(asked) == 3 and asked[2].isascii():  # the weight's column starts with a word
        at = int(asked[2][:9]) - 1
        return 0 <= at < len(below[0].cells) == len(names) and is_number(below[0].cells[at])
    # `u,v` or `start,end` may as well be an edge, if such nodes appear below.
    nodes = {column_name(cell) for row in below for cell in row.cells}
    ends, as_wide = _ends(names), len(below[0].cells) == len(names)
    if ends and (_weights(names, ends) or nodes.isdisjoint(names[end] for end in ends)):
        if not (as_wide or len(below[0].cells) > max(ends)):
            return False
        all_numbers = all(is_number(cell) for row in below for cell in row.cells)
        return len(names) > 2 or min(len(names[end]) for end in ends) > 1 or all_numbers
    return len(names) > 2 and as_wide and bool(_weights(names, ())) and nodes.isdisjoint(names)


def _usual_count(rows: list[Row]) -> int:
    """Rows that end in a number count for more than those that may be prose."""
    votes: Counter[int] = Counter()
    for row in rows:
        if len(row.cells) > 1:
            weighted = len(row.cells) > 2 and is_number(row.cells[-1])
            votes[len(row.cells)] += 6 if weighted else 4 if len(row.cells) == 2 else 1
    return max(votes, key=lambda count: (votes[count], count), default=1)


def _by_position(rows: list[Row], count: int) -> Columns:
    skip = min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    if count - skip < 2:
        cause = "an edge needs two nodes, split by a comma, a semicolon, a tab or a space"
        raise error_at(rows[0].line, cause)
    if _is_bare_matrix(rows, count):
        raise InputError(
            "this may be an adjacency matrix without names; put the nodes' names along its top and"
            f" left, or if it is a list of edges, say {option('columns', 'FROM,TO,WEIGHT')}"
        )
    if count - skip > 3:
        raise error_at(rows[0].line, f"{count} columns and no header; {_ask()}, counting from 1")
    return Columns(skip, skip + 1, skip + 2 if count - skip == 3 else None, count)


def _by_name(header: Row, names: list[str], rows: list[Row]) -> Columns:
    ends = _ends(names)
    weights = _weights(names, ends or ())
    others = [at for at, name in enumerate(names) if name and at not in (*weights, *(ends or ()))]
    if ends is None and len(others) == 2 and len(weights) == 1:
        ends = others[0], others[1]
    if ends is None:
        raise error_at(header.line, f"cannot tell which columns hold the two nodes; {_ask()}")
    direction = _direction(names, rows, Columns(*ends, None, len(names)))
    others = [at for at in others if at not in (*ends, direction)]
    numeric = [at for at in others if any(map(is_number, _cells(rows, at)))]
    if len(weights) > 1 or (not weights and numeric):
        choices = " or ".join(quoted(header.cells[at]) for at in weights or numeric)
        raise error_at(header.line, f"cannot tell whether the weight is {choices}; {_ask()}")
    for at in others if not weights else ():
        if quantity := next(filter(_QUANTITY.match, _cells(rows, at)), None):
            raise error_at(
                header.line,
                f"the column {quoted(header.cells[at])} seems to hold weights, such as"
                f" {quoted(quantity)}; write them as plain numbers under the heading weight",
            )
    return Columns(*ends, weights[0] if weights else None, len(names))


def _direction(names: list[str], rows: list[Row], columns: Columns) -> int | None:
    for at, name in enumerate(names):
        values = {cell.lower() for cell in _cells(rows, at)}
        asks = name in ("directed", "oneway", "one way") and values <= _YES_OR_NO.keys()
        says = values <= ONE_WAY.keys() - _YES_OR_NO.keys()
        if values and (asks or says) and at not in columns[:3]:
            return at
    return None


def _refuse_lists(rows: list[Row], fitting: list[Row]) -> None:
    """A node followed by all its neighbours: picking three columns would drop the rest."""
    firsts = {row.cells[0].rstrip(":") for row in rows}
    names_later = any(
        sum(cell in firsts and not is_number(cell) for cell in row.cells) > 2 for row in fitting
    )
    like_rows = [row for row in rows if is_number(row.cells[-1]) or row.cells[-1] in firsts]
    if names_later or len({len(row.cells) for row in like_rows if len(row.cells) > 2}) > 1:
        raise error_at(
            fitting[0].line,
            "this seems to be an adjacency list, which is not supported; write one edge a line",
        )


def _is_bare_matrix(rows: list[Row], count: int) -> bool:
    square = len(rows) == count and all(is_number(cell) for row in rows for cell in row.cells)
    return square and all(not row.cells[at].strip("0.") for at, row in enumerate(rows))


def _asked_column(choice: str, names: list[str], count: int) -> int:
    if choice.isascii() and choice.isdigit() and 1 <= int(choice[:9]) <= count:
        return int(choice) - 1
    if names.count(column_name(choice)) == 1 and column_name(choice):
        return names.index(column_name(choice))
    raise InputError(
        f"no one column is called {quoted(choice)}; for {option('columns')}, use names from the"
        f" header, or numbers from 1 to {count}"
    )


def _ask() -> str:
    return f"name them with {option('columns', 'FROM,TO,WEIGHT')}"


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
    return [
        at for at, name in enumerate(names) if WEIGHT_WORDS & set(name.split()) and at not in ends
    ]


def _cells(rows: list[Row], at: int) -> list[str]:
    return [row.cells[at] for row in rows if at < len(row.cells) and row.cells[at]]
