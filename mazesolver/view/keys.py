"""One record a key: what it does, and what the footer and the help say of it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

type Action = Callable[[], object]


class Key(NamedTuple):
    label: str  # such as `z x`, for keys that are explained together
    meaning: str  # for the help
    actions: Mapping[str, Action]  # by the name of the key
    hint: str = ""  # for the footer; empty to leave it out
    inspects: bool = False  # it tells of one node in the status line, which a race or a quiz cannot


def press(keys: Iterable[Key], name: str) -> bool:
    """False if the key means nothing. Of two records that claim it, the later wins."""
    actions = {one: action for key in keys for one, action in key.actions.items()}
    if name in actions:
        actions[name]()
    return name in actions


def with_each[Value](
    action: Callable[[Value], object], values: Mapping[str, Value]
) -> dict[str, Action]:
    """Keys that do the same thing, each with a value of its own."""
    return {name: partial(action, value) for name, value in values.items()}
