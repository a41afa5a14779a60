"""Boards in print: along the solution, and generation by generation."""

from collections.abc import Iterable, Iterator
from itertools import islice

from mazesolver.puzzle.board import BLANK, NAMED_GOALS, Board, named_goal
from mazesolver.puzzle.plan import PuzzlePlan
from mazesolver.search.result import Result, Route, number_text
from mazesolver.search.steps import Entry, Steps
from mazesolver.view.text import FAINT, GOOD, NOTICE, PLAIN, STRONG, Line, beside, box, line_width

GAP = 3
MOST_IN_A_GENERATION = 200


def small_board(board: Board, goal: Board) -> list[Line]:
    """Tiles that are home are green."""
    size = len(str(len(board.tiles) - 1))
    return [
        [
            (" " * bool(at) + str(tile or "_").rjust(size), _style(tile, home))
            for at, (tile, home) in enumerate(zip(line, homes, strict=True))
        ]
        for line, homes in zip(board.lines(), goal.lines(), strict=True)
    ]


def _style(tile: int, home: int) -> str:
    return FAINT if tile == BLANK else GOOD if tile == home else PLAIN


def _side_by_side(
    cards: Iterable[list[Line]], card_width: int, width: int | None
) -> Iterator[Line]:
    cards = iter(cards)
    across = max(((width or 80) + GAP) // (card_width + GAP), 1)
    while row := list(islice(cards, across)):
        yield from beside([box(card, card_width, len(card)) for card in row], GAP)
        yield []


def _board_width(plan: PuzzlePlan) -> int:
    return line_width(small_board(plan.goal, plan.goal)[0])


def solution(plan: PuzzlePlan, route: Route, width: int | None) -> Iterator[Line]:
    moves = route.moves() or ""
    cards = (
        [
            [(f"{at} {moves[at - 1]}" if at else "start", f"bold {NOTICE}")],
            *small_board(plan.board_of(int(node)), plan.goal),
        ]
        for at, node in enumerate(route.nodes)
    )
    return _side_by_side(cards, max(_board_width(plan), len(f"{len(moves)} U"), 5), width)


def tree(plan: PuzzlePlan, steps: Steps, route: Route | None, width: int | None) -> Iterator[Line]:
    """The expanded boards by g, with the one on the solution first."""
    generations: dict[int, list[Entry]] = {}
    for number in range(1, steps.trace.steps() + 1):
        entry = steps.taken(number)
        generations.setdefault(int(entry.g), []).append(entry)
    path = set() if route is None else {int(node) for node in route.nodes}
    on_path = {} if route is None else dict(enumerate(map(int, route.nodes)))
    for g, entries in sorted(generations.items()):
        entries.sort(key=lambda entry: (entry.node != on_path.get(g), entry.node not in path))
        shown = entries[:MOST_IN_A_GENERATION]
        more = f", the first {len(shown)} shown" if len(shown) < len(entries) else ""
        yield [(f"Generation {g}", STRONG), (f"  {len(entries):,} expanded{more}", FAINT)]
        cards = [
            [
                *small_board(plan.board_of(entry.node), plan.goal),
                _figures(entry, entry.node in path),
            ]
            for entry in shown
        ]
        card_width = max(_board_width(plan), *(line_width(card[-1]) for card in cards))
        yield from _side_by_side(cards, card_width, width)


def _figures(entry: Entry, on_path: bool) -> Line:
    text = " ".join(f"{name}={number_text(getattr(entry, name), 2)}" for name in "ghf")
    return [(text + " *", f"bold {NOTICE}")] if on_path else [(text, FAINT)]


def words(plan: PuzzlePlan, result: Result) -> list[Line]:
    """The goal, and the moves or why there are none."""
    lines: list[Line] = [[("Goal: ", FAINT), (str(plan.goal), PLAIN)]]
    if result.moves:
        lines.append([("The blank moves: ", FAINT), (result.moves, f"bold {NOTICE}")])
    if plan.hopeless:
        lines.append([("Unsolvable: the board and this goal differ in parity.", PLAIN)])
        if name := reachable_goal(plan.board):
            command = f'mazesolver puzzle "{plan.board}" --goal {name}'
            lines += [[(f"It can reach the {name} goal:", PLAIN)], [(command, STRONG)]]
    return lines


def reachable_goal(board: Board) -> str | None:
    goals = {name: named_goal(name, board.rows, board.columns) for name in NAMED_GOALS}
    return next((name for name, goal in goals.items() if board.can_reach(goal)), None)
