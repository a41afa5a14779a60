"""Which build this is."""

from mazesolver.search import space

COMPILED = not (space.__file__ or "").endswith(".py")
