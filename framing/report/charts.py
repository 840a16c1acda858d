"""Charts as SVG or PNG. Matplotlib is an extra, loaded on first use."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from framing.errors import FramingError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
PALETTE = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")

_STYLE: Any = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    # The same figures give the same bytes.
    "svg.hashsalt": "framing",
    # A label with two dollar signs is text, not a formula.
    "text.parse_math": False,
}


def check_chart_path(path: Path) -> None:
    """Fail now, before a long run, if no chart could be drawn to `path`."""
    if path.suffix.lower() not in (".svg", ".png"):
        raise FramingError(f"cannot draw a chart to {path}: end the name in .svg or .png")
    if find_spec("matplotlib") is None:
        raise FramingError('charts need matplotlib: run pip install ".[charts]" in a clone of the project')


@contextmanager
def chart(path: Path, width: float, height: float) -> Iterator["Figure"]:
    """A figure of that size in inches, saved to `path` when the block ends. It needs no display."""
    check_chart_path(path)
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(width, height), layout="constrained")
        yield figure
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            figure.savefig(path, dpi=160, metadata={"Date": None} if path.suffix.lower() == ".svg" else None)
        except OSError as error:
            raise FramingError(f"cannot write {path}: {error.strerror}; choose another path") from error
