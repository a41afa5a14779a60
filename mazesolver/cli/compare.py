"""`mazesolver compare`"""

import re
import sys
from dataclasses import asdict, dataclass, replace
from typing import Annotated

import typer

from mazesolver.cli import options as opt
from mazesolver.cli.graph import GraphInput
from mazesolver.cli.inputs import MazeInput, Subject
from mazesolver.cli.json_output import result_json
from mazesolver.cli.pipeline import begin, check_export, is_animated
from mazesolver.cli.puzzle import PuzzleInput
from mazesolver.cli.status import OF_RESULT
from mazesolver.errors import InputError, quoted
from mazesolver.search.options import Options
from mazesolver.view import screen, terminal
from mazesolver.view.export import export
from mazesolver.view.meter import finish
from mazesolver.view.playback import Playback
from mazesolver.view.puzzle.report import goal_line
from mazesolver.view.race import Race, race_table
from mazesolver.view.scenes import scene_for
from mazesolver.view.summary import note_lines, reading_lines, slowness

MOST_SEARCHES = 16
_NUMBER = re.compile(r"[0-9]{1,9}(\.[0-9]*)?|\.[0-9]+")


@dataclass
class Racing(opt.Searching):
    algorithm: Annotated[
        list[str] | None, opt.option(opt.SEARCH, "NAME", "Add a search to the race.")
    ] = None  # type: ignore[assignment]
    heuristic: Annotated[
        str | None, opt.option(opt.SEARCH, "NAME", "The heuristic for searches that name none.")
    ] = None


@opt.with_groups
def compare(
    showing: opt.Showing,
    searching: Racing,
    moving: opt.Moving,
    given: MazeInput,
    graph_input: GraphInput,
    puzzle_input: PuzzleInput,
    reading: opt.Reading,
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="INPUT SEARCHES...",
            help="A maze, graph or board; then each ALGORITHM:HEURISTIC:WEIGHT, such as bfs,"
            " astar:euclidean or astar:2. Default: astar dijkstra greedy.",
        ),
    ] = None,
    graph: Annotated[bool, opt.option(opt.FIRST, None, "The input is a graph.", "--graph")] = False,
    puzzle: Annotated[
        bool, opt.option(opt.FIRST, None, "The input is a board.", "--puzzle")
    ] = False,
) -> int:
    """Race searches side by side on one problem, then tabulate them."""
    source, *searches = ([""] * puzzle_input.shuffle + (arguments or [])) or [""]
    entrants = [*searches, *(searching.algorithm or [])] or ["astar", "dijkstra", "greedy"]
    if len(entrants) > MOST_SEARCHES:
        raise InputError(f"a race takes at most {MOST_SEARCHES} searches")
    shared = searching.options(algorithm=None)
    each = [_entrant(entrant, shared) for entrant in entrants]
    _refuse_strays(graph, puzzle, given, graph_input, puzzle_input)
    if puzzle:
        subject = puzzle_input.open(source, given.goal, reading)
    elif not source:
        raise InputError("name the file to race on")
    elif graph:
        subject = graph_input.open(source, given.start, given.goal, reading)
    else:
        subject = given.open(source, reading)
    subject = subject._replace(movement=moving.movement())
    check_export(showing.export, subject)

    if is_animated(showing) or showing.export:
        traced = showing.show != "path" and (subject.plays_search or subject.exports_search)
        race = Race(
            subject.name, [scene_for(subject.name, begin(subject, one, traced)) for one in each]
        )
        if is_animated(showing):
            screen.run(Playback(race, showing.speed, showing.paused))
        if showing.export:
            race.finish()
            export(race, showing.export, showing.show == "question")
    if puzzle and not showing.json:
        terminal.show([goal_line(subject.problem)])
    return _tabulate(subject, each, showing.json)


def _entrant(text: str, shared: Options) -> Options:
    algorithm, *rest = text.split(":")
    weight = float(rest.pop()) if rest and _NUMBER.fullmatch(rest[-1]) else shared.weight
    if len(rest) > 1:
        raise InputError(f"a search is ALGORITHM:HEURISTIC:WEIGHT, unlike {quoted(text)}")
    return replace(
        shared, algorithm=algorithm, heuristic="".join(rest) or shared.heuristic, weight=weight
    )


def _refuse_strays(
    graph: bool, puzzle: bool, maze: MazeInput, edges: GraphInput, board: PuzzleInput
) -> None:
    if graph and puzzle:
        raise InputError("give --graph or --puzzle, not both")
    for kind, group, applies in (
        ("mazes", maze, not (graph or puzzle)),
        ("--graph", edges, graph),
        ("--puzzle", board, puzzle),
    ):
        for name, value in asdict(group).items():
            shared = name == "goal" or (name == "start" and graph)
            if value != getattr(type(group), name) and not (applies or shared):
                raise InputError(f"--{name} is for {kind}")


def _tabulate(subject: Subject, each: list[Options], as_json: bool) -> int:
    # Timed one at a time, and without the trace that the animation needs.
    jobs, results = [], []
    for options in each:
        jobs.append(begin(subject, options, False))
        results.append(finish(jobs[-1]))
    if as_json:
        for at, job in enumerate(jobs):
            sys.stdout.writelines([", " if at else "[", *result_json(job)])
        print("]")
    else:
        best = next((result.cost for result in results if result.optimal), None)
        if best is None and any(job.solved for job in jobs):
            best = finish(begin(subject, Options(), False)).cost
        terminal.show(race_table(jobs, best))
        notes = dict.fromkeys(note for result in results for note in result.notes)
        terminal.show(
            note_lines([*notes, *slowness(sum(result.seconds for result in results))])
            + reading_lines(subject.problem.read_as)
        )
    statuses = {result.status for result in results}
    return (
        OF_RESULT["no-path"] if "no-path" in statuses else max(map(OF_RESULT.__getitem__, statuses))
    )
