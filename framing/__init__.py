"""Reverse how a news article is framed, and keep its facts.

The names in `__all__` are the public API. They load on first use, so importing the package is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from framing.errors import FramingError
from framing.version import __version__

if TYPE_CHECKING:
    from framing.api import compare, detect, frame, invert, list_facts, neutralize, pipe, verify, voice
    from framing.comparison.stories import Comparison
    from framing.document.files import read_file
    from framing.facts.listing import FactList
    from framing.facts.verify import Verdict
    from framing.pipeline.batches import to_records
    from framing.pipeline.detection import Detection
    from framing.pipeline.engine import Engine
    from framing.pipeline.result import Result

_HOMES = {
    **dict.fromkeys(
        ("compare", "detect", "frame", "invert", "list_facts", "neutralize", "pipe", "verify", "voice"), "api"
    ),
    "Comparison": "comparison.stories",
    "Detection": "pipeline.detection",
    "Engine": "pipeline.engine",
    "FactList": "facts.listing",
    "Result": "pipeline.result",
    "Verdict": "facts.verify",
    "read_file": "document.files",
    "to_records": "pipeline.batches",
}
__all__ = [
    "Comparison",
    "Detection",
    "Engine",
    "FactList",
    "FramingError",
    "Result",
    "Verdict",
    "__version__",
    "compare",
    "detect",
    "frame",
    "invert",
    "list_facts",
    "neutralize",
    "pipe",
    "read_file",
    "to_records",
    "verify",
    "voice",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'framing' has no attribute {name!r}")
    return getattr(import_module(f"framing.{_HOMES[name]}"), name)
