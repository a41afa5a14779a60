"""Graphs as one types them: `S -> A 1`, `A -- B 2` and `h(S) = 7`."""

import re
from itertools import islice
from math import inf

from mazesolver.errors import InputError, error_at, quoted
from mazesolver.graph.data import GraphData
from mazesolver.number_column import INFINITE, NumberColumn, is_number
from mazesolver.tables import COMMENT_MARKS
from mazesolver.text import Document

_ONE_WAY = {"->": True, "-->": True, "→": True, "=>": True, "<-": True, "←": True}
_NAME = r'("[^"]+"|[^",;\t]+?)'
_ARROW = r"(<-->|<->|-->|->|<-|=>|--|[→←↔–—]|(?<= )-(?= ))"
_EDGE = re.compile(rf"{_NAME}\s*{_ARROW}\s*(\S.*)")
_WEIGHTED = re.compile(r"(.+?)(?:\s*[:=,]\s*|\s*[(\[]|\s+)([-+−]?[.,]?[0-9][0-9.,eE+-]*)[)\]]?;?")
_ESTIMATE = re.compile(r"^[ \t]*h[ \t]*\((.+)\)[ \t]*[=:][ \t]*(\S*)[ \t]*(?:(?:#|//).*)?$", re.M)
_REMARK = re.compile(r"\s+(?:#|//)(?:\s.*)?$")
LONGEST_LINE = 1000


def take_estimates(document: Document) -> list[tuple[int, str, float]]:
    """The `h(S) = 7` lines, which are removed from the document and may stand in any edge list."""
    if not _ESTIMATE.search(document.text):
        return []
    column, estimates, kept = NumberColumn("estimate", ","), [], []
    for number, line in document.numbered():
        found = _ESTIMATE.fullmatch(line)
        kept.append("" if found else line)
        if found:
            value = inf if found[2].lower() in INFINITE else column.read(found[2], number)
            estimates.append((number, _name(found[1]), value))
            document.taken.add(number)
    column.finish()
    document.text = "\n".join(kept) + "\n"
    return estimates


def add_estimates(data: GraphData, estimates: list[tuple[int, str, float]]) -> None:
    for line, name, value in estimates:
        try:
            if name not in data.edges.numbers:
                raise InputError(f"{quoted(name)} has an h but no edge; check the spelling")
            data.estimate(name, value)
        except InputError as error:
            raise error_at(line, str(error)) from None


def has_arrows(document: Document) -> bool:
    lines = (line.strip() for _, line in document.numbered())
    sample = list(islice((one for one in lines if one and not one.startswith(COMMENT_MARKS)), 60))
    edges = [found for line in sample if (found := _EDGE.fullmatch(line[:LONGEST_LINE]))]
    strong = [found for found in edges if found[2] not in "-–—" or found[3][-1].isdigit()]
    plain_rows = sum(re.search(r"[ ,;\t][0-9.]+$", line) is not None for line in sample)
    return bool(strong) and 2 * len(edges) > plain_rows and not re.search(",.*,", strong[0][3])


def read_arrows(document: Document) -> GraphData:
    column = NumberColumn("weight", ",")
    edges: list[tuple[int, str, str, float | None, bool]] = []
    strays: list[tuple[int, str]] = []
    for number, line in document.numbered():
        text = line.strip() if document.exact else _REMARK.sub("", line).strip()
        if not text or (text.startswith(COMMENT_MARKS) and not document.exact):
            document.skip(number, "skipped as a comment" if text else "skipped as blank")
            continue
        if text != line.strip():
            document.skip(number, "trimmed of a comment")
        found = _EDGE.fullmatch(text) if len(text) <= LONGEST_LINE else None
        if found is None:
            strays.append((number, text))
            continue
        source, arrow, rest = found.groups()
        if not rest.startswith('"') and re.search(_ARROW.replace("|(?<= )-(?= )", ""), rest):
            raise error_at(number, "write one edge a line, such as S -> A 1")
        weighted = _WEIGHTED.fullmatch(rest)
        target, weight = rest.rstrip(";"), None
        if weighted and is_number(weighted[2]):
            target, weight = weighted[1], column.read(weighted[2], number)
        if re.search("[,;]", target) and not target.startswith('"'):
            raise error_at(number, "write one edge a line, such as S -> A 1")
        ends = (target, source) if arrow in ("<-", "←") else (source, target)
        edges.append((number, _name(ends[0]), _name(ends[1]), weight, arrow in _ONE_WAY))
    column.finish()
    data = _graph(edges, document)
    for number, text in strays:
        names_nodes = sum(word in data.edges.numbers for word in re.split(r"[\s,;()=]+", text)[:2])
        if (
            document.exact
            or names_nodes == 2
            or edges[0][0] < number < edges[-1][0]
            or ("=" in text[1:] and text[0] == "h")
        ):
            raise error_at(number, "expected a line such as S -> A 1, A -- B 2 or h(S) = 7")
        document.skip(
            number, "skipped as a title" if number < edges[0][0] else "skipped as a footer"
        )
    return data


def _graph(edges: list[tuple[int, str, str, float | None, bool]], document: Document) -> GraphData:
    if not edges:
        raise InputError("the file holds no edges")
    data = GraphData(directed=any(one_way for *_, one_way in edges))
    has_weights = any(weight is not None for *_, weight, _ in edges)
    for line, source, target, weight, one_way in edges:
        try:
            if weight is None and (has_weights or re.search(r"\s[0-9]", target)):
                raise InputError("the weight is missing; end the line with a plain number")
            data.add_edge(source, target, 1.0 if weight is None else weight)
            if data.directed and not one_way:
                data.add_edge(target, source, 1.0 if weight is None else weight)
        except InputError as error:
            raise error_at(line, str(error)) from None
    if not has_weights:
        document.notes.append("no weights, so each edge weighs 1")
    return data


def _name(text: str) -> str:
    return text.strip().strip('"')
