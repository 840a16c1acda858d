"""Cues, and the one matcher that finds them by rule."""

from framing.patterns import act_guards as act_guards
