"""The colours of text, and users' text made safe to show."""

import sys

# Mid-tones, which read on dark and light backgrounds alike.
PLAIN = ""
STRONG = "bold"
FAINT = "#808896"
ACCENT = "#4a8fe7"
GOOD = "#1f9e5a"
NOTICE = "#c98a00"
BAD = "#e5484d"


def inert(text: object) -> str:
    """A user's text, with anything that could steer the terminal or fail to print spelled out."""
    shown = str(text)
    if not shown.isprintable():
        shown = "".join(
            mark if mark.isprintable() or mark in "\u200c\u200d\u3000\xa0" else ascii(mark)[1:-1]
            for mark in shown
        )
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return shown if shown.isascii() else shown.encode(encoding, "backslashreplace").decode(encoding)
