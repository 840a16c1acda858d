"""Inflection, verb groups, agreement, pronoun case, and the seams between edits."""
