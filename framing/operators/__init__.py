"""The three operators. Each finds its cues in an article, and offers their other tellings."""

from framing.operators import order, voice, wording
from framing.patterns.cue import Operator

OPERATORS: dict[str, Operator] = {"lexical": wording, "agency": voice, "salience": order}
