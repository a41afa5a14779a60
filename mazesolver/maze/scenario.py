"""Moving AI scenario files (`.scen`): queries on a map, each with its known length."""

import math
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from mazesolver.errors import InputError, error_at, option, quoted
from mazesolver.files import naming, read_bytes
from mazesolver.maze.grid import Cell
from mazesolver.maze.maze import Maze
from mazesolver.text import Document, LineRange


class Query(NamedTuple):
    line: int
    shape: Cell
    start: Cell
    goal: Cell
    length: float


def load_scenario(
    path: str, map_path: str | None, lines: LineRange | None, encoding: str | None
) -> list[tuple[Maze, list[Query]]]:
    """Each map with its queries. A map is found by its base name, beside the scenario."""
    parts = []
    with naming(path):
        for name, queries in _read(Document(read_bytes(path), lines, encoding)).items():
            folder = Path(path).parent
            base = PureWindowsPath(name).name
            places = [folder / base, folder / name, folder / f"{base}.gz"]
            found = map_path or next((place for place in places if place.is_file()), None)
            if found is None:
                raise InputError(
                    f"no map {quoted(places[0].name)} beside it; name one with {option('map')}"
                )
            maze = Maze.load(found)
            for query in queries:
                _check(query, maze)
            parts.append((maze, queries))
    return parts


def _read(document: Document) -> dict[str, list[Query]]:
    by_map: dict[str, list[Query]] = {}
    for number, line in document.numbered():
        fields = line.split()
        if not fields or (not by_map and fields[0] == "version"):
            continue
        try:
            columns, rows, start_x, start_y, goal_x, goal_y = map(int, fields[-7:-1])
            length = float(fields[-1])
        except ValueError:
            length = math.nan
        if len(fields) < 9 or not math.isfinite(length):
            raise error_at(
                number, "expected bucket, map, width, height, start x and y, goal x and y, length"
            )
        query = Query(
            line=number,
            shape=(rows, columns),
            start=(start_y, start_x),
            goal=(goal_y, goal_x),
            length=length,
        )
        by_map.setdefault(" ".join(fields[1:-7]), []).append(query)
    if not by_map:
        raise InputError("the scenario holds no queries")
    return by_map


def _check(query: Query, maze: Maze) -> None:
    if query.shape != (maze.rows, maze.columns):
        raise error_at(
            query.line,
            "this is for a map of {} rows and {} columns,".format(*query.shape)
            + f" but the map has {maze.rows} and {maze.columns};"
            f" name the right one with {option('map')}",
        )
