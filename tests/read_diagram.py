"""A graph drawn in characters, read as an eye would: by following each line from node to node."""

import cmath
import re
from itertools import combinations, product
from typing import NamedTuple

ARROWS = {mark: cmath.rect(1, at * cmath.pi / 4) for at, mark in enumerate("→↘↓↙←↖↑↗")}
MARKS = {"○": "unseen", "◉": "open", "●": "closed", "◆": "path", "@": "current"}
NODE = rf"([{''.join(MARKS)}]) ([A-Z])\b"
DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]  # of Braille, by bit
BOWS = [bow / 100 for bow in range(-50, 51)]


class Arc(NamedTuple):
    ends: tuple
    cells: tuple  # from the first end to the second
    inked: float  # the share of its dots


def states(screen):
    return {m[2]: MARKS[m[1]] for _, _, m in screen.all(NODE)}


def estimates(screen):
    return {
        m[2]: int(re.search(r"h=(\d+)", screen.lines[y + 1][x : x + 5])[1])
        for x, y, m in screen.all(NODE)
    }


def edges(screen):
    """For each weight: its two nodes, as its arrow runs or else by name; itself; and its colour."""
    arcs, labels = _arcs(screen), {}
    for x, y, weight in screen.all(r"(?<![=\d])\d+"):
        spot = x + len(weight[0]) // 2, y
        arc = min(arcs, key=lambda arc: (_gap(arc, spot), -arc.inked))
        assert _gap(arc, spot) <= 2, f"{weight[0]} is on no edge in\n{screen}"
        assert arc not in labels, f"{arc.ends} has two weights in\n{screen}"
        labels[arc] = int(weight[0]), screen.cells[y][x].fg
    # Where lines run together an arrow touches several, so the plainest cases are settled first.
    heads, arrows = {}, {(x, y): ARROWS[m[0]] for x, y, m in screen.all("[←-↙]")}
    for spot in sorted(arrows, key=lambda at: _doubt(sorted(_gap(arc, at) for arc in labels))):
        arc = min((arc for arc in labels if arc not in heads), key=lambda arc: _gap(arc, spot))
        assert _gap(arc, spot) <= 2, f"the arrow at {spot} is on no edge in\n{screen}"
        heads[arc] = _as_pointed(arc, _point(*spot), arrows[spot])
    return sorted(
        (*heads.get(a, a.ends), w, a in heads, colour) for a, (w, colour) in labels.items()
    )


def _doubt(gaps):
    return gaps[0] - gaps[1]


def _point(x, y):
    """A character is twice as high as it is wide."""
    return complex(x + 0.5, 2 * y + 0.95)


def _gap(arc, spot):
    return min(abs(_point(*cell) - _point(*spot)) for cell in arc.cells)


def _as_pointed(arc, spot, direction):
    at = min(range(len(arc.cells)), key=lambda at: abs(_point(*arc.cells[at]) - spot))
    nearby = arc.cells[max(at - 4, 0) : at + 5]
    turn = abs(cmath.phase((_point(*nearby[-1]) - _point(*nearby[0])) / direction))
    assert abs(turn - cmath.pi / 2) > 0.5, f"the arrow of {arc.ends} lies across its edge"
    forward, share = turn < cmath.pi / 2, (at + 0.5) / len(arc.cells)
    assert (share if forward else 1 - share) > 0.3, f"the arrow of {arc.ends} is at its tail"
    return arc.ends if forward else arc.ends[::-1]


def _arcs(screen):
    """Every smooth curve between two nodes that has ink along most of it."""
    ink, centres, boxes, arcs = set(), {}, {}, []
    for x, y, m in screen.all(r"([⠁-⣿])|[\d←-↙]"):
        bits = ord(m[0]) if m[1] else 255
        ink |= {(2 * x + a, 4 * y + b) for bit, (a, b) in enumerate(DOTS) if bits >> bit & 1}
    for x, y, m in screen.all(NODE):
        wide = len(f"h={estimates(screen)[m[2]]}")
        centres[m[2]] = _point(x + wide // 2, y)
        boxes[m[2]] = set(product(range(x - 1, x + wide + 1), (y, y + 1)))
    for one, other in combinations(sorted(centres), 2):
        span, hidden = centres[other] - centres[one], boxes[one] | boxes[other]
        shares = [at / int(2 * abs(span)) for at in range(int(2 * abs(span)))]
        for bow in BOWS:
            points = (centres[one] + span * (t + 2j * bow * t * (1 - t)) for t in shares)
            dots = [(int(2 * point.real), int(2 * point.imag)) for point in points]
            dots = [(x, y) for x, y in dots if (x // 2, y // 4) not in hidden]
            if dots and (inked := sum(dot in ink for dot in dots) / len(dots)) > 0.6:
                cells = dict.fromkeys((x // 2, y // 4) for x, y in dots)
                arcs.append(Arc((one, other), tuple(cells), inked))
    return arcs
