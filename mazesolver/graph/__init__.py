"""Weighted graphs: their edges and heuristics."""
