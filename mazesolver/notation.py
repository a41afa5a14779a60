"""How people write lists of nodes and of moves."""

import re

from mazesolver.errors import InputError, quoted

_ARROWS = re.compile(r"\s*(?:-+>|=>|→|⇒|;|\t)\s*")
_MOVE_NAMES = {"UP": "U", "RIGHT": "R", "DOWN": "D", "LEFT": "L"}


def with_commas(text: str) -> str:
    """Without the brackets round it or a full stop, and with commas for arrows."""
    text = text.strip().removesuffix(".")
    text = text[1:-1] if text[:1] + text[-1:] in ("[]", "{}") else text
    return _ARROWS.sub(",", text).strip(" ,")


def as_moves(text: str, names: str = "URDL") -> str | None:
    """`RRDD`, `r, r, d, d` or `right right down down` as `RRDD`; None for anything else."""
    words = re.split(r"[\s,]+", with_commas(text).upper())
    moves = "".join(_MOVE_NAMES.get(word, word) for word in words)
    are_numbers = moves.isdigit() and len(words) > 1
    return moves if moves and set(moves) <= set(names) and not are_numbers else None


def directions(order: str | None) -> str:
    """The order in which up, down, left and right are tried."""
    if order is None:
        return "URDL"
    letters = str(order).upper()
    if sorted(letters) != sorted("URDL"):
        raise InputError(
            f"the order must hold U, R, D and L once each, such as UDLR, not {quoted(letters)}"
        )
    return letters


def off_the_edge(label: str) -> str:
    return f"the move from {label} goes off the edge"
