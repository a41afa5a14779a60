"""Sliding puzzles. The peer needs an old NumPy, so it runs in a Python of its own."""

import csv
import subprocess

from measure import best_time, heading, ms, row, times

from mazesolver import Puzzle, solve

PEER = """
import sys, time, slidingpuzzle
board = slidingpuzzle.from_iter(int(sys.argv[1]), int(sys.argv[1]), map(int, sys.argv[2:]))
began = time.perf_counter()
moves = len(slidingpuzzle.search(board).solution)
print(time.perf_counter() - began, moves)
"""
HARDEST = [8, 6, 7, 2, 5, 4, 3, 0, 1]


def run(settings):
    heading("Sliding puzzles, ms", "job", "slidingpuzzle", "mazesolver", "ratio")
    mine, result = best_time(lambda: solve(Puzzle.parse(HARDEST, "ordered")), 5)
    assert result.cost == 31
    _report(settings, "a 31-move 8-puzzle", mine, HARDEST, 31)
    if settings.korf is None:
        return
    with settings.korf.open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    puzzles = [Puzzle.parse(row["tiles"], list(range(16))) for row in rows]
    solve(puzzles[0])  # builds the tables if they are not cached
    mine, results = best_time(lambda: [solve(puzzle) for puzzle in puzzles], 1)
    assert [result.cost for result in results] == [int(row["length"]) for row in rows]
    # The peer's goal has the blank last: turn the board half round, and renumber it.
    turned = [-tile % 16 for tile in reversed(puzzles[78].board.tiles)]
    _report(settings, "Korf's 100 (the peer: number 79 alone)", mine, turned, results[78].cost)


def _report(settings, job, mine, tiles, moves):
    if settings.slidingpuzzle is None:
        row(job, "not run", ms(mine), "")
        return
    arguments = [settings.slidingpuzzle, "-c", PEER, *map(str, [round(len(tiles) ** 0.5), *tiles])]
    seconds, found = map(float, subprocess.check_output(arguments).split())
    assert found == moves
    row(job, ms(seconds), ms(mine), times(seconds / mine))
