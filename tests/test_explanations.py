"""The sentence, the lists and the table of steps tell each step as the trace has it."""

import re

import pytest
from read_screen import Player, table
from replay import Replay, eventful_exam
from support import command

TIE_RULES = {
    "newest": "the newest",
    "oldest": "the oldest",
    "nearest": "the lowest h",
    "name": "the first name",
}
# What each goes by, the figures that it lists, and its reason for taking a node.
ALGORITHMS = {
    "astar": ("f", "ghf", "the lowest f = {0.g} + {0.h} = {0.f}"),
    "dijkstra": ("g", "g", "the lowest g = {0.g}"),
    "greedy": ("h", "gh", "the lowest h = {0.h}"),
    "bfs": ("depth", "g", "the shallowest, at depth {0.depth}"),
}
SEARCHES = [("astar", ties) for ties in TIE_RULES]
SEARCHES += [("dijkstra", "newest"), ("greedy", "name"), ("bfs", "oldest")]


def read_sentence(screen):
    """The node taken, the reason, the tie rule, and the neighbours under each verb."""
    first, *clauses = screen.one(r"^Took (.*)\. *$")[2][1].split("; ")
    opening = re.fullmatch(r"(\w+), (.*?)(?: \(a tie, won by (.*)\))?", first).groups()
    names = r"\b[A-Z]\b(?: \(g \d+ to \d+\))?"
    return *opening, {clause.split()[0]: re.findall(names, clause) for clause in clauses}


def clauses_of(step, before):
    def changed(visit):
        return f"{visit.node} (g {before.known[visit.node].g} to {visit.g})"

    clauses = {
        "added": [visit.node for visit in step.added],
        "improved": [changed(visit) for visit in step.improved],
        "reopened": [changed(visit) for visit in step.reopened],
        "skipped": step.skipped,
    }
    return {verb: names[:4] for verb, names in clauses.items() if names}


def panel_of(title, entries, names):
    rows = [[entry.node, *(str(getattr(entry, name)) for name in names)] for entry in entries]
    return [[title, str(len(rows)), *names], *rows]


@pytest.mark.parametrize(("algorithm", "ties"), SEARCHES)
def test_the_sentence_and_the_panels_at_each_step(algorithm, ties, write):
    exam, (key, names, reason) = eventful_exam(3), ALGORITHMS[algorithm]
    trace, rules = exam.solve(algorithm=algorithm, ties=ties).trace, set()
    options = "--algorithm", algorithm, "--ties", ties, "--explain", "--paused"
    with Player("graph", *exam.arguments(write), *options, size=(150, 32)) as player:
        screens = [screen for _, screen in player.steps(len(trace))]
    for done, screen in enumerate(screens):
        now = Replay(trace, done)
        assert screen.panel(r"Open \d") == panel_of("Open", now.best_first(key, ties), names)
        assert screen.panel(r"Closed \d") == panel_of(
            "Closed", reversed(now.closed.values()), names
        )
    for step, screen in zip(trace, screens[1:], strict=True):
        before = Replay(trace, step.step - 1)
        best = before.best_first(key, ties)[0]
        node, why, rule, clauses = read_sentence(screen)
        assert (node, why) == (step.node, reason.format(best))
        assert node == best.node
        assert rule == (TIE_RULES[ties] if before.is_tied(key) else None)
        if step is trace[-1]:
            screen.one("it is the goal")
        else:
            assert clauses == clauses_of(step, before)
        rules.add(rule)
    assert TIE_RULES[ties] in rules, "this search met no tie"


@pytest.mark.parametrize(("algorithm", "ties"), SEARCHES[2:])
def test_the_table_of_steps(algorithm, ties, write):
    exam, (key, names, _) = eventful_exam(5), ALGORITHMS[algorithm]
    trace = exam.solve(algorithm=algorithm, ties=ties).trace
    options = "--algorithm", algorithm, "--ties", ties, "--explain"
    text = command("graph", *exam.arguments(write), *options).stdout
    heading, *rows = table(text, "Step", len(trace) + 1)
    assert heading[2:-1] == [*names, f"Open (={key}, best first)"]
    for done, row in enumerate(rows):
        now = Replay(trace, done)
        taken = [str(getattr(trace[done - 1], name)) if done else "" for name in ("node", *names)]
        opened = [f"{entry.node}={getattr(entry, key)}" for entry in now.best_first(key, ties)]
        assert row == [str(done), *taken, " ".join(opened), " ".join(reversed(now.closed))]
    assert text.splitlines()[-1] == "Order: " + ", ".join(step.node for step in trace)
