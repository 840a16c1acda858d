"""Inflection, verb groups, and the seams between edits."""
