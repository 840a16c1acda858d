"""Many articles at once: reading records, working on them in order, writing and resuming."""
