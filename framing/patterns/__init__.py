"""Cues, and the one matcher that finds them by rule."""
