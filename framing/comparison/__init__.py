"""`compare`: how several outlets tell one story."""
