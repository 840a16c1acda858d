"""Standard output carries the result alone; everything else goes to standard error."""

import sys

from framing.report.terminal import one_line


def note(message: str) -> None:
    """One line on standard error."""
    print(one_line(message), file=sys.stderr)
