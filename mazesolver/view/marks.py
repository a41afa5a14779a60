"""The verdicts on answers, in print."""

from collections.abc import Iterator

from rich.text import Text

from mazesolver.checking.marking import Check
from mazesolver.view.styles import BAD, GOOD, PLAIN, STRONG, inert
from mazesolver.view.tables import table


def marks_report(check: Check) -> Iterator[Text]:
    what, marks = check.what, check.marks
    looks = {True: ("right", f"bold {GOOD}"), False: ("wrong", f"bold {BAD}")}
    if not check.from_file:
        [(_, verdict)] = marks
        where = "" if verdict.step is None else f" at step {verdict.step}"
        yield Text.assemble(
            f"The {what} is ", looks[verdict.right], f"{where}: {inert(verdict.why)}."
        )
        return
    rows = (
        [(inert(answer.name), STRONG), looks[right], (str(step or ""), PLAIN), (inert(why), PLAIN)]
        for answer, (right, step, why) in marks
    )
    yield from table(["Name", what.title(), "Step", "Why"], "~<>~", rows)
    right = sum(verdict.right for _, verdict in marks)
    yield Text(f"{right:,} of {len(marks):,} right.", STRONG)
