"""Cues, and the one matcher that finds them by rule."""

# Each adds its guards.
from framing.patterns import act_guards as act_guards
from framing.patterns import doubts as doubts
from framing.patterns import part_guards as part_guards
