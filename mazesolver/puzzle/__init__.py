"""Sliding puzzles: boards, moves, heuristics and IDA*."""
