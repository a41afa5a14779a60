"""The stages that a command's work goes through: play, finish, export, report."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

from rich.text import Text

from mazesolver.cli.status import SOLVED
from mazesolver.view import terminal


class Work(ABC):
    """What one command has to do. It has been planned, and refused if need be, once it is made."""

    animated = False

    def play(self) -> bool:
        """Only for work that is `animated`. False if the user left, and there is no more to do."""
        raise NotImplementedError

    @abstractmethod
    def finish(self) -> int:
        """Do whatever is left, and return the exit status."""

    def export(self, path: Path) -> None:
        """Only for a command that takes `--export`."""
        raise NotImplementedError

    @abstractmethod
    def lines(self) -> Iterable[Text]: ...

    @abstractmethod
    def json(self) -> Iterable[str]:
        """The pieces of one JSON value, which can be very long."""


def present(work: Work, *, export: Path | None = None, as_json: bool = False) -> int:
    """The exit status."""
    if work.animated and not work.play():
        return SOLVED
    status = work.finish()
    if export is not None:
        work.export(export)
    if as_json:
        sys.stdout.writelines(work.json())
        print()
    else:
        terminal.show(work.lines())
    return status
