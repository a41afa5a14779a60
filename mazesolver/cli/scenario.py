"""`mazesolver scenario`"""

from collections.abc import Iterable
from functools import cached_property
from json import dumps
from time import perf_counter
from typing import Annotated

import typer
from rich.text import Text

from mazesolver.cli import options as opt
from mazesolver.cli.inputs import short_name
from mazesolver.cli.pipeline import Work, present
from mazesolver.cli.status import GAVE_UP, NO_PATH, SOLVED
from mazesolver.maze.batch import solve_all
from mazesolver.maze.maze import MazeWithMovement
from mazesolver.maze.movement import DIAGONAL
from mazesolver.maze.scenario import load_scenario
from mazesolver.search.options import Options
from mazesolver.view.maze.scenario_report import Checked, ScenarioReport
from mazesolver.view.meter import Meter


@opt.with_groups
def scenario(
    file: Annotated[
        str, typer.Argument(description="A Moving AI .scen file, with its map beside it.")
    ],
    reading: opt.Reading,
    map_file: Annotated[
        str | None, opt.option(opt.INPUT, "FILE", "The map, if it lies elsewhere.", "--map")
    ] = None,
    final: Annotated[bool, typer.Option("--final", hidden=True)] = False,
    json: opt.Json = False,
    algorithm: Annotated[
        str | None,
        opt.option(opt.SEARCH, "NAME", "jps (default), astar, or any other that run takes."),
    ] = None,
    heuristic: Annotated[
        str | None,
        opt.option(opt.SEARCH, "NAME", "Default: landmarks where they pay, otherwise octile."),
    ] = None,
    weight: opt.Weight = 1.0,
    max_expansions: opt.MaxExpansions = None,
) -> int:
    """Solve a Moving AI scenario, 8-way, and check every length."""
    options = Options(
        algorithm=algorithm, heuristic=heuristic, weight=weight, max_expansions=max_expansions
    )
    return present(Scenario(file, map_file, reading, options), as_json=json)


class Scenario(Work):
    def __init__(
        self, file: str, map_file: str | None, reading: opt.Reading, options: Options
    ) -> None:
        self._began, self._name, self._options = perf_counter(), short_name(file), options
        self._parts = load_scenario(file, map_file, reading.lines, reading.encoding)

    def finish(self) -> int:
        if self._report.wrong:
            return NO_PATH
        return GAVE_UP if self._report.gave_up else SOLVED

    def lines(self) -> Iterable[Text]:
        return self._report.as_lines(self._name)

    def json(self) -> Iterable[str]:
        return [dumps(self._report.as_json())]

    @cached_property
    def _report(self) -> ScenarioReport:
        total = sum(len(queries) for _, queries in self._parts)
        checked: list[Checked] = []
        with Meter() as meter:
            for maze, queries in self._parts:
                problem = MazeWithMovement(maze=maze, movement=DIAGONAL)
                pairs = [(query.start, query.goal) for query in queries]
                for query, reply in zip(
                    queries, solve_all(problem, pairs, self._options), strict=True
                ):
                    checked.append(Checked(query=query, reply=reply))
                    meter.update("Solving", len(checked) / total)
        checked.sort(key=lambda item: item.query.line)
        return ScenarioReport(checked, perf_counter() - self._began)
