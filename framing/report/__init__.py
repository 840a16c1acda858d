"""Results as people read them: diffs, pages, tables and charts."""
