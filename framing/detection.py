"""Where programs written for release 0.1 may import `Detection` from."""

from framing.pipeline.detection import Detection

__all__ = ["Detection"]
