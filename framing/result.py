"""Where programs written for release 0.1 may import `Result` from."""

from framing.pipeline.result import Result

__all__ = ["Result"]
