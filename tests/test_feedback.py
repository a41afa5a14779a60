"""The quiz and the table of marks tell a student the truth."""

from read_screen import Player, table
from replay import Replay, eventful_exam
from support import command


def reason(entry):
    return f"the lowest f = {entry.g} + {entry.h} = {entry.f}"


def slips(trace):
    """By step: the entry that is due, and an open one with a higher f."""
    lists = {step.step: Replay(trace, step.step - 1).best_first() for step in trace}
    found = {step: (one[0], one[-1]) for step, one in lists.items() if one[-1].f > one[0].f}
    assert len(found) > 1
    return found


def test_the_quiz_lists_the_open_nodes_and_keeps_the_score(write):
    exam = eventful_exam(6)
    trace = exam.solve().trace
    wrong, mistakes = slips(trace), 0
    with Player("graph", *exam.arguments(write), "--quiz", size=(100, 30)) as player:
        screen = player.showing("0 right, 0 mistakes")
        for done, step in enumerate(trace):
            waiting = sorted(Replay(trace, done).open.values(), key=lambda entry: entry.node)
            keys = {entry.node: str(key) for key, entry in enumerate(waiting, 1)}
            assert screen.panel(r"Next\?") == [
                ["Next?", "g", "h"],
                *([keys[one.node], one.node, str(one.g), str(one.h)] for one in waiting),
            ]
            if step.step in wrong:
                (due, slip), mistakes = wrong[step.step], mistakes + 1
                screen = player.showing(f" {done} right, {mistakes} mistake", keys[slip.node])
                screen.one(rf"^No: {slip.node} was taken at f = {slip.f}, but A\* takes {due.node}")
                assert reason(due) in str(screen)
            screen = player.showing(f" {done + 1} right, {mistakes} mistake", keys[step.node])
            assert f"Right. Took {step.node}, {reason(step)}" in str(screen)
    assert "That is the end." in " ".join(str(screen).split())


def test_the_table_of_marks_names_each_first_slip(write):
    exam = eventful_exam(7)
    trace = exam.solve().trace
    order, wrong = [step.node for step in trace], slips(trace)
    answers = {f"slip{at}": [*order[: at - 1], slip.node] for at, (_, slip) in wrong.items()}
    answers |= {"whole": order, "short": order[:-1]}
    file = write("".join(f"{name}: {','.join(one)}\n" for name, one in answers.items()), "a.txt")
    text = command("graph", *exam.arguments(write), "--check-order", file).stdout
    heading, *rows, whole, short = table(text, "Name", len(answers))
    assert heading == ["Name", "Order", "Step", "Why"]
    for row, (at, (due, slip)) in zip(rows, wrong.items(), strict=True):
        assert row[:3] == [f"slip{at}", "wrong", str(at)]
        assert row[3].startswith(f"{slip.node} was taken at f = {slip.f}, but A* takes {due.node}")
        assert reason(due) in row[3]
    assert whole[:3] == ["whole", "right", ""]
    assert short[:3] == ["short", "wrong", str(len(order))]
    assert "stops early: G is taken next" in short[3]
    assert f"1 of {len(answers)} right." in text
