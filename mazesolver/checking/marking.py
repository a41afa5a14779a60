"""A whole class's answers, of which a malformed one does not stop the rest."""

from collections.abc import Callable, Iterable

from mazesolver.checking.answers import Answer, Verdict, wrong
from mazesolver.errors import InputError

type Marks = list[tuple[Answer, Verdict]]


def mark(answers: Iterable[Answer], check: Callable[[str], Verdict]) -> Marks:
    known: dict[str, Verdict] = {}

    def verdict(text: str) -> Verdict:
        if text not in known:
            try:
                known[text] = check(text)
            except InputError as error:
                known[text] = wrong(None, f"cannot be read: {error}")
        return known[text]

    return [(answer, verdict(answer.text)) for answer in answers]
