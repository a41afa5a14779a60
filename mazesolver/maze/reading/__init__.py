"""Maze files, one module a form, each giving plain data."""
