"""Parsers and their models; sentences, quotations, actors and clauses."""
