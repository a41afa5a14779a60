"""The one best-first search. It knows no particular problem and no screen."""
