"""File formats, protected spans, edits and rendering. Knows no linguistics."""
