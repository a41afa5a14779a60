"""Answers as students write them, and the verdicts on them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mazesolver.text import Document

LONGEST_NAME = 80


class Answer(NamedTuple):
    name: str
    text: str


class Verdict(NamedTuple):
    right: bool
    step: int | None  # the first that is wrong
    why: str


def right(why: str) -> Verdict:
    return Verdict(right=True, step=None, why=why)


def wrong(step: int | None, why: str) -> Verdict:
    return Verdict(right=False, step=step, why=why)


def read_answers(document: Document) -> Iterator[Answer]:
    """One a line, each after an optional `name:`."""
    for number, line in document.numbered():
        if line.strip() and not line.lstrip().startswith("# "):
            yield named_answer(line, f"line {number}")


def named_answer(line: str, otherwise: str) -> Answer:
    # A spreadsheet puts quotes round a line that holds commas.
    line = re.sub(r'^"(.*)",*$', r"\1", line.strip())
    name, colon, text = line.partition(":")
    if colon and len(name) <= LONGEST_NAME:
        return Answer(
            name=name.strip() or otherwise, text=text.strip().removeprefix("Order:").strip()
        )
    return Answer(name=otherwise, text=line)
