"""Mazes: their cells, moves, heuristics and generation."""
