"""A whole class's answers, of which a malformed one does not stop the rest."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from mazesolver.checking.answers import Answer, Verdict, wrong
from mazesolver.errors import InputError


class Mark(NamedTuple):
    answer: Answer
    verdict: Verdict


class Check(NamedTuple):
    what: Literal["order", "path"]
    marks: list[Mark]
    from_file: bool


def mark(answers: Iterable[Answer], check: Callable[[str], Verdict]) -> list[Mark]:
    known: dict[str, Verdict] = {}

    def verdict(text: str) -> Verdict:
        if text not in known:
            try:
                known[text] = check(text)
            except InputError as error:
                known[text] = wrong(None, f"cannot be read: {error}")
        return known[text]

    return [Mark(answer=answer, verdict=verdict(answer.text)) for answer in answers]
