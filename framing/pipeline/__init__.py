"""The engine: choose, admit, compose, and the results."""
