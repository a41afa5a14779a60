"""The answers that `--check-order` and `--check-path` give, marked."""

import os
import re
from collections.abc import Callable
from typing import Literal

from mazesolver.checking.answers import Verdict, named_answer, read_answers
from mazesolver.checking.marking import Check, mark
from mazesolver.cli.options import Teaching
from mazesolver.errors import InputError
from mazesolver.files import STANDARD_INPUT, naming, read_bytes
from mazesolver.search.job import Job
from mazesolver.text import Document


def checks_for(job: Job, teaching: Teaching) -> list[Check]:
    """A checker is imported only if it is asked for, which keeps start-up short."""
    checks = []
    if teaching.check_order is not None:
        from mazesolver.checking.order import OrderChecker

        checks.append(_check("order", teaching.check_order, OrderChecker(job).check))
    if teaching.check_path is not None:
        from mazesolver.checking.path import PathChecker

        checks.append(_check("path", teaching.check_path, PathChecker(job).check))
    return checks


def _check(what: Literal["order", "path"], argument: str, judge: Callable[[str], Verdict]) -> Check:
    if not _names_file(argument):
        marks = mark([named_answer(argument, "answer")], judge)
        return Check(what=what, marks=marks, from_file=False)
    with naming(argument):
        answers = list(read_answers(Document(read_bytes(argument))))
        if not answers:
            raise InputError("the file holds no answers")
    return Check(what=what, marks=mark(answers, judge), from_file=True)


def _names_file(argument: str) -> bool:
    exists = os.path.exists(argument) and not os.path.isdir(argument)
    looks_like_file = re.fullmatch(r"[^,]*\.(txt|csv|tsv|md)", argument) is not None
    return argument == STANDARD_INPUT or exists or looks_like_file
