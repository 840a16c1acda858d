"""Where programs written for release 0.1 may import `Engine` from."""

from framing.pipeline.engine import Engine

__all__ = ["Engine"]
