"""Judges of stance, facts and fluency. None uses the engine, its parser or its word lists."""
