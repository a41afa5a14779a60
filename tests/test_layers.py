"""Imports point one way, inside functions too."""

import ast
import re
from graphlib import TopologicalSorter

from support import ROOT

LAYERS = [
    "search",
    "maze graph puzzle states",
    "checking result solver replay",
    "view",
    "showing",
    "cli __main__",
]


def imports():
    found = {}
    for path in (ROOT / "mazesolver").rglob("[!_]*.py"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        nodes = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.ImportFrom)]
        names = {
            f"{n.module}{end}" for n in nodes for one in n.names for end in ("", f".{one.name}")
        }
        found[name] = names
    return {name: wanted & found.keys() for name, wanted in found.items()}


def layer(module):
    return next((at for at, names in enumerate(LAYERS) if module.split(".")[1] in names.split()), 0)


def test_no_import_points_up_or_goes_round():
    graph = imports()
    assert len(list(TopologicalSorter(graph).static_order())) > 100
    assert [(one, to) for one in graph for to in graph[one] if layer(to) > layer(one)] == []


def test_the_search_knows_no_kind_of_problem():
    words = re.compile(
        r"(?i)maze(?!solver)|wall|diagonal|corner|terrain|grid|cell|puzzle|tile|board"
    )
    sources = {path.name: path.read_text() for path in (ROOT / "mazesolver/search").glob("*.py")}
    assert "best_first.py" in sources
    assert [name for name, source in sources.items() if words.search(source)] == []
