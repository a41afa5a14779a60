"""`mazesolver compare`"""

import re
from dataclasses import dataclass, fields, replace
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.graph import GraphInput
from mazesolver.cli.inputs import MazeInput, short_name
from mazesolver.cli.pipeline import Work, present
from mazesolver.cli.puzzle import PuzzleInput
from mazesolver.cli.racing import Racing
from mazesolver.errors import InputError, quoted
from mazesolver.search.options import Options
from mazesolver.view.maze.subject import MazeSubject

MOST_SEARCHES = 16
_NUMBER = re.compile(r"[0-9]{1,9}(\.[0-9]*)?|\.[0-9]+")


@dataclass
class RaceSearching:
    algorithm: Annotated[
        list[str] | None, opt.option(opt.SEARCH, "NAME", "Add a search to the race.")
    ] = None
    heuristic: Annotated[
        str | None, opt.option(opt.SEARCH, "NAME", "The heuristic for searches that name none.")
    ] = None


@opt.with_groups
def compare(
    showing: opt.Showing,
    searching: RaceSearching,
    tuning: opt.Tuning,
    moving: opt.Moving,
    given: MazeInput,
    graph_input: GraphInput,
    puzzle_input: PuzzleInput,
    reading: opt.Reading,
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="INPUT SEARCHES...",
            description="A maze, graph or board; then each ALGORITHM:HEURISTIC:WEIGHT, such as bfs,"
            " astar:euclidean or astar:2. Default: astar dijkstra greedy.",
        ),
    ] = None,
    graph: Annotated[bool, opt.option(opt.FIRST, None, "The input is a graph.", "--graph")] = False,
    puzzle: Annotated[
        bool, opt.option(opt.FIRST, None, "The input is a board.", "--puzzle")
    ] = False,
) -> int:
    """Race searches side by side on one problem, then tabulate them."""
    searches = list(arguments or [])
    source = searches.pop(0) if searches and not puzzle_input.shuffle else ""
    searches = [*searches, *(searching.algorithm or [])] or ["astar", "dijkstra", "greedy"]
    if len(searches) > MOST_SEARCHES:
        raise InputError(f"a race takes at most {MOST_SEARCHES} searches")
    shared = tuning.options(algorithm=None, heuristic=searching.heuristic)
    entrants, movement = [_entrant(search, shared) for search in searches], moving.movement()
    _refuse_strays(given, graph_input, puzzle_input, graph=graph, puzzle=puzzle)
    if (graph or puzzle) and movement.diagonal:
        raise InputError("diagonal moves are for mazes only")

    work: Work
    if puzzle:
        work = Racing(puzzle_input.open(source, given.goal, reading), entrants, showing)
    elif not source:
        raise InputError("name the file to race on")
    elif graph:
        work = Racing(graph_input.open(source, given.start, given.goal, reading), entrants, showing)
    else:
        maze = given.load(source, reading)
        subject = MazeSubject(maze, name=short_name(source), movement=movement, sources=[source])
        work = Racing(subject, entrants, showing)
    return present(work, export=showing.export, as_json=showing.json)


def _entrant(text: str, shared: Options) -> Options:
    algorithm, *rest = text.split(":")
    weight = float(rest.pop()) if rest and _NUMBER.fullmatch(rest[-1]) else shared.weight
    if len(rest) > 1:
        raise InputError(f"a search is ALGORITHM:HEURISTIC:WEIGHT, unlike {quoted(text)}")
    return replace(
        shared, algorithm=algorithm, heuristic="".join(rest) or shared.heuristic, weight=weight
    )


def _refuse_strays(
    maze: MazeInput, edges: GraphInput, board: PuzzleInput, *, graph: bool, puzzle: bool
) -> None:
    """Refuse options that are for another kind of input."""
    if graph and puzzle:
        raise InputError("give --graph or --puzzle, not both")
    shared = ("start", "goal") if graph else ("goal",)
    for kind, group, applies in (
        ("mazes", maze, not (graph or puzzle)),
        ("--graph", edges, graph),
        ("--puzzle", board, puzzle),
    ):
        for field in fields(group):
            is_given = getattr(group, field.name) != field.default
            if is_given and not applies and field.name not in shared:
                raise InputError(f"--{field.name} is for {kind}")
