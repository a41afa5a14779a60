"""The `mazesolver` command: finds the subcommand, and turns every ending into an exit status."""

import gc
import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from mazesolver import __version__
from mazesolver.build import COMPILED
from mazesolver.cli.options import option
from mazesolver.cli.status import BAD_INPUT, GAVE_UP, INTERRUPTED
from mazesolver.errors import InputError, Wording
from mazesolver.signals import exiting_on_signals
from mazesolver.view.styles import inert
from mazesolver.view.terminal import prepare_streams

COMMANDS = ("run", "edit", "compare", "generate", "graph", "puzzle", "scenario")


class _Command(TyperCommand):
    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _as_flag(super().get_help_option(ctx))


class _Group(TyperGroup):
    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _as_flag(super().get_help_option(ctx))


def _as_flag(help_option: TyperOption | None) -> TyperOption | None:
    if help_option is not None:
        help_option.metavar = " "  # or Typer lists it as if it took a <bool>
    return help_option


def _show_version(asked: bool) -> None:
    if asked:
        slow = "interpreted; reinstall with a C compiler for full speed"
        print(f"mazesolver {__version__} ({'compiled' if COMPILED else slow})")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        option(None, None, "Show the version and the build.", "--version", callback=_show_version),
    ] = False,
) -> None:
    """Watch, understand and use A*: on mazes, weighted graphs and sliding puzzles.

    Start with: mazesolver run
    """


def build_app(arguments: list[str]) -> typer.Typer:
    """Only the command that was asked for is imported, which keeps start-up short."""
    app = typer.Typer(
        cls=_Group,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        function = getattr(import_module(f"mazesolver.cli.{name}"), name)
        app.command(name, cls=_Command)(function)
    return app


def main() -> NoReturn:
    gc.disable()  # while importing: that makes no garbage, and collecting costs milliseconds
    Wording.flags = True
    prepare_streams()
    with exiting_on_signals():
        sys.exit(_run(sys.argv[1:] or ["--help"]))


def _run(arguments: list[str]) -> int | None:
    """The exit status."""
    try:
        app = build_app(arguments)
        gc.freeze()
        gc.enable()
        status: int | None = app(arguments, prog_name="mazesolver", standalone_mode=False)
        sys.stdout.flush()
    except InputError as error:
        status = _complain(str(error), BAD_INPUT)
    except typer.TyperException as error:
        command = " ".join(["mazesolver", *(name for name in arguments[:1] if name in COMMANDS)])
        cause = error.format_message().rstrip(".")
        status = _complain(f"{cause} (see {command} --help)", BAD_INPUT)
    except ChildProcessError as error:
        status = _complain(str(error), GAVE_UP)
    except MemoryError:
        status = _complain("out of memory; try a smaller input, or --max-expansions", GAVE_UP)
    except OSError as error:
        status = _complain(f"cannot write the output: {error.strerror}", BAD_INPUT)
    except KeyboardInterrupt:
        status = INTERRUPTED
    return status


def _complain(message: str, status: int) -> int:
    with suppress(OSError):
        print(f"mazesolver: {inert(message)}", file=sys.stderr)
    return status
