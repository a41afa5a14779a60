"""Exit statuses."""

SOLVED = 0
NO_PATH = 1
BAD_INPUT = 2
GAVE_UP = 3
INTERRUPTED = 130

OF_RESULT = {"solved": SOLVED, "no-path": NO_PATH, "gave-up": GAVE_UP}
