"""The three operators. Each finds its cues in an article, and offers their other tellings."""

from framing.cues.cue import Operator
from framing.operators import agency, lexical, salience

OPERATORS: dict[str, Operator] = {"lexical": lexical, "agency": agency, "salience": salience}
