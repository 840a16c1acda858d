"""Tools for those who write rules: run their examples, explain a sentence, and draft scales."""
