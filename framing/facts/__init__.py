"""Facts: extraction, rank and comparison."""
